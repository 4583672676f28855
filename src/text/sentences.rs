//! Which sentences tell where a game stands, for both front ends and in any language.

use super::{Naming, Phrase, Text, Word, puzzles};
use crate::game::{Game, Player, Rules};
use crate::series::{Activity, Refusal, Series};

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

/// Why a command changed nothing, a sentence a line.
pub fn refusal(text: &dyn Text, naming: Naming, game: &Game, refusal: Refusal) -> Vec<String> {
    let is_fading = |cell| game.at(cell).and_then(|owner| game.next_to_vanish(owner)) == Some(cell);
    let still_there = matches!(refusal, Refusal::Taken(cell) if is_fading(cell));
    let why = still_there.then(|| text.phrase(Phrase::StillThere).into());
    [text.refusal(refusal, naming)]
        .into_iter()
        .chain(why)
        .collect()
}

pub fn countdown(text: &dyn Text, game: &Game) -> Option<String> {
    let left = game.rules().move_limit() - game.moves().len();
    let is_running = game.rules() == Rules::VANISHING && !game.status().is_over();
    (is_running && left <= COUNTDOWN).then(|| text.moves_left(left))
}
