//! What the board shows, decided once and as data.

use super::strokes::Stroke;
use crate::engine::Verdict;
use crate::game::{Cell, Game, Player, Status};
use crate::play::{Notice, Phase};
use crate::text;
use crate::tui::app::App;
use crate::tui::keys;
use crate::tui::layout::Grid;

/// A mistake and a better move, as chess players write them.
pub const MISTAKE: &str = "??";
const BETTER_MOVE: &str = "!";

pub struct Looks {
    pub cells: Vec<(Cell, Look)>,
    /// The threats that the coach draws. The later ones lie on top.
    pub strokes: Vec<Stroke>,
    /// The cell that the keys act on, unless the round is over.
    pub cursor: Option<Cell>,
}

pub struct Look {
    pub content: Content,
    /// A cell has one sign at most, so that two never pile up.
    pub sign: Option<Sign>,
}

#[derive(Clone, Copy)]
pub enum Sign {
    /// The cursor of this player.
    Cursor(Player),
    LastMove,
}

pub enum Content {
    Mark(Player, Tone),
    Free(FreeCell),
}

#[derive(Default)]
pub struct FreeCell {
    /// The digit that plays the cell, if one does.
    pub number: Option<String>,
    /// Where playing there leads, in as many words as fit, and who wins.
    pub verdict: Option<(String, Option<Player>)>,
    /// The sign of a mistake or of a better move.
    pub tag: Option<&'static str>,
    /// Whose threat would win there.
    pub gap_of: Option<Player>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// In the winning line.
    Lit,
    /// Outside the winning line, or only supposed in a refutation.
    Faded,
    /// The next of its player's marks to vanish.
    Leaving,
}

impl Looks {
    pub fn new(app: &App, grid: Grid) -> Self {
        let (session, game) = (app.session(), &*app.shown());
        let (winning, unlit) = (game.winning_cells(), app.pace.unlit_cells(game));
        let leaving = [Player::X, Player::O].map(|player| game.next_to_vanish(player));
        let supposed = session.supposed_moves();
        let tone = |cell| match winning.contains(&cell) {
            true if unlit.iter().all(|&(dark, _)| dark != cell) => Tone::Lit,
            false if !winning.is_empty() => Tone::Faded,
            false if supposed.iter().any(|step| step.cell == cell) => Tone::Faded,
            false if leaving.contains(&Some(cell)) => Tone::Leaving,
            _ => Tone::Plain,
        };
        let strokes = Stroke::all(app, game);
        let owner = cursor_owner(app, game);
        // The cell of the last move needs no sign while the coach draws that move's threats through
        // it. A grid without lines has no room for such strokes, so there the sign stays.
        let last_move = pointed_out(app, game).filter(|_| strokes.is_empty() || !grid.has_lines);
        let look = |cell| Look {
            content: match game.at(cell) {
                Some(player) => Content::Mark(player, tone(cell)),
                None => Content::Free(free_cell(app, game, cell, grid, &strokes)),
            },
            sign: match owner {
                Some(owner) if cell == app.cursor.cell => Some(Sign::Cursor(owner)),
                _ => (last_move == Some(cell)).then_some(Sign::LastMove),
            },
        };
        let cells = game.rules().cells();
        Self {
            cells: cells.map(|cell| (cell, look(cell))).collect(),
            cursor: owner.map(|_| app.cursor.cell),
            strokes,
        }
    }
}

/// The player whose colour the cursor has, if it shows. It is never the computer.
fn cursor_owner(app: &App, game: &Game) -> Option<Player> {
    match game.status() {
        _ if !app.phase().takes_moves() => None,
        Status::Turn(player) if app.session().is_computer(player) => Some(player.opponent()),
        Status::Turn(player) => Some(player),
        Status::Won(_) | Status::Draw => None,
    }
}

/// The last move, if it needs a sign: the eye could have missed it, and the coach points nowhere.
fn pointed_out(app: &App, game: &Game) -> Option<Cell> {
    let (session, last) = (app.session(), *game.moves().last()?);
    let is_needed = match (app.phase(), session.notice()?) {
        _ if matches!(game.status(), Status::Won(_)) || session.hint().is_some() => false,
        (Phase::LookingBack(_), _) => session.coming_mistake().is_none(),
        (Phase::Refuted, _) => true,
        (Phase::Puzzle, Notice::Starts(_) | Notice::Undone(_)) => false,
        _ => !keys::has_digits(game.rules()) || session.is_computer(game.at(last)?),
    };
    is_needed.then_some(last)
}

fn free_cell(app: &App, game: &Game, cell: Cell, grid: Grid, strokes: &[Stroke]) -> FreeCell {
    let Status::Turn(to_move) = game.status() else {
        return FreeCell::default();
    };
    // A frame shows one thing at a time: strokes or verdicts.
    let analysis = app
        .session()
        .coach()
        .analysis()
        .filter(|_| strokes.is_empty());
    let verdict = analysis.and_then(|analysis| analysis.marks.get(&cell));
    let labelled = |&verdict: &Option<Verdict>| {
        let winner = verdict.and_then(|verdict| verdict.winner(to_move));
        let label = text::verdict_label(app.text(), verdict, to_move, grid.has_room_for_words());
        (label, winner.map(|(winner, _)| winner))
    };
    let wins_here = |stroke: &&Stroke| stroke.threat.gap == cell && !stroke.is_stopped;
    FreeCell {
        number: keys::has_digits(game.rules()).then(|| text::number(game.rules(), cell)),
        verdict: verdict.map(labelled),
        tag: app
            .session()
            .coming_mistake()
            .and_then(|mistake| match cell {
                _ if cell == mistake.played => Some(MISTAKE),
                _ => mistake.better.contains(&cell).then_some(BETTER_MOVE),
            }),
        gap_of: strokes.iter().rfind(wins_here).map(|it| it.threat.owner),
    }
}
