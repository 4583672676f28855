//! Round after round: the settings, the starter and the score. This is what is saved.

use super::notice::Notice;
use super::round::Round;
use super::score::Score;
use super::seed::Seed;
use super::settings::Settings;
use crate::game::Player;

#[derive(Clone, Debug)]
pub struct Series {
    settings: Settings,
    /// The score without the round on the board, so that undoing a win cannot miscount.
    pub earlier_rounds: Score,
    pub round: Round,
}

/// What a change of settings would put an end to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Round,
    Score(Score),
    RoundAndScore(Score),
}

impl Series {
    /// A first round, started by `first` or else by the winner of a toss.
    pub fn new(settings: Settings, first: Option<Player>, seed: Seed) -> Self {
        Self {
            round: Round::new(&settings, first, seed),
            settings,
            earlier_rounds: Score::default(),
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

    pub fn is_match_under_way(&self) -> bool {
        self.settings.wins.is_some()
            && self.score() != Score::default()
            && self.champion().is_none()
    }

    /// Who starts the round on the board or, once that is over, the next. `None` just after a toss.
    pub fn starter(&self) -> Option<Player> {
        let first = self.round.game().first();
        match self.round.notice() {
            Notice::WonToss(_) => None,
            _ if self.round.is_over() => Some(first.opponent()),
            _ => Some(first),
        }
    }

    /// Clears the board for the other player to start. After a match, clears the score too.
    pub fn next_round(&mut self) {
        self.begin_round(
            Some(self.round.game().first().opponent()),
            self.carried_score(),
        );
    }

    /// What [`change`](Self::change) would put an end to, if anything.
    pub fn stakes(&self, settings: &Settings, starter: Option<Player>) -> Option<Stakes> {
        let score = self.score();
        let drops_score = self.restart_score(settings, starter)? != score;
        match (self.round.is_under_way(), drops_score) {
            (true, true) => Some(Stakes::RoundAndScore(score)),
            (true, false) => Some(Stakes::Round),
            (false, true) => Some(Stakes::Score(score)),
            (false, false) => None,
        }
    }

    /// Takes up `settings` and `starter`, and tells whether they called for a new round.
    pub fn change(&mut self, settings: Settings, starter: Option<Player>) -> bool {
        let restart = self.restart_score(&settings, starter);
        self.settings = settings;
        restart
            .map(|score| self.begin_round(starter, score))
            .is_some()
    }

    /// The score to start a new round from, if a change calls for one. Another board or opponent,
    /// or a goal that is already reached, calls for a new match.
    fn restart_score(&self, settings: &Settings, starter: Option<Player>) -> Option<Score> {
        let now = &self.settings;
        let has_new_goal = settings.wins != now.wins;
        let is_reached = has_new_goal && self.score().champion(settings.wins).is_some();
        if (settings.rules, settings.opponent) != (now.rules, now.opponent) || is_reached {
            return Some(Score::default());
        }
        // A higher goal carries a finished match on.
        let score = if has_new_goal {
            self.score()
        } else {
            self.carried_score()
        };
        (starter != self.starter()).then_some(score)
    }

    /// The score that the next round starts from.
    fn carried_score(&self) -> Score {
        self.champion().map_or(self.score(), |_| Score::default())
    }

    fn begin_round(&mut self, starter: Option<Player>, score: Score) {
        self.round = Round::new(&self.settings, starter, self.round.seed().next());
        self.earlier_rounds = score;
    }
}
