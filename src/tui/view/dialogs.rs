//! The boxes that open over the board.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph};

use super::key_bar::key_line;
use super::theme::{FAINT, HIGHLIGHT, STRONG};
use crate::text::{Phrase, Text};
use crate::tui::dialog::{Card, Dialog, Field, HelpLine, Setup};
use crate::tui::layout::{Popup, length};

/// A box with a title in its top edge, and its keys in the bottom one.
pub struct DialogBox {
    popup: Popup,
    title: Option<String>,
    body: Paragraph<'static>,
    keys: Line<'static>,
    /// The selected field, or else the start of the text.
    pub focus: Position,
}

impl DialogBox {
    pub fn new(dialog: &Dialog, window: Rect) -> Self {
        let popup = dialog.popup(window);
        let mut focus = popup.text.as_position();
        let body = match dialog {
            Dialog::Help(help) => {
                let styled =
                    |line: HelpLine| Span::styled(line.keys, STRONG) + Span::raw(line.words);
                let lines: Vec<Line> = help.page(window).1.into_iter().map(styled).collect();
                Paragraph::new(lines).scroll((help.scroll(popup), 0))
            }
            Dialog::Setup(form) => {
                focus = form.focus(popup);
                Paragraph::new(setup_lines(form, popup.text.width, window))
            }
            Dialog::Games(games) => {
                let lines = games.page(window).1;
                focus.y += length(lines.partition_point(|&(index, _)| index < games.selected));
                let styled = |(index, line)| match index {
                    _ if index == games.selected => Line::styled(line, STRONG),
                    _ => Line::raw(line),
                };
                Paragraph::new(lines.into_iter().map(styled).collect::<Vec<_>>())
            }
            Dialog::Confirm(confirm) => {
                Paragraph::new(confirm.page(window).1.join("\n")).centered()
            }
        };
        Self {
            popup,
            title: dialog.title(popup),
            body,
            keys: key_line(dialog.buttons(popup).labels),
            focus,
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
            body: Paragraph::new(lines.join("\n")),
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
        self.body.render(self.popup.text, buffer);
    }
}

/// The fields, then a warning if the board would not fit in `window`.
fn setup_lines(setup: &Setup, width: u16, window: Rect) -> Vec<Line<'static>> {
    let row = |&field| setup_row(setup, field, width.into());
    let mut lines: Vec<Line> = setup.fields().iter().map(row).collect();
    if let Some(warning) = setup.warning(window) {
        lines.push(Line::styled(warning, STRONG).centered());
    }
    lines
}

/// A label on the left, where it fits, and its value on the right.
fn setup_row(setup: &Setup, field: Field, width: usize) -> Line<'static> {
    let (is_selected, choice) = (field == setup.field, setup.choice(field));
    let value = match field {
        Field::Name(player) if is_selected => Span::raw(format!("{}_ ", setup.typed(player))),
        Field::Name(player) if setup.typed(player).is_empty() => {
            Span::styled(format!("{choice}  "), FAINT)
        }
        _ if is_selected => Span::raw(format!("‹ {choice} ›")),
        _ => Span::raw(format!("{choice}  ")),
    };
    let label = Some(Span::raw(setup.lang.text().phrase(field.label())));
    let label = label
        .filter(|label| label.width() + value.width() < width)
        .unwrap_or_default();
    let gap = width.saturating_sub(label.width() + value.width());
    let line = label + Span::raw(" ".repeat(gap)) + value;
    if is_selected {
        line.style(HIGHLIGHT)
    } else {
        line
    }
}
