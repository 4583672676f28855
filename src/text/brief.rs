//! A whole game in a few words.

use super::{Phrase, Text, Word, puzzles};
use crate::game::{Player, Rules};
use crate::series::{Activity, Series};

/// Announces the winner of the match, once there is one.
pub fn match_result(text: &dyn Text, series: &Series) -> Option<String> {
    let (winner, score) = (series.champion()?, series.score());
    Some(text.champion(
        series.settings().who(winner),
        score.of(winner),
        score.of(winner.opponent()),
    ))
}

/// A game at a glance: who plays and the score, then the board and how far the game is.
pub fn glance(text: &dyn Text, activity: &Activity) -> [String; 2] {
    let series = match activity {
        Activity::Rounds(series) => series,
        &Activity::Puzzles(number) => {
            return [
                puzzles::name(text, number),
                puzzles::title(text, number).into(),
            ];
        }
    };
    let (settings, score) = (series.settings(), series.score());
    let side = |player| format!("{} {}", text.label(settings.who(player)), score.of(player));
    let rules = settings.rules;
    let mut details = vec![size(rules)];
    details.extend((rules == Rules::VANISHING).then(|| text.rule(rules)));
    details.extend(
        settings
            .opponent
            .map(|level| text.spellings(Word::Level(level))[0].into()),
    );
    if series.round.is_over() && !series.is_match_under_way() {
        details.push(text.phrase(Phrase::Finished).into());
    } else if settings.wins.is_some() {
        details.push(text.match_length(settings.wins));
    }
    [
        [Player::X, Player::O].map(side).join(", "),
        details.join(", "),
    ]
}

/// Columns by rows.
pub fn size(rules: Rules) -> String {
    format!("{}x{}", rules.columns(), rules.rows())
}
