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
        format!("{PROGRAM} {}", continuing(options).write())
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

/// Says which command opens the saved game.
pub fn way_back(options: &Options) -> String {
    advice(options, &continuing(options), Phrase::OpensTheLastGame)
}

/// Says which command reviews the saved game's finished round.
pub fn way_to_the_review(options: &Options) -> String {
    let reviewing = continuing(options).switch(Flag::Analyse, true);
    advice(options, &reviewing, Phrase::ReviewsTheRound)
}

/// Says which command starts another kind of `game`.
pub fn way_to(options: &Options, game: Arguments, purpose: Phrase) -> String {
    let game = in_the_same_mode(options, game).with(Flag::Lang, options.chosen_lang);
    advice(options, &game, purpose)
}

/// Says which command lists the options.
pub fn way_to_the_options(options: &Options) -> String {
    let help = Arguments::default().switch(Flag::Help, true);
    let help = help.with(Flag::Lang, options.chosen_lang);
    advice(options, &help, Phrase::ListsTheOptions)
}

fn advice(options: &Options, arguments: &Arguments, purpose: Phrase) -> String {
    let purpose = options.lang.text().phrase(purpose);
    format!("{PROGRAM} {} {purpose}", arguments.write())
}

fn continuing(options: &Options) -> Arguments {
    in_the_same_mode(options, Arguments::default().switch(Flag::Continue, true))
}

/// Adds the run's own flags for line mode. Without them a command would open the full screen,
/// which a blind player cannot use.
fn in_the_same_mode(options: &Options, arguments: Arguments) -> Arguments {
    let ask = options.ask.unless_default();
    arguments
        .switch(
            Flag::Plain,
            options.plain && !options.words && ask.is_none(),
        )
        .switch(Flag::Words, options.words)
        .with(Flag::Ask, ask)
}
