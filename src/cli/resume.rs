//! The shell commands that the game offers, above all the one that takes a game up again.

use super::arguments::{Arguments, quoted};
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
        continuing(options)
    } else {
        command(options, activity)
    };
    unfinished.then(|| format!("{heading}\n{command}"))
}

/// The run's options, then the game's [`record`].
pub fn command(options: &Options, activity: &Activity) -> String {
    let arguments = record::write(options.write(), activity, Unnamed::in_words(options.lang));
    format!("{} {}", quoted(&options.program), arguments.write())
}

/// Says that the game is saved, and which command opens it.
pub fn saved_notice(options: &Options) -> String {
    let text = options.lang.text();
    let (saved, opens) = (
        text.phrase(Phrase::ItIsSaved),
        text.phrase(Phrase::OpensTheLastGame),
    );
    format!("{saved} {} {opens}", continuing(options))
}

/// Says which command opens the puzzles.
pub fn way_to_the_puzzles(options: &Options) -> String {
    let first = in_the_same_mode(options, Arguments::default().with(Flag::Puzzle, Some(1)));
    let opens = options.lang.text().phrase(Phrase::OpensThePuzzles);
    format!("{first} {opens}")
}

fn continuing(options: &Options) -> String {
    in_the_same_mode(options, Arguments::default().switch(Flag::Continue, true))
}

/// A short command that ends in the run's own flags for line mode. Without them it would open the
/// full screen, which a blind player cannot use.
fn in_the_same_mode(options: &Options, arguments: Arguments) -> String {
    let ask = options.ask.unless_default();
    let arguments = arguments
        .switch(
            Flag::Plain,
            options.plain && !options.words && ask.is_none(),
        )
        .switch(Flag::Words, options.words)
        .with(Flag::Ask, ask);
    format!("{PROGRAM} {}", arguments.write())
}
