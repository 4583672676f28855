//! Round after round: the starter, the score, undo and redo. Every front end drives this.

mod coach;
mod job;
mod lines;
mod name;
mod notice;
mod round;
mod score;
mod seed;
mod settings;

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use crate::game::{Cell, Game, Player, Status};
pub use coach::Coach;
use job::Finding;
pub use job::{Answer, Job, Task, Ticket};
pub use lines::{Course, winning_lines};
pub use name::{Name, NameError};
pub use notice::{Notice, Refusal, Stakes};
use round::Round;
pub use round::mover;
pub use score::Score;
pub use seed::Seed;
pub use settings::{Settings, Who};

#[derive(Clone, Debug)]
pub struct Series {
    settings: Settings,
    round: Round,
    /// Leaves out the round on the board, so that undoing a win cannot miscount.
    earlier_rounds: Score,
    seed: Seed,
    /// Counts the changes of position, so that a late answer can be told from a current one.
    revision: u64,
    coach: Coach,
}

impl Series {
    /// A first round, started by `first` or else by the winner of a toss.
    pub fn new(settings: Settings, first: Option<Player>, seed: Seed) -> Self {
        Self {
            round: Round::new(settings.rules, first, seed),
            settings,
            earlier_rounds: Score::default(),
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
        *self = Self {
            revision: self.revision,
            coach: self.coach.clone(),
            ..other
        };
        self.changed();
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub const fn game(&self) -> &Game {
        &self.round.game
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub const fn seed(&self) -> Seed {
        self.seed
    }

    pub const fn notice(&self) -> Notice {
        self.round.notice
    }

    pub const fn earlier_rounds(&self) -> Score {
        self.earlier_rounds
    }

    pub fn score(&self) -> Score {
        self.earlier_rounds.with(self.game().status())
    }

    /// The winner of the match, once there is one.
    pub fn champion(&self) -> Option<Player> {
        self.score().champion(self.settings.wins)
    }

    pub fn is_round_under_way(&self) -> bool {
        !self.game().moves().is_empty() && !self.game().status().is_over()
    }

    pub fn is_match_under_way(&self) -> bool {
        self.settings.wins.is_some()
            && self.score() != Score::default()
            && self.champion().is_none()
    }

    pub fn is_computers_turn(&self) -> bool {
        matches!(self.game().status(), Status::Turn(player) if self.settings.is_computer(player))
    }

    pub fn is_a_persons_turn(&self) -> bool {
        self.check_persons_turn().is_ok()
    }

    /// A person's move.
    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_persons_turn()?;
        self.play_for_either(cell)
    }

    /// A move for whoever has the turn, even the computer.
    pub fn play_for_either(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.round.play(cell)?;
        self.changed();
        Ok(())
    }

    /// Goes back to the last turn that a person had.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let is_a_persons = |&index: &usize| !self.settings.is_computer(mover(self.game(), index));
        let earlier = (0..self.game().moves().len()).rfind(is_a_persons);
        self.rewind_to(earlier.ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    /// Plays an undone move again, with the computer's reply if it had made one.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.round.redo()?;
        if self.is_computers_turn() {
            self.round.redo().ok();
        }
        self.changed();
        Ok(())
    }

    /// Who starts the round on the board or, once that is over, the next. `None` just after a toss.
    pub fn starter(&self) -> Option<Player> {
        match self.round.notice {
            Notice::WonToss(_) => None,
            _ if self.game().status().is_over() => Some(self.game().first().opponent()),
            _ => Some(self.game().first()),
        }
    }

    /// Clears the board for the other player to start. After a match, clears the score too.
    pub fn next_round(&mut self) {
        self.begin_round(Some(self.game().first().opponent()), self.carried_score());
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
        // A new goal carries a finished match on.
        let score = if settings.wins == now.wins {
            self.carried_score()
        } else {
            self.score()
        };
        (starter != self.starter()).then_some(score)
    }

    /// The score that the next round starts from.
    fn carried_score(&self) -> Score {
        if self.champion().is_some() {
            Score::default()
        } else {
            self.score()
        }
    }

    /// The position on show. Looking back changes nothing else.
    pub fn shown(&self) -> Cow<'_, Game> {
        let mut game = Cow::Borrowed(self.game());
        let moves = self.coach.looking_at().unwrap_or(game.moves().len());
        while game.moves().len() > moves {
            game.to_mut().undo();
        }
        game
    }

    /// Shows a finished round after so many `moves` at most, or with `None` its result.
    pub fn look_at(&mut self, moves: Option<usize>) {
        if self.game().status().is_over() {
            self.coach
                .look_at(moves.map(|moves| moves.min(self.game().moves().len())));
        }
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        self.check_persons_turn()?;
        self.coach.ask_for_hint();
        Ok(())
    }

    /// For every round from now on.
    pub fn toggle_analysis(&mut self) {
        self.coach.toggle_analysis();
    }

    /// Toggles the analysis or, once the round is over, its review.
    pub fn analyse(&mut self) {
        if self.game().status().is_over() {
            self.coach.toggle_review(&self.round.game);
        } else {
            self.coach.toggle_analysis();
        }
    }

    /// Plays on from an earlier position of a finished round: the one on show, or else the one
    /// before its deciding mistake.
    pub fn try_again(&mut self) -> Result<(), Refusal> {
        if !self.game().status().is_over() {
            return Err(Refusal::NothingToRetry);
        }
        if let Some(kept) = self.coach.retry(&self.round.game) {
            self.rewind_to(kept);
        }
        Ok(())
    }

    /// The most pressing thing that the engine has not answered.
    pub fn ticket(&self) -> Option<Ticket> {
        let reply = self.settings.opponent.filter(|_| self.is_computers_turn());
        let task = reply
            .map(Task::Reply)
            .or_else(|| self.coach.task(self.game()))?;
        Some(Ticket {
            task,
            revision: self.revision,
        })
    }

    pub fn job(&self) -> Option<Job> {
        let ticket = self.ticket()?;
        let (game, seed) = match ticket.task {
            Task::Reply(_) | Task::Hint => {
                (self.game().clone(), self.seed.for_position(self.game()))
            }
            // With no chance in them, the same round always gets the same advice.
            Task::Analysis(_) => (self.shown().into_owned(), 0),
            Task::Review => (self.game().clone(), 0),
        };
        Some(Job { ticket, game, seed })
    }

    /// Takes in an answer, unless the position has changed, and tells which task it was for.
    pub fn accept(&mut self, Answer { ticket, finding }: Answer) -> Option<Task> {
        match finding {
            _ if ticket.revision != self.revision => return None,
            Finding::Move(cell) => self.play_for_either(cell).ok()?,
            advice => {
                if let Some(kept) = self.coach.learn(ticket.task, advice, &self.round.game) {
                    self.rewind_to(kept);
                }
            }
        }
        Some(ticket.task)
    }

    /// Runs the next job, if there is one, on this thread.
    pub fn think(&mut self) {
        if let Some(job) = self.job() {
            job.run(&AtomicBool::new(false), |answer| _ = self.accept(answer));
        }
    }

    /// Started by `starter`, or else by the winner of a toss.
    fn begin_round(&mut self, starter: Option<Player>, score: Score) {
        self.seed = self.seed.next();
        self.round = Round::new(self.settings.rules, starter, self.seed);
        self.earlier_rounds = score;
        self.coach.forget_round();
        self.changed();
    }

    fn check_persons_turn(&self) -> Result<(), Refusal> {
        match self.game().status() {
            Status::Turn(player) if self.settings.is_computer(player) => {
                Err(Refusal::ComputersTurn)
            }
            Status::Turn(_) => Ok(()),
            Status::Won(_) | Status::Draw => Err(Refusal::RoundOver),
        }
    }

    fn rewind_to(&mut self, kept: usize) {
        self.round.rewind_to(kept);
        self.changed();
    }

    fn changed(&mut self) {
        self.revision += 1;
        self.coach.forget_position();
    }
}
