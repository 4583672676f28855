//! The list of saved games to continue.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::Outcome;
use super::buttons::Button;
use crate::saved::SavedGame;
use crate::text::{self, Lang, Phrase};
use crate::tui::binding::Binding::{self, Arrows, Plain, Steering};
use crate::tui::binding::{Direction, Key};
use crate::tui::layout::{Popup, indent, length, widest, wrap};

#[derive(Clone, Copy)]
enum Action {
    Select(Direction),
    Close(Outcome),
}

const KEYS: &[Binding<Action>] = &[
    Arrows(Action::Select),
    Steering(Action::Select),
    Plain(KeyCode::Enter, Action::Close(Outcome::Accepted)),
    Plain(KeyCode::Esc, Action::Close(Outcome::Cancelled)),
];
const WIDTH: u16 = 72;
/// The room for the pointer at the selected game.
const INDENT: u16 = 2;

pub struct Games {
    /// The games to choose from: at least one, and the latest first.
    pub entries: Vec<SavedGame>,
    pub selected: usize,
    pub lang: Lang,
}

impl Games {
    pub const BUTTONS: &[Button] = &[
        (&[KeyCode::Enter], Phrase::Continue),
        (&[KeyCode::Esc], Phrase::Cancel),
    ];

    pub fn press(&mut self, key: Key) -> Outcome {
        match key.action(KEYS) {
            Some(Action::Select(direction)) => {
                let reached = self.selected.saturating_add_signed(direction.offset().0);
                self.selected = reached.min(self.entries.len() - 1);
                Outcome::Edited
            }
            Some(Action::Close(outcome)) => outcome,
            None => Outcome::Ignored,
        }
    }

    /// A click on a game continues it.
    pub fn click(&mut self, position: Position, window: Rect) -> Outcome {
        let (popup, lines) = self.page(window);
        let mut rows = popup.text.rows().zip(lines);
        let Some((_, (index, _))) = rows.find(|(row, _)| row.contains(position)) else {
            return Outcome::Ignored;
        };
        self.selected = index;
        Outcome::Accepted
    }

    /// The box that `window` gives the list, and its lines, each with the index of its game. Lines
    /// are scrolled off the top until the selected game shows.
    pub fn page(&self, window: Rect) -> (Popup, Vec<(usize, String)>) {
        let width = Popup::text_width(window, WIDTH) - INDENT;
        let glance = |entry: &SavedGame| text::glance(self.lang.text(), &entry.activity);
        let games: Vec<[String; 2]> = self.entries.iter().map(glance).collect();
        let widest = |part: usize| widest(games.iter().map(|game| &game[part]));
        let column = widest(0) + 3;
        let side_by_side = length(column + widest(1)) <= width;

        let mut lines = Vec::new();
        for (index, [who, details]) in games.iter().enumerate() {
            let rows = if side_by_side {
                let gap = " ".repeat(column - who.width());
                vec![format!("{who}{gap}{details}")]
            } else {
                [wrap(who, width), indent(details, width)].concat()
            };
            let mut pointer = (index == self.selected).then_some('▸');
            for row in rows {
                lines.push((index, format!("{} {row}", pointer.take().unwrap_or(' '))));
            }
        }
        let popup = Popup::new(window, WIDTH, lines.len());
        let to_show = lines.partition_point(|&(index, _)| index <= self.selected);
        lines.drain(..to_show.saturating_sub(popup.text.height.into()));
        (popup, lines)
    }
}
