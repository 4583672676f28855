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
    settings: Settings,
    /// The score without the round on the board, so that undoing a win cannot miscount.
    pub earlier_rounds: Score,
    pub round: Round,
    /// Whether a person has played or changed a setting since the launch.
    pub is_touched: bool,
}

/// What a change of settings would put an end to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Round,
    /// The match gives way to a new one, and stays among the saved games.
    Match(Score),
    /// The same, but only because of a new name. If that mends a typo, the match can go on.
    Players(Score),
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
    pub fn starter(&self) -> Option<Player> {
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
        self.begin_round(Some(starter), self.carried_score());
    }

    /// What [`change`](Self::change) would put an end to, if anything.
    pub fn stakes(&self, settings: &Settings, starter: Option<Player>) -> Option<Stakes> {
        let score = self.score();
        if self.has_new_players(settings) {
            let mut renamed = self.clone();
            renamed.rename(settings);
            return Some(match renamed.stakes(settings, starter) {
                None => Stakes::Players(score),
                Some(_) => Stakes::Match(score),
            });
        }
        let drops_score = self.restart_score(settings, starter)? != score;
        let leaves_match = self.settings.wins.is_some() && self.settings.is_another_game(settings);
        if drops_score || leaves_match && self.has_progress() {
            Some(Stakes::Match(score))
        } else {
            self.round.is_under_way().then_some(Stakes::Round)
        }
    }

    /// Whether [`change`](Self::change) would put another game in the place of this one.
    pub fn gives_way_to(&self, settings: &Settings, starter: Option<Player>) -> bool {
        self.stakes(settings, starter)
            .is_some_and(|stakes| stakes != Stakes::Round)
            || self.has_progress() && self.settings.is_another_game(settings)
    }

    /// Takes up `settings` and `starter`, and tells whether they called for a new round.
    pub fn change(&mut self, settings: Settings, starter: Option<Player>) -> bool {
        let restart = self.restart_score(&settings, starter);
        self.is_touched |= restart.is_some() || settings != self.settings;
        self.settings = settings;
        if let Some(score) = restart {
            self.begin_round(starter, score);
        }
        restart.is_some()
    }

    /// Gives the same players the names in `settings`, and tells whether they have changed sides.
    /// The score, the moves and the turn stay with the person, whatever the mark.
    pub fn rename(&mut self, settings: &Settings) -> bool {
        let swaps_sides = self.settings.swaps_sides_in(settings);
        if swaps_sides {
            self.earlier_rounds.wins.reverse();
            self.round.swap_sides();
        }
        self.is_touched |= settings.names != self.settings.names;
        self.settings.names.clone_from(&settings.names);
        swaps_sides
    }

    /// Whether `settings` would hand one person's score or moves to another, undone moves included.
    pub(super) fn has_new_players(&self, settings: &Settings) -> bool {
        (self.has_progress() || self.round.can_redo()) && self.settings.loses_a_name_in(settings)
    }

    /// The score to start a new round from, if a change calls for one. Another board, opponent or
    /// player, or a goal that is already reached, calls for a new match.
    fn restart_score(&self, settings: &Settings, starter: Option<Player>) -> Option<Score> {
        let has_new_goal = settings.wins != self.settings.wins;
        let is_reached = has_new_goal && self.score().champion(settings.wins).is_some();
        if self.settings.is_another_game(settings) || self.has_new_players(settings) || is_reached {
            return Some(Score::default());
        }
        // Raising the wins needed reopens a finished match, so its score is kept.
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
