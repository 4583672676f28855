//! Round after round: the settings, the starter and the score. This is what is saved.

use super::notice::Notice;
use super::phase::Phase;
use super::round::Round;
use super::score::Score;
use super::seed::Seed;
use super::settings::Settings;
use crate::game::Player;

#[derive(Clone, Debug)]
pub struct Series {
    pub(super) settings: Settings,
    /// The score without the round on the board, so that undoing a win cannot miscount.
    pub earlier_rounds: Score,
    pub round: Round,
    /// Whether a person has played or changed a setting since the launch.
    pub is_touched: bool,
}

impl Series {
    /// A first round, started by `first` or else by the winner of a toss.
    pub fn new(settings: Settings, first: Option<Player>, seed: Seed) -> Self {
        Self {
            round: Round::new(&settings, first, seed),
            settings,
            earlier_rounds: Score::default(),
            is_touched: false,
        }
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn score(&self) -> Score {
        self.earlier_rounds.with(self.round.game().status())
    }

    /// The winner of the match, once there is one.
    pub fn champion(&self) -> Option<Player> {
        self.score().champion(self.settings.wins)
    }

    /// The phase of the real round, whatever the players have turned to.
    pub fn phase(&self) -> Phase {
        match self.champion() {
            Some(_) => Phase::Finale,
            None if self.round.is_over() => Phase::Result,
            None => Phase::Playing,
        }
    }

    /// Whether there is a person's move or a score, which a fresh start would not bring back.
    pub fn has_progress(&self) -> bool {
        self.round.last_persons_move().is_some() || self.score() != Score::default()
    }

    pub fn is_match_under_way(&self) -> bool {
        self.settings.wins.is_some()
            && self.score() != Score::default()
            && self.champion().is_none()
    }

    /// Who starts the round on the board or, once it is over, the next. `None` just after a toss.
    pub(super) fn starter(&self) -> Option<Player> {
        let first = self.round.game().first();
        match self.round.notice() {
            Notice::WonToss(_) => None,
            _ if self.round.is_over() => Some(first.opponent()),
            _ => Some(first),
        }
    }

    /// Clears the board for the other player to start. After a match, this starts a new one,
    /// which nobody has touched yet.
    pub fn next_round(&mut self) {
        self.is_touched |= self.round.last_persons_move().is_some();
        self.is_touched &= self.champion().is_none();
        let starter = self.round.game().first().opponent();
        let score = self.champion().map_or(self.score(), |_| Score::default());
        self.begin_round(Some(starter), score);
    }

    pub(super) fn begin_round(&mut self, starter: Option<Player>, score: Score) {
        self.round = Round::new(&self.settings, starter, self.round.seed().next());
        self.earlier_rounds = score;
    }
}
