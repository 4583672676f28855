//! What each cell of the board shows, decided once and as data.

use crate::engine::Verdict;
use crate::game::{Cell, Game, Player, Status};
use crate::series::{Phase, Session};
use crate::text::{self, Text};
use crate::tui::app::App;
use crate::tui::keys;
use crate::tui::layout::Grid;

/// As chess players write them.
pub const MISTAKE: &str = "??";
pub const BETTER_MOVE: &str = "!";

pub struct Looks {
    pub cells: Vec<(Cell, Look)>,
    /// The cell that the keys act on, unless the round is over.
    pub cursor: Option<Cell>,
}

pub struct Look {
    pub content: Content,
    /// One at most, so that two never pile up.
    pub sign: Option<Sign>,
}

#[derive(Clone, Copy)]
pub enum Sign {
    /// Carries whose it is.
    Cursor(Player),
    Mistake,
    BetterMove,
    /// What the reason for a hint is about.
    Involved,
    LastMove,
}

pub enum Content {
    Mark(Player, Tone),
    /// Where playing there leads, in as many words as fit.
    Verdict(Option<Verdict>, String),
    /// The digit that plays the cell, a dot in place of grid lines, or nothing.
    Vacant(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// In the winning line.
    Lit,
    /// Outside it.
    Faded,
    /// The next of its player's marks to vanish.
    Leaving,
}

impl Looks {
    pub fn new(app: &App, grid: Grid) -> Self {
        let (session, game) = (&app.session, app.session.shown());
        let (winning, unlit) = (game.winning_cells(), app.pace.unlit_cells(&game));
        let leaving = [Player::X, Player::O].map(|player| game.next_to_vanish(player));
        let tone = |cell| match winning.contains(&cell) {
            true if unlit.iter().all(|&(dark, _)| dark != cell) => Tone::Lit,
            false if !winning.is_empty() => Tone::Faded,
            false if leaving.contains(&Some(cell)) => Tone::Leaving,
            _ => Tone::Plain,
        };
        let cursor = cursor_owner(session).map(|owner| (app.cursor.cell, Sign::Cursor(owner)));
        let signs: Vec<(Cell, Sign)> = cursor.into_iter().chain(pointers(session, &game)).collect();
        let look = |cell| Look {
            content: match game.at(cell) {
                Some(player) => Content::Mark(player, tone(cell)),
                None => free_cell(session, &game, cell, grid, app.text()),
            },
            sign: signs
                .iter()
                .find(|&&(at, _)| at == cell)
                .map(|&(_, sign)| sign),
        };
        Self {
            cells: game
                .rules()
                .cells()
                .map(|cell| (cell, look(cell)))
                .collect(),
            cursor: cursor.map(|(cell, _)| cell),
        }
    }
}

/// What the coach points at, or else the last move.
fn pointers(session: &Session, game: &Game) -> Vec<(Cell, Sign)> {
    match (session.coming_mistake(), session.coach().hint()) {
        (Some(mistake), _) => vec![
            (mistake.played, Sign::Mistake),
            (mistake.better[0], Sign::BetterMove),
        ],
        (_, Some(hint)) if !hint.about.is_empty() => hint
            .about
            .iter()
            .map(|&cell| (cell, Sign::Involved))
            .collect(),
        _ => Vec::from_iter(pointed_out(session, game).map(|cell| (cell, Sign::LastMove))),
    }
}

/// While the computer thinks, the cursor is still the person's.
fn cursor_owner(session: &Session) -> Option<Player> {
    match session.round().game().status() {
        Status::Turn(player) if session.round().computer_to_move().is_some() => {
            Some(player.opponent())
        }
        Status::Turn(player) => Some(player),
        Status::Won(_) | Status::Draw => None,
    }
}

/// The last move, where the eye could have missed it. A lit line speaks for itself.
fn pointed_out(session: &Session, game: &Game) -> Option<Cell> {
    let last = *game.moves().last()?;
    let is_plain_to_see = keys::has_digits(game.rules())
        && !matches!(session.phase(), Phase::LookingBack(_))
        && !session.settings().is_computer(game.at(last)?);
    (!is_plain_to_see && !matches!(game.status(), Status::Won(_))).then_some(last)
}

fn free_cell(session: &Session, game: &Game, cell: Cell, grid: Grid, text: &dyn Text) -> Content {
    match session
        .coach()
        .analysis()
        .and_then(|analysis| analysis.marks.get(&cell))
    {
        Some(&verdict) if grid.has_room_for_words() => {
            Content::Verdict(verdict, text::verdict_words(text, verdict))
        }
        Some(&verdict) => Content::Verdict(verdict, text::verdict_sign(verdict)),
        None if !grid.has_lines => Content::Vacant("·".into()),
        None if keys::has_digits(game.rules()) && !game.status().is_over() => {
            Content::Vacant(text::number(game.rules(), cell))
        }
        None => Content::Vacant(String::new()),
    }
}
