//! Which sentences the coach says, for both front ends and in any language.

use super::{Naming, Phrase, Text};
use crate::engine::Verdict;
use crate::engine::coach::{Analysis, Impact, Review, Trap};
use crate::game::{Cell, Game, Player, Status};

/// What a move does. Nothing for a quiet one.
pub fn impact(text: &dyn Text, naming: Naming, impact: &Impact) -> Vec<String> {
    let blocked = impact.blocks.first().map(|threat| threat.owner);
    let deed = match (blocked, impact.is_fork()) {
        _ if !impact.wins.is_empty() => Some(text.phrase(Phrase::ItWins).into()),
        (Some(owner), forks) => Some(text.blocks(owner, forks)),
        (None, forks) => forks.then(|| text.phrase(Phrase::ItForks).into()),
    };
    let gaps = impact.gaps();
    let threats =
        (!gaps.is_empty()).then(|| text.threatens(impact.player, &naming.all_of(text, &gaps)));
    deed.into_iter().chain(threats).collect()
}

/// The reply that punishes a mistake.
pub fn punishment(text: &dyn Text, naming: Naming, reply: &Impact) -> String {
    let reply = text.winning_reply(reply, naming);
    format!("{} {reply}.", text.phrase(Phrase::Then))
}

/// The same, where the board does not show the move that was `played`.
pub fn allowed(text: &dyn Text, naming: Naming, played: Cell, reply: &Impact) -> String {
    let losing = text.loses(&naming.cell(text, played));
    text.labelled(&losing, &[text.winning_reply(reply, naming)]) + "."
}

/// Which moves lose, and what one of them would allow.
pub fn trap(text: &dyn Text, naming: Naming, trap: &Trap) -> String {
    let losing = match naming {
        _ if trap.losing.len() == 1 => {
            return allowed(text, naming, trap.example, &trap.punishment);
        }
        _ if trap.spares_one_move => text.phrase(Phrase::AnyOtherLoses).into(),
        // Nobody would read through several rows and columns.
        Naming::RowAndColumn => text.phrase(Phrase::SomeLose).into(),
        Naming::Number(_) => text.loses(&naming.any_of(text, &trap.losing)),
    };
    let (after, example) = (
        text.phrase(Phrase::After),
        naming.all_of(text, &[trap.example]),
    );
    let reply = text.winning_reply(&trap.punishment, naming);
    text.labelled(&losing, &[format!("{after} {example}, {reply}.")])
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

/// What an analysis marks without proof, and what it leaves unmarked. The sentences name the `mover`
/// if one is given.
pub fn summary(text: &dyn Text, analysis: &Analysis, mover: Option<Player>) -> Vec<String> {
    let has_guesses = analysis.marks.values().any(Option::is_none);
    let guesses = has_guesses
        .then(|| text.labelled(&verdict_sign(None), &[text.phrase(Phrase::Unproved).into()]) + ".");
    guesses
        .into_iter()
        .chain(analysis.summary.map(|summary| text.summary(summary, mover)))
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
