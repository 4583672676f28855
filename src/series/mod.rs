//! Round after round: the starter, the score, undo and redo. Every front end drives this.

mod coach;
mod job;
mod lines;
mod name;
mod score;
mod seed;
mod settings;

use std::sync::atomic::AtomicBool;

use crate::game::{Cell, Game, PlayError, Player, Status};

use crate::engine::coach::Analysis;
pub use coach::{Coach, Review};
use job::Finding;
pub use job::{Answer, Job, Task, Ticket};
pub use lines::{Course, winning_lines};
pub use name::{Name, NameError};
pub use score::Score;
pub use seed::Seed;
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
    seed: Seed,
    /// Counts the changes of position, so that a late answer can be told from a current one.
    revision: u64,
    coach: Coach,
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
    Taken(Cell),
    OffBoard,
    RoundOver,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
    ComputersTurn,
    NoDigits,
}

/// What a change would throw away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Round,
    Score(Score),
    RoundAndScore(Score),
}

impl Series {
    /// A first round, started by `first` or else by the winner of a toss.
    pub fn new(settings: Settings, first: Option<Player>, seed: Seed) -> Self {
        let (first, notice) = opening(first, seed);
        Self {
            game: Game::new(settings.rules, first),
            settings,
            earlier_rounds: Score::default(),
            undone: Vec::new(),
            notice,
            seed,
            revision: 0,
            coach: Coach::default(),
        }
    }

    pub fn with_earlier_rounds(self, score: Score) -> Self {
        Self {
            earlier_rounds: score,
            ..self
        }
    }

    /// Becomes `other`, in a way that makes every answer on its way a stale one.
    pub fn replace(&mut self, other: Self) {
        let (revision, coach, notice) = (self.revision, self.coach.clone(), other.notice);
        *self = Self {
            revision,
            coach,
            ..other
        };
        self.changed(notice);
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub const fn seed(&self) -> Seed {
        self.seed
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

    pub fn is_computers_turn(&self) -> bool {
        matches!(self.game.status(), Status::Turn(player) if self.settings.is_computer(player))
    }

    /// A person's move.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_human_turn()?;
        self.play_for_either(cell)
    }

    /// A move for whoever has the turn, even the computer.
    pub fn play_for_either(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.mark(cell)?;
        self.undone.clear();
        Ok(())
    }

    /// Goes back to the last turn that a person had.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let is_human = |&cell: &Cell| {
            self.game
                .at(cell)
                .is_some_and(|player| !self.settings.is_computer(player))
        };
        let earlier = self
            .game
            .moves()
            .iter()
            .rposition(is_human)
            .ok_or(Refusal::NothingToUndo)?;
        self.rewind_to(earlier);
        Ok(())
    }

    /// Plays an undone move again, with the computer's reply if it had made one.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        let cell = self.undone.pop().ok_or(Refusal::NothingToRedo)?;
        self.mark(cell)?;
        if self.is_computers_turn() && !self.undone.is_empty() {
            self.redo()
        } else {
            Ok(())
        }
    }

    /// Who starts the round on the board or, once that is over, the next. `None` just after a toss.
    pub fn starter(&self) -> Option<Player> {
        match self.notice {
            Notice::WonToss(_) => None,
            _ if self.game.status().is_over() => Some(self.game.first().opponent()),
            _ => Some(self.game.first()),
        }
    }

    /// Clears the board for the other player to start. After a match, clears the score too.
    pub fn next_round(&mut self) {
        self.begin_round(Some(self.game.first().opponent()), self.carried_score());
    }

    /// What [`change`](Self::change) would throw away, if anything.
    pub fn stakes(&self, settings: &Settings, starter: Option<Player>) -> Option<Stakes> {
        let score = self.score();
        let drops_score = self.restart_score(settings, starter)? != score;
        match (self.is_round_under_way(), drops_score) {
            (true, true) => Some(Stakes::RoundAndScore(score)),
            (true, false) => Some(Stakes::Round),
            (false, true) => Some(Stakes::Score(score)),
            (false, false) => None,
        }
    }

    /// Keeps the round and the score, as far as `settings` and `starter` allow.
    pub fn change(&mut self, settings: Settings, starter: Option<Player>) {
        let restart = self.restart_score(&settings, starter);
        self.settings = settings;
        if let Some(score) = restart {
            self.begin_round(starter, score);
        }
    }

    /// The score to start a new round from, if a change calls for one. Another game, or a goal that
    /// is already reached, calls for a new match.
    fn restart_score(&self, settings: &Settings, starter: Option<Player>) -> Option<Score> {
        let now = &self.settings;
        let is_reached =
            settings.wins != now.wins && self.score().champion(settings.wins).is_some();
        if (settings.rules, settings.opponent) != (now.rules, now.opponent) || is_reached {
            return Some(Score::default());
        }
        let goes_on = settings.wins != now.wins;
        (starter != self.starter()).then(|| {
            if goes_on {
                self.score()
            } else {
                self.carried_score()
            }
        })
    }

    fn carried_score(&self) -> Score {
        if self.champion().is_some() {
            Score::default()
        } else {
            self.score()
        }
    }

    /// How many moves of the finished round are shown, while it is looked back over.
    pub const fn looking_at(&self) -> Option<usize> {
        self.coach.looking_at
    }

    /// The position on show. Looking back changes nothing else.
    pub fn shown(&self) -> Game {
        let mut game = self.game.clone();
        while self
            .looking_at()
            .is_some_and(|moves| game.moves().len() > moves)
        {
            game.undo();
        }
        game
    }

    pub fn look_at(&mut self, moves: usize) {
        self.coach.looking_at = Some(moves.min(self.game.moves().len()));
    }

    pub const fn stop_looking(&mut self) {
        self.coach.looking_at = None;
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_human_turn()?;
        self.coach.ask_for_hint();
        Ok(())
    }

    pub fn toggle_analysis(&mut self) {
        self.coach.toggle_analysis();
    }

    /// Goes back to before the move that lost the round. If the analysis has not named that move
    /// yet, asks it to.
    pub fn try_again(&mut self) -> Result<(), Refusal> {
        match self.coach.review() {
            Some(Review::Blunder(blunder)) => self.rewind_to(blunder.moves_before),
            None if self.is_lost_by_a_human() => self.coach.start_analysis(),
            _ => return Err(Refusal::NothingToRetry),
        }
        Ok(())
    }

    /// What is proved so far, while the analysis is on and a person is to move.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.check_human_turn().ok().and(self.coach.analysis())
    }

    pub fn is_lost_by_a_human(&self) -> bool {
        let is_human = |player| !self.settings.is_computer(player);
        matches!(self.game.status(), Status::Won(winner) if is_human(winner.opponent()))
    }

    /// The most pressing thing that the engine has not answered.
    pub fn ticket(&self) -> Option<Ticket> {
        let task = match self.check_human_turn() {
            Ok(()) => self.coach.task_in_play(),
            Err(Refusal::ComputersTurn) => self.settings.opponent.map(Task::Reply),
            Err(_) => self
                .coach
                .task_after_a_loss()
                .filter(|_| self.is_lost_by_a_human()),
        };
        Some(Ticket {
            task: task?,
            revision: self.revision,
        })
    }

    pub fn job(&self) -> Option<Job> {
        Some(Job {
            ticket: self.ticket()?,
            game: self.game.clone(),
            seed: self.seed.for_position(&self.game),
        })
    }

    /// Takes in an answer, unless the position has changed, and tells which task it was for.
    pub fn accept(&mut self, answer: Answer) -> Option<Task> {
        match answer.finding {
            _ if answer.ticket.revision != self.revision => return None,
            Finding::Move(cell) => self.play_for_either(cell).ok()?,
            advice => self.coach.learn(advice),
        }
        Some(answer.ticket.task)
    }

    /// Runs the next job, if there is one, on this thread.
    pub fn think(&mut self) {
        if let Some(job) = self.job() {
            job.run(&AtomicBool::new(false), |answer| {
                self.accept(answer);
            });
        }
    }

    /// Started by `starter`, or else by the winner of a toss.
    fn begin_round(&mut self, starter: Option<Player>, score: Score) {
        self.seed = self.seed.next();
        let (first, notice) = opening(starter, self.seed);
        self.game = Game::new(self.settings.rules, first);
        self.earlier_rounds = score;
        self.undone.clear();
        self.changed(notice);
    }

    fn check_human_turn(&self) -> Result<(), Refusal> {
        match self.game.status() {
            Status::Turn(player) if self.settings.is_computer(player) => {
                Err(Refusal::ComputersTurn)
            }
            Status::Turn(_) => Ok(()),
            Status::Won(_) | Status::Draw => Err(Refusal::RoundOver),
        }
    }

    fn mark(&mut self, cell: Cell) -> Result<(), Refusal> {
        let Status::Turn(player) = self.game.status() else {
            return Err(Refusal::RoundOver);
        };
        self.game.play(cell).map_err(|error| match error {
            PlayError::Taken => Refusal::Taken(cell),
            PlayError::OffBoard => Refusal::OffBoard,
            PlayError::Over => Refusal::RoundOver,
        })?;
        self.changed(Notice::Played(player, cell));
        Ok(())
    }

    /// Takes moves back until only `kept` are left.
    fn rewind_to(&mut self, kept: usize) {
        while self.game.moves().len() > kept
            && let Some(cell) = self.game.undo()
        {
            self.undone.push(cell);
            self.changed(Notice::Undone(cell));
        }
    }

    fn changed(&mut self, notice: Notice) {
        self.notice = notice;
        self.revision += 1;
        self.coach.forget_position();
    }
}

fn opening(starter: Option<Player>, seed: Seed) -> (Player, Notice) {
    let first = starter.unwrap_or_else(|| seed.toss());
    (
        first,
        starter.map_or(Notice::WonToss(first), Notice::Starts),
    )
}
