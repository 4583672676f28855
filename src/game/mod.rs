//! One round of tic-tac-toe: its moves, whose turn it is, and how it ends.
//!
//! ```
//! use morpion::game::{Cell, Game, PlayError, Player, Rules, Status};
//!
//! let mut game = Game::new(Rules::CLASSIC, Player::X);
//! let centre = Cell::new(1, 1);
//! assert_eq!(game.play(centre)?, Status::Turn(Player::O));
//!
//! // A refused move changes nothing: it is still O's turn.
//! assert_eq!(game.play(centre), Err(PlayError::Taken));
//!
//! game.play(Cell::new(0, 1))?; // O
//! game.play(Cell::new(0, 0))?; // X
//! game.play(Cell::new(0, 2))?; // O
//! assert_eq!(game.play(Cell::new(2, 2))?, Status::Won(Player::X));
//! assert_eq!(game.winning_cells(), [Cell::new(0, 0), centre, Cell::new(2, 2)]);
//! # Ok::<(), PlayError>(())
//! ```

mod board;
mod player;
mod rules;

use alloc::vec::Vec;
use core::{error::Error, fmt};

use board::Board;
pub use player::Player;
pub use rules::{Cell, Rules, RulesError};

/// A row, a column and the two diagonals, as steps down and to the right.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// With three marks each, a mark lasts this many moves of both players.
const LIFETIME: usize = 6;

/// A round, from the empty board to its end. It only ever holds a legal position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    first: Player,
    moves: Vec<Cell>,
    /// Whether the last move completed a line. Found once, as the status is asked for all the time.
    has_line: bool,
}

impl Game {
    /// An empty board, with `first` to move.
    #[must_use]
    pub fn new(rules: Rules, first: Player) -> Self {
        Self {
            board: Board::new(rules),
            first,
            moves: Vec::new(),
            has_line: false,
        }
    }

    /// Marks `cell` for the player to move, and tells where that leaves the round.
    ///
    /// # Errors
    ///
    /// If the round is over, or the cell is off the board or taken. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<Status, PlayError> {
        let Status::Turn(player) = self.status() else {
            return Err(PlayError::Over);
        };
        self.rules().index_of(cell).ok_or(PlayError::OffBoard)?;
        if self.at(cell).is_some() {
            return Err(PlayError::Taken);
        }
        self.board.set(cell, Some(player));
        if let Some(oldest) = self.vanishing_with(self.moves.len()) {
            self.board.set(oldest, None);
        }
        self.moves.push(cell);
        self.has_line = self.board.winning_runs(cell).next().is_some();
        Ok(self.status())
    }

    /// Takes back the last move, even one that ended the round, and returns its cell.
    /// A mark that vanished with it comes back.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.has_line = false;
        let mark = self.board.at(cell);
        self.board.set(cell, None);
        if let Some(vanished) = self.vanishing_with(self.moves.len()) {
            self.board.set(vanished, mark);
        }
        Some(cell)
    }

    /// Whose turn it is, or how the round ended.
    #[must_use]
    pub fn status(&self) -> Status {
        let played = self.moves.len();
        let next = if played.is_multiple_of(2) {
            self.first
        } else {
            self.first.opponent()
        };
        // A win is looked for first: the move that fills the grid may also complete a line.
        if self.has_line {
            Status::Won(next.opponent())
        } else if played == self.rules().move_limit() {
            Status::Draw
        } else {
            Status::Turn(next)
        }
    }

    /// The rules that the round is played by.
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The player who has the first move.
    #[must_use]
    pub const fn first(&self) -> Player {
        self.first
    }

    /// The mark in `cell`, or `None` if it is free or off the board.
    #[must_use]
    pub fn at(&self, cell: Cell) -> Option<Player> {
        self.board.at(cell)
    }

    /// The moves so far, oldest first.
    #[must_use]
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The cells that [`play`](Self::play) accepts, in reading order: none after the end.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let open = !self.status().is_over();
        self.rules()
            .cells()
            .filter(move |&cell| open && self.at(cell).is_none())
    }

    /// The cells of every line that the winning move completed, in reading order.
    /// It is empty unless the round is won.
    #[must_use]
    pub fn winning_cells(&self) -> Vec<Cell> {
        // Play stops at the first line, so any line passes through the last move.
        let last = self.moves.last().filter(|_| self.has_line).into_iter();
        let mut cells: Vec<Cell> = last
            .flat_map(|&last| self.board.winning_runs(last))
            .flatten()
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The mark that will vanish with `player`'s next move, under [`Rules::VANISHING`].
    /// It is `None` until they have three, and once the round is over.
    #[must_use]
    pub fn next_to_vanish(&self, player: Player) -> Option<Cell> {
        let Status::Turn(mover) = self.status() else {
            return None;
        };
        self.vanishing_with(self.moves.len() + usize::from(player != mover))
    }

    /// The cell that is freed by the move at `index`.
    fn vanishing_with(&self, index: usize) -> Option<Cell> {
        let oldest = index
            .checked_sub(LIFETIME)
            .filter(|_| self.rules() == Rules::VANISHING)?;
        Some(self.moves[oldest])
    }
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// This player is to move.
    Turn(Player),
    /// This player has completed a line.
    Won(Player),
    /// There is no line, and the grid is full or the [move limit](Rules::move_limit) is reached.
    Draw,
}

impl Status {
    /// Whether the round has ended, in a win or a draw.
    #[must_use]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Turn(_))
    }
}

/// Why [`Game::play`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayError {
    /// The cell already holds a mark.
    Taken,
    /// The cell is not on the board.
    OffBoard,
    /// The round has ended.
    Over,
}

impl fmt::Display for PlayError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Taken => "the cell is taken",
            Self::OffBoard => "the cell is off the board",
            Self::Over => "the round is over",
        })
    }
}

impl Error for PlayError {}
