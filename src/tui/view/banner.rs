//! The banner above the board: whose turn it is, how the round ended, or the goal of a puzzle.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::theme::{HIGHLIGHT, STRONG, Theme};
use crate::game::{Player, Status};
use crate::play::{self, Phase};
use crate::text::{Phrase, puzzles};
use crate::tui::app::App;
use crate::tui::layout::{balance, length, widest};

pub struct Banner {
    sentence: String,
    style: Style,
    shape: Shape,
}

enum Shape {
    /// As wide as its words: a turn.
    Pill,
    /// As wide as the window: a result.
    Band,
}

impl Banner {
    pub fn new(app: &App, theme: Theme) -> Self {
        let (session, text) = (app.session(), app.text());
        let (status, real) = (session.shown().status(), session.series().round.game());
        let moves = real.moves().len();
        // The banner opens with the mark, so a name needs nothing more to tell it from the other.
        let words = text.banner([Player::X, Player::O].map(|it| session.who(it)), status);
        let filled = |player| theme.player(player).patch(HIGHLIGHT);
        let (sentence, style, shape) = match (app.phase(), status) {
            (Phase::Solved | Phase::Card, _) => {
                let solved = text.phrase(Phrase::Success);
                (format!("★ {solved} ★"), filled(Player::X), Shape::Band)
            }
            (Phase::Composing | Phase::Puzzle | Phase::Refuted, _) => {
                let goal = session.attempt().map(|it| puzzles::goal(text, it));
                (goal.unwrap_or_default(), filled(Player::X), Shape::Pill)
            }
            (Phase::LookingBack(shown), _) if shown == moves => {
                (text.move_of(shown, moves), STRONG, Shape::Pill)
            }
            (Phase::LookingBack(shown), _) => {
                let next = play::mover(real, shown);
                let sentence = format!("{} · {}", text.move_of(shown, moves), text.to_play(next));
                (sentence, theme.player(next).patch(STRONG), Shape::Pill)
            }
            (_, Status::Turn(player)) => {
                (format!("{player}  {words}"), filled(player), Shape::Pill)
            }
            (_, Status::Won(player)) => {
                let sentence = format!("★ {player}  {words} ★");
                (sentence, filled(player), Shape::Band)
            }
            (_, Status::Draw) => (words, HIGHLIGHT, Shape::Band),
        };
        Self {
            sentence,
            style,
            shape,
        }
    }
}

impl Widget for Banner {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let lines = balance(&self.sentence, area.width - 2);
        let width = match self.shape {
            Shape::Pill => area.width.min(length(widest(&lines)) + 2),
            Shape::Band => area.width,
        };
        let filled = Rect::new((area.width - width) / 2, area.y, width, length(lines.len()));
        let paragraph = Paragraph::new(lines.join("\n")).centered();
        paragraph
            .style(self.style)
            .render(filled.intersection(area), buffer);
    }
}
