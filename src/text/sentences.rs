//! Which sentence fits a situation, for both front ends and in any language.

use super::Naming;
use super::{Phrase, Text, Word};
use crate::engine::Verdict;
use crate::engine::coach::{Analysis, Mistake, Review};
use crate::game::{Game, Player, Rules, Status};
use crate::series::Series;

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
pub fn glance(text: &dyn Text, series: &Series) -> [String; 2] {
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

/// What should have been played.
pub fn better_move(text: &dyn Text, naming: Naming, mistake: &Mistake) -> String {
    text.better_move(&naming.cell(text, mistake.better[0]), mistake.instead)
}

/// What to say of a round in which the review found no mistake. Nothing if it found one.
pub fn flawless(text: &dyn Text, review: &Review, game: &Game) -> Vec<String> {
    let phrases: &[Phrase] = match game.status() {
        _ if !review.mistakes.is_empty() => &[],
        Status::Won(_) => &[Phrase::NoMistake, Phrase::LostFromTheStart],
        _ if review.is_exact => &[Phrase::NoMistake],
        _ => &[Phrase::NoMistakeProved],
    };
    phrases
        .iter()
        .map(|&phrase| text.phrase(phrase).into())
        .collect()
}

/// What an analysis marks without proof, and what it leaves unmarked.
pub fn summary(text: &dyn Text, analysis: &Analysis) -> Vec<String> {
    let has_guesses = analysis.marks.values().any(Option::is_none);
    let guesses = has_guesses
        .then(|| text.labelled(&verdict_sign(None), &[text.phrase(Phrase::Unproved).into()]) + ".");
    guesses
        .into_iter()
        .chain(analysis.summary.map(|summary| text.summary(summary)))
        .collect()
}

/// A verdict in at most three characters, which [`Phrase::Legend`] explains, or a star for none.
pub fn verdict_sign(verdict: Option<Verdict>) -> String {
    let count = |moves: Option<u8>| moves.map(|moves| moves.to_string()).unwrap_or_default();
    match verdict {
        Some(Verdict::Win(moves)) => format!("+{}", count(moves)),
        Some(Verdict::Draw) => "=".into(),
        Some(Verdict::Loss(moves)) => format!("-{}", count(moves)),
        None => "*".into(),
    }
}

/// A verdict in a cell that has room for words.
pub fn verdict_words(text: &dyn Text, verdict: Option<Verdict>) -> String {
    verdict.map_or_else(|| verdict_sign(None), |verdict| text.verdict(verdict))
}
