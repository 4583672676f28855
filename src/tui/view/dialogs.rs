//! The boxes that open over the board.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph};

use super::key_bar::key_line;
use super::setup;
use super::theme::STRONG;
use crate::text::Phrase;
use crate::tui::dialog::{Dialog, HelpLine};
use crate::tui::layout::Popup;

/// A box with a title in its top edge, and its keys in the bottom one.
pub struct DialogBox {
    popup: Popup,
    title: Option<&'static str>,
    body: Paragraph<'static>,
    keys: Line<'static>,
    /// The selected field, or else the start of the text.
    pub focus: Position,
}

impl DialogBox {
    pub fn new(dialog: &Dialog, window: Rect) -> Self {
        let popup = dialog.popup(window);
        let mut focus = popup.text.as_position();
        let (title, body) = match dialog {
            Dialog::Help(help) => {
                let styled =
                    |HelpLine { keys, words }| Span::styled(keys, STRONG) + Span::raw(words);
                let lines: Vec<Line> = help.page(window).1.into_iter().map(styled).collect();
                (
                    Some(Phrase::HelpTitle),
                    Paragraph::new(lines).scroll((help.scroll(popup), 0)),
                )
            }
            Dialog::Setup(form) => {
                focus = form.focus(popup);
                (
                    Some(Phrase::SetupTitle),
                    Paragraph::new(setup::lines(form, popup.text.width, window)),
                )
            }
            Dialog::Confirm(confirm) => (
                None,
                Paragraph::new(confirm.page(window).1.join("\n")).centered(),
            ),
        };
        Self {
            popup,
            title: title.map(|title| dialog.text().phrase(title)),
            body,
            keys: key_line(dialog.buttons(popup).into_iter().map(|(_, label)| label)),
            focus,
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
