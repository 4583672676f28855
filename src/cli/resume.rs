//! The shell command that takes a game up again: its options, then its [`record`].

use super::arguments::quoted;
use super::options::Options;
use super::record::{self, Unnamed};
use super::{Flag, PROGRAM};
use crate::play::Activity;
use crate::text::Phrase;

/// The resume command under its heading, or `None` if nothing is left to resume.
///
/// PowerShell and cmd do not take POSIX quotes, so there a saved game is offered `by_continue`.
pub fn offer(options: &Options, activity: &Activity, by_continue: bool) -> Option<String> {
    let heading = options.lang.text().phrase(Phrase::ToResume);
    let unfinished = match activity {
        Activity::Rounds(series) => series.round.is_under_way() || series.is_match_under_way(),
        Activity::Puzzles(_) => true,
    };
    let command = if by_continue {
        format!("{PROGRAM} {}", Flag::Continue)
    } else {
        command(options, activity)
    };
    unfinished.then(|| format!("{heading}\n{command}"))
}

pub fn command(options: &Options, activity: &Activity) -> String {
    let arguments = record::write(options.write(), activity, Unnamed::in_words(options.lang));
    format!("{} {}", quoted(&options.program), arguments.write())
}
