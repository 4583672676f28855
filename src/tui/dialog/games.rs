//! The list of saved games, to continue or delete one.

use std::iter::{repeat, zip};

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::Outcome;
use super::buttons::Button;
use crate::saved::SavedGame;
use crate::text::{self, Lang, Phrase};
use crate::tui::binding::Binding::{self, Arrows, Paging, Plain, Steering};
use crate::tui::binding::{Direction, Key};
use crate::tui::layout::{Popup, indent, widest, wrap};

#[derive(Clone, Copy)]
enum ListAction {
    Step(Direction),
    Jump(Direction),
    Close(Outcome),
}

const KEYS: &[Binding<ListAction>] = &[
    Arrows(ListAction::Step),
    Steering(ListAction::Step),
    Paging(ListAction::Jump),
    Plain(KeyCode::Enter, ListAction::Close(Outcome::Accepted)),
    Plain(KeyCode::Delete, ListAction::Close(Outcome::DeletionAsked)),
    // The key that a Mac calls Delete.
    Plain(
        KeyCode::Backspace,
        ListAction::Close(Outcome::DeletionAsked),
    ),
    Plain(KeyCode::Esc, ListAction::Close(Outcome::Cancelled)),
];
const WIDTH: u16 = 80;
/// The room for the pointer at the selected game.
const INDENT: u16 = 2;
/// The least space between two columns.
const GAP: usize = 2;

pub struct GameList {
    /// The games to choose from: at least one, and the latest first.
    games: Vec<SavedGame>,
    /// For each game: who plays, what they play, and when they last did.
    columns: Vec<[String; 3]>,
    pub selected: usize,
    pub lang: Lang,
}

impl GameList {
    pub const BUTTONS: &[Button] = &[
        (&[KeyCode::Enter], Phrase::Continue),
        (&[KeyCode::Delete], Phrase::Delete),
        (&[KeyCode::Esc], Phrase::Cancel),
    ];

    /// The list of `games`, unless there is none.
    pub fn new(games: Vec<SavedGame>, lang: Lang) -> Option<Self> {
        let describe = |game: &SavedGame| {
            let [who, details] = text::glance(lang.text(), &game.activity);
            [
                who,
                details,
                text::last_played(lang.text(), &game.activity, game.age),
            ]
        };
        (!games.is_empty()).then(|| Self {
            columns: games.iter().map(describe).collect(),
            games,
            selected: 0,
            lang,
        })
    }

    pub fn chosen(&self) -> &SavedGame {
        &self.games[self.selected]
    }

    /// Asks whether to delete the chosen game, and describes it.
    pub fn question(&self) -> String {
        let game = self.chosen();
        text::deletion_question(self.lang.text(), &game.activity, game.age)
    }

    /// The title, with the place in the list where `popup` cannot show all of it.
    pub fn title(&self, popup: Popup) -> String {
        let title = self.lang.text().phrase(Phrase::GamesTitle);
        match popup.overflow {
            0 => title.into(),
            _ => format!("{title} {}/{}", self.selected + 1, self.games.len()),
        }
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.games.len() - 1);
    }

    pub fn press(&mut self, key: Key, window: Rect) -> Outcome {
        let on_a_page = || {
            let (_, lines) = self.page(window);
            lines.chunk_by(|one, next| one.0 == next.0).count()
        };
        self.select(match key.action(KEYS) {
            Some(ListAction::Step(way)) => self.selected.saturating_add_signed(way.offset().0),
            Some(ListAction::Jump(Direction::Up)) => self.selected.saturating_sub(on_a_page()),
            Some(ListAction::Jump(Direction::Down)) => self.selected + on_a_page(),
            Some(ListAction::Jump(Direction::Left)) => 0,
            Some(ListAction::Jump(Direction::Right)) => usize::MAX,
            Some(ListAction::Close(outcome)) => return outcome,
            None => return Outcome::Ignored,
        });
        Outcome::Edited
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

    /// The box that `window` gives the list, and the lines in it, each with the index of its game.
    /// A long list scrolls so that the selected game stays in the middle.
    pub fn page(&self, window: Rect) -> (Popup, Vec<(usize, String)>) {
        let mut lines = self.lines(Popup::text_width(window, WIDTH) - INDENT);
        let popup = Popup::new(window, WIDTH, lines.len());
        let first = lines.partition_point(|&(index, _)| index < self.selected);
        let end = lines.partition_point(|&(index, _)| index <= self.selected);
        let height = usize::from(popup.text.height);
        let hidden = (first + end).saturating_sub(height) / 2;
        lines.drain(..hidden.min(popup.overflow.into()));
        lines.truncate(height);
        (popup, lines)
    }

    /// A line a game if all fit in `width` as a table, or else a few lines each.
    fn lines(&self, width: u16) -> Vec<(usize, String)> {
        let widths = [0, 1, 2].map(|column| widest(self.columns.iter().map(|it| &it[column])));
        let is_a_table = widths.iter().sum::<usize>() + 2 * GAP <= width.into();
        let space = |columns| " ".repeat(columns);

        let mut lines = Vec::new();
        for (index, [who, details, when]) in self.columns.iter().enumerate() {
            let rows = if is_a_table {
                let left = format!("{who}{}{details}", space(widths[0] + GAP - who.width()));
                vec![format!(
                    "{left}{}{when}",
                    space(usize::from(width) - left.width() - when.width())
                )]
            } else {
                let together = indent(&format!("{details}, {when}"), width);
                match together.len() {
                    1 => [wrap(who, width), together].concat(),
                    _ => [
                        wrap(who, width),
                        indent(details, width),
                        indent(when, width),
                    ]
                    .concat(),
                }
            };
            let pointer = (index == self.selected).then_some('▸');
            let margins = pointer.into_iter().chain(repeat(' '));
            lines
                .extend(zip(margins, rows).map(|(margin, row)| (index, format!("{margin} {row}"))));
        }
        lines
    }
}
