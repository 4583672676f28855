//! The boxes that open over the board.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::key_bar::hints;
use super::theme::STRONG;
use super::wrap::{balance, wrap};
use crate::text::{Phrase, Text};
use crate::tui::app::App;
use crate::tui::dialog::Dialog;
use crate::tui::geometry::narrow;
use crate::tui::keys;
use crate::tui::setup::Setup;

const HELP_WIDTH: u16 = 72;
const SETUP_WIDTH: u16 = 46;
const QUESTION_WIDTH: u16 = 36;

pub fn draw(app: &App, dialog: &Dialog, window: Rect, buffer: &mut Buffer) {
    match dialog {
        Dialog::Help { scroll } => help(app, *scroll, window, buffer),
        Dialog::Setup(setup) => form(setup, window, buffer),
        Dialog::Confirm(_) => confirm(app, window, buffer),
    }
}

/// How many lines of the help do not fit in the window.
pub fn help_overflow(app: &App) -> usize {
    let popup = Popup::new(app.window, HELP_WIDTH);
    popup.overflow(&help_lines(app, popup.text_width()))
}

fn help(app: &App, scroll: usize, window: Rect, buffer: &mut Buffer) {
    let (text, popup) = (app.text(), Popup::new(window, HELP_WIDTH));
    let mut lines = help_lines(app, popup.text_width());
    let overflow = popup.overflow(&lines);
    lines.drain(..scroll.min(overflow));

    let more = (overflow > 0).then(|| ("↑↓", text.phrase(Phrase::Scroll)));
    let close = (text.phrase(Phrase::EscapeKey), text.phrase(Phrase::Close));

    popup.draw(
        text.phrase(Phrase::HelpTitle),
        lines,
        hints(more.into_iter().chain([close])),
        buffer,
    );
}

fn help_lines(app: &App, width: u16) -> Vec<Line<'static>> {
    let text = app.text();
    let rows: Vec<(String, &str)> = keys::controls(app.rules())
        .map(|control| {
            (
                keys::names(control, text).collect::<Vec<_>>().join("  "),
                text.control(control).long,
            )
        })
        .collect();
    let column = rows
        .iter()
        .map(|(keys, _)| keys.width() + 3)
        .max()
        .unwrap_or(0);
    let side_by_side = rows
        .iter()
        .all(|(_, purpose)| column + purpose.width() <= width.into());

    let mut lines: Vec<Line> = wrap(&text.rules(app.rules()), width)
        .into_iter()
        .map(Line::from)
        .collect();
    lines.push(Line::default());
    for (keys, purpose) in rows {
        if side_by_side {
            lines.push(Span::styled(format!("{keys:column$}"), STRONG) + Span::raw(purpose));
        } else {
            lines.push(Span::styled(keys, STRONG).into());
            lines.extend(
                wrap(purpose, width - 2)
                    .iter()
                    .map(|line| format!("  {line}").into()),
            );
        }
    }
    lines
}

fn form(setup: &Setup, window: Rect, buffer: &mut Buffer) {
    let (text, popup) = (setup.lang.text(), Popup::new(window, SETUP_WIDTH));
    let lines = super::setup::lines(setup, popup.text_width());
    popup.draw(
        text.phrase(Phrase::SetupTitle),
        lines,
        enter_or_escape(text, Phrase::Apply, Phrase::Cancel),
        buffer,
    );
}

fn enter_or_escape(text: &dyn Text, enter: Phrase, escape: Phrase) -> Line<'static> {
    let pairs = [(Phrase::EnterKey, enter), (Phrase::EscapeKey, escape)];
    hints(pairs.map(|(key, purpose)| (text.phrase(key), text.phrase(purpose))))
}

fn confirm(app: &App, window: Rect, buffer: &mut Buffer) {
    let (text, popup) = (app.text(), Popup::new(window, QUESTION_WIDTH));
    let question = balance(text.phrase(Phrase::AbandonRound), popup.text_width());
    let lines = question
        .into_iter()
        .map(|line| Line::from(line).centered())
        .collect();
    popup.draw(
        "",
        lines,
        enter_or_escape(text, Phrase::Yes, Phrase::No),
        buffer,
    );
}

/// A centred box with a title in its top edge, and its keys in the bottom one.
struct Popup {
    window: Rect,
    width: u16,
    margin: u16,
}

impl Popup {
    fn new(window: Rect, wanted_width: u16) -> Self {
        let margin = if window.width >= wanted_width { 2 } else { 0 };
        Self {
            window,
            width: wanted_width.min(window.width),
            margin,
        }
    }

    const fn text_width(&self) -> u16 {
        self.width - 2 - 2 * self.margin
    }

    fn overflow(&self, lines: &[Line]) -> usize {
        (lines.len() + 2).saturating_sub(self.window.height.into())
    }

    fn draw(&self, title: &str, lines: Vec<Line>, mut keys: Line, buffer: &mut Buffer) {
        let tight_height = narrow(lines.len()) + 2;
        let blank = u16::from(tight_height + 2 <= self.window.height);
        let height = Constraint::Length(tight_height + 2 * blank);
        let area = self.window.centered(Constraint::Length(self.width), height);

        keys.spans.insert(0, " ".into());
        keys.push_span(" ");
        let mut block = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::symmetric(self.margin, blank))
            .title_bottom(keys);
        if !title.is_empty() {
            block = block.title(Line::styled(format!(" {title} "), STRONG).centered());
        }
        Clear.render(area, buffer);
        Paragraph::new(lines).block(block).render(area, buffer);
    }
}
