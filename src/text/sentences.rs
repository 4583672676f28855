//! Which sentences tell where a game stands, for both front ends and in any language.

use super::{Phrase, Text, Word, puzzles};
use crate::game::{Game, Player, Rules};
use crate::series::{Activity, Series};

/// With three marks each, the last moves before the limit are counted down.
const COUNTDOWN: usize = 10;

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
    let mut details = vec![format!("{}x{}", rules.columns(), rules.rows())];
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

pub fn countdown(text: &dyn Text, game: &Game) -> Option<String> {
    let left = game.rules().move_limit() - game.moves().len();
    let is_running = game.rules() == Rules::VANISHING && !game.status().is_over();
    (is_running && left <= COUNTDOWN).then(|| text.moves_left(left))
}
