//! Round after round: the starter, the score, undo and redo. Every front end drives this.

mod name;
mod score;
mod settings;

use morpion::game::{Cell, Game, PlayError, Player, Status};

pub use name::{Name, NameError};
pub use score::Score;
pub use settings::{Settings, Who};

#[derive(Clone, Debug)]
pub struct Series {
    settings: Settings,
    game: Game,
    /// Leaves out the round on the board, so that undoing a win cannot miscount.
    earlier_rounds: Score,
    /// The moves that `redo` would play, the next one last.
    undone: Vec<Cell>,
    notice: Notice,
}

/// The last thing that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    WonToss(Player),
    Starts(Player),
    Played(Player, Cell),
    Undone(Cell),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Cell, PlayError),
    NothingToUndo,
    NothingToRedo,
}

impl Series {
    /// A first round, started by `first` or else by the winner of a toss.
    pub fn new(settings: Settings, first: Option<Player>, seed: u64) -> Self {
        let tossed = if fastrand::Rng::with_seed(seed).bool() {
            Player::X
        } else {
            Player::O
        };
        Self {
            game: Game::new(settings.rules, first.unwrap_or(tossed)),
            settings,
            earlier_rounds: Score::default(),
            undone: Vec::new(),
            notice: first.map_or(Notice::WonToss(tossed), Notice::Starts),
        }
    }

    /// The same series, after rounds that ended in `score`.
    pub fn after(self, score: Score) -> Self {
        Self {
            earlier_rounds: score,
            ..self
        }
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn notice(&self) -> Notice {
        self.notice
    }

    pub const fn earlier_rounds(&self) -> Score {
        self.earlier_rounds
    }

    pub fn score(&self) -> Score {
        self.earlier_rounds.with(self.game.status())
    }

    /// The winner of the match, once there is one.
    pub fn champion(&self) -> Option<Player> {
        self.score().champion(self.settings.wins)
    }

    pub fn is_round_under_way(&self) -> bool {
        !self.game.moves().is_empty() && !self.game.status().is_over()
    }

    pub fn is_match_under_way(&self) -> bool {
        self.settings.wins.is_some()
            && self.score() != Score::default()
            && self.champion().is_none()
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.place(cell)?;
        self.undone.clear();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let cell = self.game.undo().ok_or(Refusal::NothingToUndo)?;
        self.undone.push(cell);
        self.notice = Notice::Undone(cell);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let cell = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.place(cell)
    }

    /// Clears the board for the other player to start. After a match, clears the score too.
    pub fn next_round(&mut self) {
        self.earlier_rounds = match self.champion() {
            Some(_) => Score::default(),
            None => self.score(),
        };
        let first = self.game.first().opponent();
        self.game = Game::new(self.settings.rules, first);
        self.undone.clear();
        self.notice = Notice::Starts(first);
    }

    fn place(&mut self, cell: Cell) -> Result<(), Refusal> {
        let Status::Turn(player) = self.game.status() else {
            return Err(Refusal::Illegal(cell, PlayError::Over));
        };
        self.game
            .play(cell)
            .map_err(|error| Refusal::Illegal(cell, error))?;
        self.notice = Notice::Played(player, cell);
        Ok(())
    }
}
