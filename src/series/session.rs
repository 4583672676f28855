//! A series as someone sits at it: which phase it is in, and the commands that change the board.

use super::attempt::Attempt;
use super::coach::Coach;
use super::notice::Refusal;
use super::phase::Phase;
use super::round::Round;
use super::rounds::Series;
use super::seed::Seed;
use super::settings::Settings;
use crate::engine::coach::Hint;
use crate::engine::puzzle::Puzzle;
use crate::game::Player;

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) series: Series,
    pub(super) mode: Mode,
    pub(super) coach: Coach,
    /// Counts the changes of position, so that a late answer can be told from a current one.
    revision: u64,
}

/// What a command line describes, and what is saved.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "the large one is usual")]
pub enum Activity {
    Rounds(Series),
    /// The ladder, at the puzzle with this number.
    Puzzles(u32),
}

/// What the players have turned to. [`Phase`] is derived from this and from the board.
#[derive(Clone, Debug)]
pub(super) enum Mode {
    RealRound,
    /// Looking back at the position after so many moves.
    AfterMove(usize),
    /// Looking back at the deciding mistake, as soon as the review has found it.
    BeforeMistake,
    /// Playing a round beside the real one, which counts for nobody. A puzzle is one with a goal.
    Practice(Round, Option<Box<Attempt>>),
}

impl Session {
    /// The `seed` is for the round that waits beside a puzzle.
    pub fn new(activity: Activity, seed: Seed) -> Self {
        let mut session = Self {
            series: Series::new(Settings::TWO_FRIENDS, None, seed),
            mode: Mode::RealRound,
            coach: Coach::default(),
            revision: 0,
        };
        session.open(activity);
        session
    }

    pub fn activity(&self) -> Activity {
        self.place_on_the_ladder()
            .map_or_else(|| Activity::Rounds(self.series.clone()), Activity::Puzzles)
    }

    pub const fn series(&self) -> &Series {
        &self.series
    }

    pub fn settings(&self) -> &Settings {
        match self.attempt() {
            Some(_) => Settings::IN_A_PUZZLE,
            None => self.series.settings(),
        }
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The round that moves are played in: the practice if there is one, or else the real round.
    pub const fn round(&self) -> &Round {
        match &self.mode {
            Mode::Practice(round, _) => round,
            _ => &self.series.round,
        }
    }

    pub fn phase(&self) -> Phase {
        let real_phase = || match self.series.champion() {
            Some(_) => Phase::Finale,
            None if self.series.round.is_over() => Phase::Result,
            None => Phase::Playing,
        };
        match &self.mode {
            Mode::RealRound => real_phase(),
            &Mode::AfterMove(moves) => Phase::LookingBack(moves),
            Mode::BeforeMistake => self
                .moves_before_mistake()
                .map_or_else(real_phase, Phase::LookingBack),
            Mode::Practice(round, Some(attempt)) => attempt.phase(round),
            Mode::Practice(round, None) if round.is_over() => Phase::PracticeOver,
            Mode::Practice(_, None) => Phase::Practice,
        }
    }

    /// Plays, undoes or redoes in the [`round`](Self::round). A command that fails must leave the
    /// round as it was.
    pub fn command<E>(
        &mut self,
        command: impl FnOnce(&mut Round) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Mode::Practice(round, attempt) = &mut self.mode {
            command(round)?;
            if let Some(attempt) = attempt {
                attempt.follow(round);
            }
            self.position_changed();
        } else {
            let is_a_persons_turn = self.series.round.computer_to_move().is_none();
            command(&mut self.series.round)?;
            self.series.is_touched |= is_a_persons_turn;
            self.real_round_changed();
        }
        Ok(())
    }

    pub fn next_round(&mut self) {
        self.series.next_round();
        self.round_began();
    }

    /// Keeps the round and the score, as far as `settings` and `starter` allow.
    pub fn change(&mut self, settings: Settings, starter: Option<Player>) {
        if self.series.change(settings, starter) {
            self.round_began();
        } else if self.attempt().is_some() {
            self.show_result();
        }
    }

    /// Goes on with another game. An analysis that is on stays on.
    pub fn open(&mut self, activity: Activity) {
        match activity {
            Activity::Rounds(series) => {
                self.series = series;
                self.round_began();
            }
            Activity::Puzzles(number) => self.start_puzzle(number, Puzzle::listed(number), false),
        }
    }

    /// The hint, once it may be shown whole. In a puzzle, the first request only gets its idea.
    pub fn hint(&self) -> Option<&Hint> {
        self.coach
            .hint()
            .filter(|_| self.attempt().is_none() || self.coach.is_hint_repeated)
    }

    pub fn ask_for_hint(&mut self) -> Result<(), Refusal> {
        if self.phase().ends_a_try() {
            return Err(Refusal::RoundOver);
        }
        self.round().check_persons_turn()?;
        self.coach.ask_for_hint();
        Ok(())
    }

    pub fn toggle_analysis(&mut self) {
        self.coach.toggle_analysis();
    }

    /// Makes every answer on its way a stale one.
    pub(super) fn position_changed(&mut self) {
        self.revision += 1;
        self.coach.forget_position();
    }

    fn real_round_changed(&mut self) {
        self.mode = Mode::RealRound;
        self.coach.forget_review();
        self.position_changed();
    }

    fn round_began(&mut self) {
        self.coach.forget_round();
        self.real_round_changed();
    }
}
