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
    /// Whether the change would put an end to a round or a match, so that the players are asked.
    pub needs_a_yes: bool,
    /// The score of the match that the change would put an end to.
    pub match_at_stake: Option<Score>,
    /// The other way to read new names, where it loses nothing: that the same players go on.
    pub correction: Option<Change>,
}

/// A series to go on with, and how it follows from the old one.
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
        let (mut kept, swaps_sides) = (old.clone(), names_cross(&old.settings, settings));
        if swaps_sides {
            kept.earlier_rounds.wins.reverse();
            kept.round.swap_sides();
        }
        let starter = match starter {
            Starter::Unchanged => kept.starter(),
            Starter::Chosen(starter) => starter,
        };
        let change = |restart: Option<Score>, leaves_the_game| {
            let mut series = kept.clone();
            series.settings = settings.clone();
            series.is_touched |= restart.is_some() || *settings != old.settings;
            if let Some(score) = restart {
                series.begin_round(starter, score);
            }
            Change {
                series,
                leaves_the_game,
                begins_a_round: restart.is_some(),
                swaps_sides,
            }
        };

        let restart = restart_score(&kept, settings, starter);
        let drops_the_score = restart.is_some_and(|score| score != kept.score());
        let is_another_game = old.has_progress() && old.settings.is_another_game(settings);
        let ends_the_match = drops_the_score || is_another_game && old.settings.wins.is_some();
        let ends_the_round = restart.is_some() && old.round.is_under_way();
        let mut names = zip(&old.settings.names, &settings.names);
        let loses_a_name = names.any(|(before, now)| before.is_some() && before != now);
        // New players must not inherit a score or a move, not even one that waits for redo.
        let has_new_players = loses_a_name && (old.has_progress() || old.round.can_redo());

        let same_players = change(restart, drops_the_score || is_another_game);
        let (change, correction) = if has_new_players {
            let new_match = change(Some(Score::default()), true);
            let ends_redo = restart.is_some() && old.round.can_redo();
            let loses_nothing = !(ends_the_match || ends_the_round || ends_redo);
            (new_match, loses_nothing.then_some(same_players))
        } else {
            (same_players, None)
        };
        Self {
            starter,
            change,
            needs_a_yes: has_new_players || ends_the_match || ends_the_round,
            match_at_stake: (has_new_players || ends_the_match).then(|| old.score()),
            correction,
        }
    }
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

/// The score that the same players start a new round from, if `settings` or `starter` call for one.
/// Another board or opponent, or a goal that is already reached, calls for a new match.
fn restart_score(series: &Series, settings: &Settings, starter: Option<Player>) -> Option<Score> {
    let has_new_goal = settings.wins != series.settings.wins;
    let is_reached = has_new_goal && series.score().champion(settings.wins).is_some();
    if series.settings.is_another_game(settings) || is_reached {
        return Some(Score::default());
    }
    // Raising the wins needed reopens a finished match, so its score is kept.
    let score = if has_new_goal {
        series.score()
    } else {
        series.carried_score()
    };
    (starter != series.starter()).then_some(score)
}
