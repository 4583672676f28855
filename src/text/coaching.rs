//! Which sentences the coach says.

use super::{Naming, Narrator, Phrase, Text};
use crate::engine::Verdict;
use crate::engine::coach::{Analysis, Fault, Hint, Impact, Mistake, Reason, Trap};
use crate::game::{Cell, Player, Status};

impl Narrator<'_> {
    /// The sentences that say what a move on the board does. A quiet move gets none.
    pub fn impact(self, impact: &Impact) -> Vec<String> {
        let threats = self
            .gaps(impact)
            .map(|gaps| self.text.threatens(impact.player, &gaps));
        self.deed(impact).into_iter().chain(threats).collect()
    }

    /// The sentences that say what a suggested move would do. Its threats are not there yet.
    pub fn prospect(self, impact: &Impact) -> Vec<String> {
        let threats = self
            .gaps(impact)
            .map(|gaps| self.text.would_threaten(impact.player, &gaps));
        self.deed(impact).into_iter().chain(threats).collect()
    }

    /// That a move wins, blocks or forks, if it does.
    fn deed(self, impact: &Impact) -> Option<String> {
        match (impact.blocks.first(), impact.is_fork()) {
            _ if !impact.wins.is_empty() => Some(self.text.reason(Reason::Wins).into()),
            (Some(blocked), forks) => Some(self.text.blocks(blocked.owner, forks)),
            (None, forks) => forks.then(|| self.phrase(Phrase::ItForks)),
        }
    }

    fn gaps(self, impact: &Impact) -> Option<String> {
        (!impact.threats.is_empty()).then(|| self.naming.all_of(self.text, &impact.gaps()))
    }

    /// "Hint: cell 5."
    pub fn suggestion(self, hint: &Hint) -> String {
        self.list(&self.phrase(Phrase::HintHeading), &[hint.impact.cell])
    }

    /// The move, what it does, where it leads, and what other moves would allow.
    pub fn hint(self, hint: &Hint) -> Vec<String> {
        let (impact, reason) = (&hint.impact, hint.reason);
        let mut sentences = vec![self.suggestion(hint)];
        let foresees = matches!(reason, Reason::StopsFork | Reason::CannotBlock);
        if impact.is_quiet() || foresees || reason == Reason::BlocksOneOfSeveral {
            sentences.push(self.text.reason(reason).into());
        }
        if reason != Reason::BlocksOneOfSeveral {
            sentences.extend(self.prospect(impact));
        }
        let verdict = hint.verdict.filter(|_| impact.wins.is_empty());
        if let Some((winner, moves)) = verdict.and_then(|verdict| verdict.winner(impact.player)) {
            sentences.push(self.text.will_win(winner, moves) + ".");
        }
        sentences.extend(hint.trap.iter().map(|trap| self.trap(trap)));
        sentences
    }

    /// Which moves lose, and what one of them would allow.
    pub fn trap(self, trap: &Trap) -> String {
        let Self { text, naming, .. } = self;
        let losing = match naming {
            _ if trap.losing.len() == 1 => return self.allowed(trap.example, &trap.punishment),
            _ if trap.spares_one_move => self.phrase(Phrase::AnyOtherLoses),
            // The losing cells are not listed by row and column, as nobody would read that list.
            Naming::RowAndColumn => self.phrase(Phrase::SomeLose),
            Naming::Number(_) | Naming::Digit => text.loses(&naming.any_of(text, &trap.losing)),
        };
        let after = text.after(trap.example, naming);
        let reply = text.winning_reply(&trap.punishment, naming);
        text.labelled(&losing, &format!("{after}, {reply}."))
    }

    /// A move that loses, with the `reply` that punishes it.
    pub fn allowed(self, played: Cell, reply: &Impact) -> String {
        let losing = self.text.loses(&self.cell(played));
        let reply = self.text.winning_reply(reply, self.naming);
        self.text.labelled(&losing, &reply) + "."
    }

    /// The reply that punishes a move that was just named.
    pub fn punishment(self, reply: &Impact) -> String {
        let reply = self.text.winning_reply(reply, self.naming);
        format!("{} {reply}.", self.phrase(Phrase::Then))
    }

    /// The reply that punishes a `mistake`, if one does.
    pub fn reply_to(self, mistake: &Mistake) -> Option<String> {
        let reply = mistake.punishment.as_ref()?;
        Some(match mistake.fault {
            // The reply is brief, so that it fits two lines with the doubt about the better try.
            Fault::NoWayOut => self.list(self.text.phrase(Phrase::WinningReply), &[reply.cell]),
            _ => self.punishment(reply),
        })
    }

    /// A mistake on the board, and what should have been played.
    pub fn mistake(self, mistake: &Mistake) -> [String; 2] {
        let (text, who) = (self.text, self.who(mistake.player));
        let fault = text.mistake(who, &self.cell(mistake.played), mistake.fault);
        let mut all = mistake.better.clone();
        all.sort_unstable();
        let better = match self.naming {
            Naming::Number(_) | Naming::Digit => self.naming.any_of(text, &all),
            Naming::RowAndColumn => self.cell(mistake.better[0]),
        };
        [fault, text.better_move(&better, mistake.instead)]
    }

    /// What to say of a finished round, once its review has ended without finding a mistake.
    pub fn flawless(self) -> Option<String> {
        let coach = self.session.coach();
        let review = coach.review().filter(|_| !coach.is_reviewing())?;
        let phrase = match self.game.status() {
            _ if !review.mistakes.is_empty() => return None,
            Status::Turn(_) => return None,
            // The loser may have missed a plain block, so this does not say that nobody erred.
            Status::Won(_) => Phrase::LostFromTheStart,
            Status::Draw if review.is_exact => Phrase::NoMistake,
            Status::Draw => Phrase::NoMistakeProved,
        };
        Some(self.phrase(phrase))
    }
}

/// What an analysis marks without proof, and what it leaves unmarked. The sentences name the player
/// `to_move` if one is given.
pub fn summary(text: &dyn Text, analysis: &Analysis, to_move: Option<Player>) -> Vec<String> {
    let mut sentences = Vec::new();
    if analysis.marks.values().any(Option::is_none) {
        sentences.push(text.labelled(&verdict_sign(None), text.phrase(Phrase::Unproved)) + ".");
    }
    sentences.extend(analysis.summary.map(|rest| text.summary(rest, to_move)));
    sentences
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

/// A verdict with its winner: "X wins in 3" or, for a small cell, "X3". A star is a mere guess.
pub fn verdict_label(
    text: &dyn Text,
    verdict: Option<Verdict>,
    to_move: Player,
    in_words: bool,
) -> String {
    match (verdict.map(|verdict| verdict.winner(to_move)), in_words) {
        (Some(Some((winner, moves))), true) => text.wins_in(winner, moves),
        (Some(Some((winner, Some(moves)))), false) => format!("{winner}{moves}"),
        (Some(Some((winner, None))), false) => format!("{winner}+"),
        (Some(None), true) => text.verdict(Verdict::Draw),
        _ => verdict_sign(verdict),
    }
}
