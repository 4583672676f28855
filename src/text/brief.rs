//! A whole game in a few words.

use super::{Phrase, Text, Word, puzzles};
use crate::engine::puzzle::Lesson;
use crate::game::{Player, Rules};
use crate::series::Activity;

/// A game at a glance: who plays and the score, then the board and how far the game is.
pub fn glance(text: &dyn Text, activity: &Activity) -> [String; 2] {
    let series = match activity {
        Activity::Rounds(series) => series,
        &Activity::Puzzles(number) => {
            let title = puzzles::title(text, Lesson::of(number)).into();
            return [puzzles::name(text, number), title];
        }
    };
    let (settings, score) = (series.settings(), series.score());
    let side = |player| format!("{} {}", text.label(settings.who(player)), score.of(player));
    let mut details = vec![size(settings.rules)];
    if settings.rules == Rules::VANISHING {
        details.push(text.rule(settings.rules));
    }
    if let Some(level) = settings.opponent {
        details.push(text.spellings(Word::Level(level))[0].into());
    }
    if series.round.is_over() && !series.is_match_under_way() {
        details.push(text.phrase(Phrase::Finished).into());
    } else if settings.wins.is_some() {
        details.push(text.match_length(settings.wins));
    }
    let sides = [Player::X, Player::O].map(side);
    [sides.join(", "), details.join(", ")]
}

/// Columns by rows.
pub fn size(rules: Rules) -> String {
    format!("{}x{}", rules.columns(), rules.rows())
}
