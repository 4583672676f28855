//! A series as someone sits at it: what they have turned to, and what is on show.

use std::borrow::Cow;

use super::attempt::{Attempt, Stage};
use super::coach::{Analysing, Coach};
use super::notice::Notice;
use super::phase::Phase;
use super::plan::Change;
use super::progress::Progress;
use super::round::Round;
use super::seed::Seed;
use super::series::Series;
use super::settings::{Settings, Who};
use crate::engine::coach::{Hint, Proofs};
use crate::engine::puzzle::{Lesson, Puzzle};
use crate::game::{Game, Player, Rules};

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) series: Series,
    pub(super) mode: Mode,
    pub(super) coach: Coach,
    /// The puzzles solved in this session, and those that the saved games have told of.
    pub progress: Progress,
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
    /// Looking back at the position after this number of moves.
    AfterMove(usize),
    /// Looking back at the mistake to retry, as soon as the review has found it.
    BeforeMistake,
    /// Playing a round beside the real one, which counts for nobody.
    Practice(Round),
    Puzzle(Box<Attempt>),
}

impl Session {
    /// A session on `activity`. If that is a puzzle, a round made from `seed` waits beside it.
    pub fn new(activity: Activity, seed: Seed) -> Self {
        let mut session = Self {
            series: Series::new(Settings::TWO_FRIENDS, None, seed),
            mode: Mode::RealRound,
            coach: Coach::default(),
            progress: Progress::default(),
            revision: 0,
        };
        session.open(activity);
        session
    }

    pub fn activity(&self) -> Activity {
        match self.attempt() {
            Some(attempt) => Activity::Puzzles(attempt.place_on_the_ladder()),
            None => Activity::Rounds(self.series.clone()),
        }
    }

    pub const fn series(&self) -> &Series {
        &self.series
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.mode {
            Mode::Puzzle(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub fn puzzle_number(&self) -> Option<u32> {
        Some(self.attempt()?.number)
    }

    /// What a sentence calls `player`. The names of the series do not follow into a puzzle.
    pub fn who(&self, player: Player) -> Who<'_> {
        match (self.attempt(), player) {
            (None, _) => self.series.settings().who(player),
            (Some(_), Player::X) => Who::Numbered(1),
            (Some(_), Player::O) => Who::Computer,
        }
    }

    pub fn is_computer(&self, player: Player) -> bool {
        match self.attempt() {
            None => self.series.settings().is_computer(player),
            Some(_) => player == Player::O,
        }
    }

    pub const fn coach(&self) -> &Coach {
        &self.coach
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The position on show.
    pub fn shown(&self) -> Cow<'_, Game> {
        match (&self.mode, self.phase()) {
            (Mode::Puzzle(attempt), _) => attempt.shown(),
            (Mode::Practice(round), _) => Cow::Borrowed(round.game()),
            (_, Phase::LookingBack(moves)) => {
                Cow::Owned(self.series.round.branch_after(moves).into_game())
            }
            _ => Cow::Borrowed(self.series.round.game()),
        }
    }

    pub fn rules(&self) -> Rules {
        match self.attempt() {
            Some(attempt) => Lesson::of(attempt.number).rules(),
            None => self.series.settings().rules,
        }
    }

    /// The last thing that happened on the board, or `None` while a puzzle is composed.
    pub fn notice(&self) -> Option<Notice> {
        match &self.mode {
            Mode::Puzzle(attempt) => attempt.notice(),
            Mode::Practice(round) => Some(round.notice()),
            _ => Some(self.series.round.notice()),
        }
    }

    /// Whether a person has made a move in the puzzle, or else in the real round.
    pub fn has_persons_move(&self) -> bool {
        match &self.mode {
            Mode::Puzzle(attempt) => attempt.board().is_some_and(|it| !it.tried().is_empty()),
            _ => self.series.round.last_persons_move().is_some(),
        }
    }

    pub fn phase(&self) -> Phase {
        match &self.mode {
            Mode::RealRound => self.series.phase(),
            &Mode::AfterMove(moves) => Phase::LookingBack(moves),
            Mode::BeforeMistake => self
                .moves_before_mistake()
                .map_or(self.series.phase(), Phase::LookingBack),
            Mode::Practice(round) if round.is_over() => Phase::PracticeOver,
            Mode::Practice(_) => Phase::Practice,
            Mode::Puzzle(attempt) => match attempt.stage {
                Stage::Composing => Phase::Composing,
                Stage::Trying(_) => Phase::Puzzle,
                Stage::Refuted(..) => Phase::Refuted,
                Stage::GoalReached(_) => Phase::Solved,
                Stage::Card(_) => Phase::Card,
            },
        }
    }

    pub fn next_round(&mut self) {
        self.series.next_round();
        self.round_began();
    }

    /// Goes on with the series of `change`, in place of any puzzle. After a swap of sides, what the
    /// coach has said of X and O no longer holds.
    pub fn apply(&mut self, change: Change) {
        self.series = change.series;
        if change.begins_a_round {
            self.round_began();
        } else if change.swaps_sides {
            self.real_round_changed();
        } else if self.attempt().is_some() {
            self.show_result();
        }
    }

    /// Goes on with another game, or a puzzle. The analysis stays on for a game, and not a puzzle.
    pub fn open(&mut self, activity: Activity) {
        match activity {
            Activity::Rounds(series) => {
                self.series = series;
                self.round_began();
            }
            Activity::Puzzles(number) => self.start_puzzle(number, false),
        }
    }

    /// Puts a fresh board for two friends in the place of the series. A puzzle stays on show.
    pub fn start_afresh(&mut self) {
        self.series = Series::new(Settings::TWO_FRIENDS, None, self.series.round.seed().next());
        if self.attempt().is_none() {
            self.round_began();
        }
    }

    /// The hint, once it may be shown whole. In a puzzle, the first request only gets its idea.
    pub fn hint(&self) -> Option<&Hint> {
        self.coach
            .hint()
            .filter(|_| self.attempt().is_none() || self.coach.is_hint_repeated)
    }

    pub(super) fn start_puzzle(&mut self, number: u32, is_touched: bool) {
        self.mode = Mode::Puzzle(Box::new(Attempt {
            number,
            stage: Stage::opening(Puzzle::listed(number)),
            is_touched,
        }));
        self.coach.end_analysis(Analysing::EveryRound);
        self.position_changed();
    }

    /// How many moves come before the mistake to retry, or all of them if the round had none.
    /// `None` until the review can tell.
    pub(super) fn moves_before_mistake(&self) -> Option<usize> {
        match self.coach.mistake_to_retry() {
            Some(mistake) => Some(mistake.moves_before),
            None => self.coach.review.is_complete().then(|| self.length()),
        }
    }

    /// How many moves the real round has.
    pub(super) fn length(&self) -> usize {
        self.series.round.game().moves().len()
    }

    /// Notes a new position, so that the engine's answers about the old one are dropped.
    pub(super) fn position_changed(&mut self) {
        self.revision += 1;
        self.coach.forget_position();
    }

    pub(super) fn real_round_changed(&mut self) {
        self.mode = Mode::RealRound;
        self.coach.forget_review();
        self.position_changed();
    }

    fn round_began(&mut self) {
        self.coach.end_analysis(Analysing::ThisRound);
        self.coach.proofs = Proofs::default();
        self.real_round_changed();
    }
}
