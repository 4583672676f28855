//! The boxes that open over the board.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph};

use super::game_table::GameTable;
use super::key_bar::key_line;
use super::theme::{CARET, FAINT, HIGHLIGHT, STRONG};
use crate::text::{Phrase, Text};
use crate::tui::dialog::{Card, Dialog, Field, HelpLine, NameField, Setup};
use crate::tui::layout::{Popup, columns, line_columns};

/// A box with a title in its top edge, and its keys in the bottom one.
pub struct DialogBox {
    popup: Popup,
    title: Option<String>,
    body: Body,
    keys: Line<'static>,
    /// The selected field, or else the start of the text.
    pub focus: Position,
}

#[expect(clippy::large_enum_variant, reason = "one is made for a frame")]
enum Body {
    Words(Paragraph<'static>),
    Games(GameTable),
}

impl DialogBox {
    pub fn new(dialog: &Dialog, window: Rect) -> Self {
        let titled = |phrase| Some(dialog.text().phrase(phrase).into());
        let (popup, title, body, focus) = match dialog {
            Dialog::Help(help) => {
                let (popup, lines) = help.page(window);
                let styled =
                    |line: HelpLine| Span::styled(line.keys, STRONG) + Span::raw(line.words);
                let lines: Vec<Line> = lines.into_iter().map(styled).collect();
                let words = Paragraph::new(lines).scroll((help.scroll(popup), 0));
                (popup, titled(Phrase::HelpTitle), Body::Words(words), None)
            }
            Dialog::Setup(form) => {
                let popup = Setup::popup(window);
                let words = Paragraph::new(setup_lines(form, popup.text.width, window));
                (
                    popup,
                    titled(Phrase::SetupTitle),
                    Body::Words(words),
                    Some(form.focus(popup)),
                )
            }
            Dialog::Games(list) => {
                let page = list.page(window);
                let (popup, title) = (page.popup, list.title(&page));
                let selected = page.rows().find(|&(index, _)| index == list.selected);
                let table = Body::Games(GameTable::new(list, page));
                (
                    popup,
                    Some(title),
                    table,
                    selected.map(|(_, row)| row.as_position()),
                )
            }
            Dialog::Confirm(confirm) => {
                let (popup, lines) = confirm.page(window);
                (
                    popup,
                    None,
                    Body::Words(Paragraph::new(lines.join("\n")).centered()),
                    None,
                )
            }
        };
        Self {
            popup,
            title,
            body,
            keys: key_line(dialog.buttons(popup).labels),
            focus: focus.unwrap_or(popup.text.as_position()),
        }
    }

    /// The box of the card that ends the lessons.
    pub fn card(text: &dyn Text, window: Rect) -> Self {
        let Card {
            popup,
            lines,
            buttons,
        } = Card::new(text, window);
        Self {
            popup,
            title: Some(text.phrase(Phrase::CardTitle).into()),
            body: Body::Words(Paragraph::new(lines.join("\n"))),
            keys: key_line(buttons.labels),
            focus: popup.text.as_position(),
        }
    }
}

impl Widget for DialogBox {
    fn render(mut self, _window: Rect, buffer: &mut Buffer) {
        self.keys.spans.insert(0, " ".into());
        self.keys.push_span(" ");
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .title_bottom(self.keys);
        if let Some(title) = self.title {
            block = block.title(Line::styled(format!(" {title} "), STRONG).centered());
        }
        Clear.render(self.popup.area, buffer);
        block.render(self.popup.area, buffer);
        match self.body {
            Body::Words(words) => words.render(self.popup.text, buffer),
            Body::Games(table) => table.render(self.popup.text, buffer),
        }
    }
}

/// The fields, then a warning if the board would not fit in `window`, or how to clear a name.
fn setup_lines(setup: &Setup, width: u16, window: Rect) -> Vec<Line<'static>> {
    let row = |&field| setup_row(setup, field, width.into());
    let mut lines: Vec<Line> = setup.fields().iter().map(row).collect();
    if let Some(warning) = setup.warning(window) {
        lines.push(Line::styled(warning, STRONG).centered());
    } else if let Field::Name(player) = setup.field
        && let Some(key) = setup.typed(player).way_to_clear(setup.lang.text())
    {
        lines.push(key_line([key]));
    }
    lines
}

/// A label on the left, where it fits, and its value on the right.
fn setup_row(setup: &Setup, field: Field, width: usize) -> Line<'static> {
    let (is_selected, choice) = (field == setup.field, setup.choice(field));
    let value = match field {
        Field::Name(player) if is_selected => with_caret(setup.typed(player)),
        Field::Name(player) if setup.typed(player).name().is_none() => {
            Span::styled(format!("{choice}  "), FAINT).into()
        }
        _ if is_selected => Line::raw(format!("‹ {choice} ›")),
        _ => Line::raw(format!("{choice}  ")),
    };
    let label = Some(Span::raw(setup.lang.text().phrase(field.label())));
    let label = label
        .filter(|label| columns(&label.content) + line_columns(&value) < width)
        .unwrap_or_default();
    let gap = width.saturating_sub(columns(&label.content) + line_columns(&value));
    let mut line = label + Span::raw(" ".repeat(gap));
    line.extend(value);
    if is_selected {
        line.style(HIGHLIGHT)
    } else {
        line
    }
}

/// A name that is being typed, with its caret. A column after the name is always kept for the
/// caret, so that the name does not shift when the caret reaches its end.
fn with_caret(name: &NameField) -> Line<'static> {
    let [before, on, after] = name.around_the_caret();
    let (on, margin) = if on.is_empty() {
        ("_", " ")
    } else {
        (on, "  ")
    };
    Span::raw(before.to_owned())
        + Span::styled(on.to_owned(), CARET)
        + Span::raw([after, margin].concat())
}
