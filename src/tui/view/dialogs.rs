//! The boxes that open over the board.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Paragraph};

use super::key_bar::key_line;
use super::setup;
use super::theme::STRONG;
use crate::text::{Phrase, Text};
use crate::tui::binding::key_name;
use crate::tui::dialog::{Button, Confirm, Dialog, Help, HelpLine, Setup};
use crate::tui::layout::{Popup, balance};

/// A box with a title in its top edge, and its keys in the bottom one.
pub struct DialogBox<'a> {
    popup: Popup,
    title: Option<Phrase>,
    body: Paragraph<'static>,
    buttons: Vec<Button>,
    text: &'a dyn Text,
}

impl<'a> DialogBox<'a> {
    pub fn new(dialog: &Dialog, text: &'a dyn Text, window: Rect) -> Self {
        match dialog {
            Dialog::Help(help) => Self::help(help, text, window),
            Dialog::Setup(setup) => Self::setup(setup, window),
            Dialog::Confirm(_) => Self::confirm(text, window),
        }
    }

    fn help(help: &Help, text: &'a dyn Text, window: Rect) -> Self {
        let (popup, lines) = help.page(window);
        let styled = |HelpLine { keys, words }| Span::styled(keys, STRONG) + Span::raw(words);
        let lines: Vec<Line> = lines.into_iter().map(styled).collect();
        Self {
            popup,
            title: Some(Phrase::HelpTitle),
            body: Paragraph::new(lines).scroll((help.scroll(popup), 0)),
            buttons: Help::buttons(popup),
            text,
        }
    }

    /// In the language that the form has chosen.
    fn setup(setup: &Setup, window: Rect) -> Self {
        let popup = Setup::popup(window);
        Self {
            popup,
            title: Some(Phrase::SetupTitle),
            body: Paragraph::new(setup::lines(setup, popup.text.width)),
            buttons: Setup::BUTTONS.into(),
            text: setup.lang.text(),
        }
    }

    fn confirm(text: &'a dyn Text, window: Rect) -> Self {
        let width = Popup::text_width(window, Confirm::WIDTH);
        let lines = balance(text.phrase(Phrase::AbandonRound), width);
        Self {
            popup: Popup::new(window, Confirm::WIDTH, lines.len()),
            title: None,
            body: Paragraph::new(lines.join("\n")).centered(),
            buttons: Confirm::BUTTONS.into(),
            text,
        }
    }
}

impl Widget for DialogBox<'_> {
    fn render(self, _window: Rect, buffer: &mut Buffer) {
        let Self { popup, text, .. } = self;
        let named = |&(key, purpose): &Button| (key_name(key, text), text.phrase(purpose));
        let mut keys = key_line(self.buttons.iter().map(named));
        keys.spans.insert(0, " ".into());
        keys.push_span(" ");
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .title_bottom(keys);
        if let Some(title) = self.title {
            block =
                block.title(Line::styled(format!(" {} ", text.phrase(title)), STRONG).centered());
        }
        Clear.render(popup.area, buffer);
        block.render(popup.area, buffer);
        self.body.render(popup.text, buffer);
    }
}
