//! The score and the banner above the grid, and the notice that replaces it in a small window.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::theme::{FAINT, HIGHLIGHT, STRONG, Theme};
use super::wrap::{balance, centred};
use crate::game::{Player, Status};
use crate::text::Phrase;
use crate::tui::app::App;
use crate::tui::geometry::narrow;
use crate::tui::layout::Screen;

pub fn score(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    // A narrow window loses the space between the items, then the names.
    let mut lines = [
        (true, "     "),
        (true, "  "),
        (false, "    "),
        (false, "  "),
    ]
    .into_iter()
    .map(|(named, gap)| score_line(app, theme, named, gap));
    if let Some(line) = lines.find(|line| line.width() <= area.width.into()) {
        line.centered().render(area, buffer);
    }
}

fn score_line(app: &App, theme: Theme, named: bool, gap: &'static str) -> Line<'static> {
    let (text, settings, score) = (app.text(), app.series.settings(), app.series.score());
    let side = |player: Player| {
        let name = if named {
            format!(" {}  ", text.label(settings.who(player)))
        } else {
            " ".into()
        };
        let goal = settings
            .wins
            .map(|goal| format!("/{goal}"))
            .unwrap_or_default();
        [
            Span::styled(player.to_string(), theme.player(player).patch(STRONG)),
            Span::styled(name, theme.player(player)),
            Span::styled(score.of(player).to_string(), STRONG),
            Span::styled(goal, FAINT),
        ]
    };
    let space = if named { "  " } else { " " };
    let draws = [
        Span::raw(gap),
        Span::styled(format!("{}{space}", text.phrase(Phrase::Draws)), FAINT),
        Span::styled(score.draws.to_string(), STRONG),
        Span::raw(gap),
    ];
    [side(Player::X), draws, side(Player::O)]
        .into_iter()
        .flatten()
        .collect()
}

/// A pill in the colour of the player to move, or of the winner.
pub fn banner(app: &App, theme: Theme, area: Rect, buffer: &mut Buffer) {
    let status = app.series.game().status();
    let sentence = app.text().banner(app.series.settings(), status);
    let (sentence, style) = match status {
        Status::Turn(player) | Status::Won(player) => (
            format!("{player}  {sentence}"),
            theme.player(player).patch(HIGHLIGHT),
        ),
        Status::Draw => (sentence, HIGHLIGHT),
    };
    let lines = balance(&sentence, area.width - 2);
    let width = narrow(lines.iter().map(|line| line.width()).max().unwrap_or(0)) + 2;
    let pill = Rect::new((area.width - width) / 2, area.y, width, narrow(lines.len()));
    buffer.set_style(pill, style);
    centred(lines, Style::new(), pill, buffer);
}

/// Says as much as fits, down to the bare size.
pub fn too_small(app: &App, window: Rect, buffer: &mut Buffer) {
    let (text, Size { width, height }) = (app.text(), Screen::size_needed(app.rules()));
    let needed = text.size_needed(width, height);
    let fits = |sentence: &&str| sentence.width() <= window.width.into();
    let bare = format!("{width}x{height}");
    let whole = [text.phrase(Phrase::WindowTooSmall), &needed];
    let lines = if window.height > 1 && whole.iter().all(fits) {
        whole.to_vec()
    } else {
        [&needed, &bare, "!"]
            .into_iter()
            .filter(fits)
            .take(1)
            .collect()
    };
    let area = window.centered_vertically(Constraint::Length(narrow(lines.len())));
    centred(lines, STRONG, area, buffer);
}
