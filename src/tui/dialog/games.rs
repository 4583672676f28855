//! The list of saved games, to continue or delete one.

use std::collections::VecDeque;

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

use super::Outcome;
use super::buttons::Button;
use crate::saved::SavedGame;
use crate::text::{self, Lang, Phrase};
use crate::tui::binding::Binding::{self, Arrows, Paging, Plain, Steering};
use crate::tui::binding::{Direction, Key};
use crate::tui::layout::{Popup, columns, indent, length, widest, wrap};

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

pub struct GameList {
    /// The games to choose from: at least one, and the latest first.
    games: Vec<SavedGame>,
    /// For each game: who plays, what they play, and when they last did.
    descriptions: Vec<[String; 3]>,
    /// The width that each of those three needs, as a column.
    widths: [u16; 3],
    pub selected: usize,
    pub lang: Lang,
}

/// The games that are in view. No other is laid out, so a key costs the same in any list.
pub struct Page {
    pub popup: Popup,
    /// The index of the game at the top.
    pub first: usize,
    pub entries: VecDeque<Entry>,
}

/// One game of a page.
pub enum Entry {
    /// A line of three columns, where the window is wide enough for those of every game.
    Columns([String; 3]),
    Lines(Vec<String>),
}

impl Entry {
    pub fn height(&self) -> u16 {
        match self {
            Self::Columns(_) => 1,
            Self::Lines(lines) => length(lines.len()),
        }
    }
}

impl GameList {
    /// The sign of the selected game.
    pub const POINTER: &str = "▸ ";
    /// The least space between two columns.
    pub const GAP: u16 = 2;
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
        let descriptions: Vec<_> = games.iter().map(describe).collect();
        (!games.is_empty()).then(|| Self {
            widths: [0, 1, 2]
                .map(|column| length(widest(descriptions.iter().map(|it| &it[column])))),
            descriptions,
            games,
            selected: 0,
            lang,
        })
    }

    pub fn chosen(&self) -> &SavedGame {
        &self.games[self.selected]
    }

    pub const fn widths(&self) -> [u16; 3] {
        self.widths
    }

    /// The title, with the place in the list if the `page` does not show all of it.
    pub fn title(&self, page: &Page) -> String {
        let title = self.lang.text().phrase(Phrase::GamesTitle);
        if page.entries.len() == self.games.len() {
            return title.into();
        }
        format!("{title} {}/{}", self.selected + 1, self.games.len())
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.games.len() - 1);
    }

    pub fn press(&mut self, key: Key, window: Rect) -> Outcome {
        let on_a_page = || self.page(window).entries.len();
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
        let page = self.page(window);
        let mut rows = page.rows();
        let Some((index, _)) = rows.find(|(_, row)| row.contains(position)) else {
            return Outcome::Ignored;
        };
        self.selected = index;
        Outcome::Accepted
    }

    /// The games that `window` has room for, with the selected one in the middle.
    pub fn page(&self, window: Rect) -> Page {
        let width = Popup::text_width(window, WIDTH) - length(columns(Self::POINTER));
        let (mut first, mut entries) = (
            self.selected,
            VecDeque::from([self.entry(self.selected, width)]),
        );
        let mut used = entries[0].height();
        let mut take = |index: usize| {
            let entry = (index < self.games.len()).then(|| self.entry(index, width))?;
            used = Some(used + entry.height()).filter(|&it| it <= Popup::most_lines(window))?;
            Some(entry)
        };
        loop {
            let count = entries.len();
            if let Some(above) = first.checked_sub(1).and_then(&mut take) {
                entries.push_front(above);
                first -= 1;
            }
            entries.extend(take(first + entries.len()));
            if entries.len() == count {
                break;
            }
        }
        // A list that scrolls keeps the height of its box.
        let lines = if entries.len() < self.games.len() {
            Popup::most_lines(window)
        } else {
            used
        };
        Page {
            popup: Popup::new(window, WIDTH, lines.into()),
            first,
            entries,
        }
    }

    fn entry(&self, index: usize, width: u16) -> Entry {
        let description @ [who, details, when] = &self.descriptions[index];
        if self.widths.iter().sum::<u16>() + 2 * Self::GAP <= width {
            return Entry::Columns(description.clone());
        }
        let mut rest = indent(&format!("{details}, {when}"), width);
        if rest.len() > 1 {
            rest = [indent(details, width), indent(when, width)].concat();
        }
        Entry::Lines([wrap(who, width), rest].concat())
    }
}

impl Page {
    /// The index of each game in view, and where it is.
    pub fn rows(&self) -> impl Iterator<Item = (usize, Rect)> {
        let areas = self.entries.iter().scan(self.popup.text, |rest, entry| {
            let row = Rect {
                height: entry.height(),
                ..*rest
            };
            rest.y += row.height;
            Some(row)
        });
        (self.first..).zip(areas)
    }
}
