//! What a filled-in set-up would do to a series.
//!
//! The question is worded from a [`Plan`], and its answer applies one of the plan's changes. So the
//! guess at who is who is made once, and the players get what they have read.

use std::iter::zip;

use super::name::{Name, folded};
use super::score::Score;
use super::series::Series;
use super::settings::Settings;
use crate::game::Player;

pub struct Plan {
    /// Who starts, or `None` for a toss.
    pub starter: Option<Player>,
    pub change: Change,
    /// What the change would put an end to. The players are asked, unless that is nothing.
    pub at_stake: AtStake,
    /// The other way to read new names, where it loses nothing: that the same players go on.
    pub correction: Option<Change>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtStake {
    Nothing,
    Round,
    Match(Score),
}

/// A series to go on with, and how it follows from the old one.
#[derive(Clone)]
pub struct Change {
    pub series: Series,
    /// Whether this is another game, so that the old one stays among the saved games.
    pub leaves_the_game: bool,
    pub begins_a_round: bool,
    pub swaps_sides: bool,
}

#[derive(Clone, Copy)]
pub enum Starter {
    /// The same person as before, whatever their mark.
    Unchanged,
    /// This mark, or `None` for a toss.
    Chosen(Option<Player>),
}

impl Plan {
    pub fn new(old: &Series, settings: &Settings, starter: Starter) -> Self {
        let in_place = Change::in_place(old, settings);
        let starter = match starter {
            Starter::Unchanged => in_place.series.starter(),
            Starter::Chosen(starter) => starter,
        };
        let has_new_starter = starter != in_place.series.starter();
        let same_players = if needs_a_new_match(old, settings, has_new_starter) {
            in_place.new_match(starter, old.has_progress())
        } else if has_new_starter {
            in_place.new_round(starter, in_place.series.score())
        } else {
            in_place.clone()
        };
        let at_stake = same_players.puts_an_end_to(old);
        if !has_new_players(old, settings) {
            return Self {
                starter,
                change: same_players,
                at_stake,
                correction: None,
            };
        }
        let ends_redo = same_players.begins_a_round && old.round.can_redo();
        Self {
            starter,
            change: in_place.new_match(starter, true),
            at_stake: AtStake::Match(old.score()),
            correction: (at_stake == AtStake::Nothing && !ends_redo).then_some(same_players),
        }
    }
}

impl Change {
    /// The `old` series with new `settings`. Points, moves and turn follow a name that crosses.
    fn in_place(old: &Series, settings: &Settings) -> Self {
        let (mut series, swaps_sides) = (old.clone(), names_cross(&old.settings, settings));
        if swaps_sides {
            series.earlier_rounds.wins.reverse();
            series.round.swap_sides();
        }
        series.settings = settings.clone();
        series.is_touched |= *settings != old.settings;
        Self {
            series,
            leaves_the_game: false,
            begins_a_round: false,
            swaps_sides,
        }
    }

    fn new_round(&self, starter: Option<Player>, score: Score) -> Self {
        let mut change = self.clone();
        change.series.begin_round(starter, score);
        change.series.is_touched = true;
        change.begins_a_round = true;
        change
    }

    fn new_match(&self, starter: Option<Player>, leaves_the_game: bool) -> Self {
        Self {
            leaves_the_game,
            ..self.new_round(starter, Score::default())
        }
    }

    fn puts_an_end_to(&self, old: &Series) -> AtStake {
        let is_a_match = old.settings.wins.is_some() || old.score() != Score::default();
        if self.leaves_the_game && is_a_match {
            AtStake::Match(old.score())
        } else if self.begins_a_round && old.round.is_under_way() {
            AtStake::Round
        } else {
            AtStake::Nothing
        }
    }
}

/// Whether even the same players start from zero: with another board or opponent, a new goal that
/// is already reached, or a new starter once the match is won. A higher goal reopens a won match.
fn needs_a_new_match(old: &Series, settings: &Settings, has_new_starter: bool) -> bool {
    let has_new_goal = settings.wins != old.settings.wins;
    let is_won = old.score().champion(settings.wins).is_some();
    old.settings.is_another_game(settings) || is_won && (has_new_goal || has_new_starter)
}

/// Whether a name has gone from a game with a score or a move, even one that waits for redo. Other
/// people may have sat down, and must not inherit those.
fn has_new_players(old: &Series, settings: &Settings) -> bool {
    let mut names = zip(&old.settings.names, &settings.names);
    let loses_a_name = names.any(|(before, now)| before.is_some() && before != now);
    loses_a_name && (old.has_progress() || old.round.can_redo())
}

/// Whether two friends change marks: the `new` names match the `old` better crossed than side by
/// side. So one name that crosses is enough, and one that stands on both sides tells nothing.
fn names_cross(old: &Settings, new: &Settings) -> bool {
    let likeness = |old: &Option<Name>, new: &Option<Name>| match (old, new) {
        (Some(old), Some(new)) if old == new => 2,
        (Some(old), Some(new)) if folded(old.as_str()) == folded(new.as_str()) => 1,
        _ => 0,
    };
    let ([x, o], [new_x, new_o]) = (&old.names, &new.names);
    let is_between_friends = old.opponent.is_none() && new.opponent.is_none();
    is_between_friends
        && likeness(x, new_o) + likeness(o, new_x) > likeness(x, new_x) + likeness(o, new_o)
}
