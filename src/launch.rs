//! From the command line to a game that is ready to play.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::cli::record::{self, Unnamed};
use crate::cli::{Arguments, Flag, Misuse, Options, PROGRAM, help};
use crate::keeper::Keeper;
use crate::play::{Activity, Command, Seed};
use crate::saved::{SavedGame, Saver, Shelf, Unloadable};
use crate::text::{Complaint, Lang, printable};

/// What the machine provides, where the command line names nothing.
pub struct Environment {
    pub locale: Lang,
    pub fresh_seed: u64,
    pub saved_games: Option<PathBuf>,
    /// Whether both the input and the output are a terminal.
    pub is_terminal: bool,
}

/// What the command line asks for.
pub enum Request {
    Print(String),
    Play(Box<Keeper>),
}

/// Why there is no game, in a whole sentence that is safe to print.
#[derive(Debug)]
pub enum Failure {
    BadArguments(String),
    NothingToContinue(String),
}

pub fn parse(
    words: impl IntoIterator<Item = impl Into<OsString>>,
    environment: &Environment,
) -> Result<Request, Failure> {
    let mut words = words.into_iter().map(Into::into);
    let program = printable_program(words.next());
    let (arguments, misuse) = Arguments::read(words);
    let chosen_lang = arguments.get(Flag::Lang).ok().flatten();
    let lang = chosen_lang.unwrap_or(environment.locale);
    let text = lang.text();
    let refuse = |misuse: Misuse| Failure::BadArguments(misuse.sentence(text));
    misuse.map_or(Ok(()), Err).map_err(refuse)?;

    let options = Options::read(&arguments, program, lang).map_err(refuse)?;
    if arguments.has(Flag::Help) {
        return Ok(Request::Print(help::page(text)));
    }
    if arguments.has(Flag::Version) {
        let version = env!("CARGO_PKG_VERSION");
        return Ok(Request::Print(format!("{PROGRAM} {version}")));
    }
    let describing = arguments.flags().find(|flag| flag.describes_the_game());
    let shelf = Shelf::new(environment.saved_games.clone(), environment.fresh_seed);
    let saver = Saver::new(shelf.clone(), environment.is_terminal, lang);
    if let (true, Some(flag)) = (arguments.has(Flag::Continue), describing) {
        return Err(refuse(Misuse::Of(flag, Complaint::ChangesSavedGame)));
    }
    let described = record::read(&arguments, Unnamed::in_words(lang), environment.fresh_seed);
    let (described, seed) = (
        described.map_err(refuse)?,
        Seed::Fresh(environment.fresh_seed),
    );
    let continued = if arguments.has(Flag::Continue) {
        Some(
            shelf
                .latest()
                .map_err(|why| nothing_to_continue(why, lang))?,
        )
    } else if arguments.has(Flag::Moves) && environment.is_terminal {
        resumed(&shelf, &described, lang)
    } else {
        None
    };
    let mut keeper = match continued {
        Some(game) => Keeper::continuing(options, saver, &game, seed),
        None => Keeper::new(options, saver, described, seed),
    };
    if arguments.has(Flag::Analyse) {
        keeper
            .obey(Command::ToggleAnalysis)
            .expect("the analysis is never refused");
    }
    Ok(Request::Play(Box::new(keeper)))
}

/// The saved game that a pasted resume command has `described`, so that no second copy is made.
fn resumed(shelf: &Shelf, described: &Activity, lang: Lang) -> Option<SavedGame> {
    let as_options =
        |activity: &_| record::write(Arguments::default(), activity, Unnamed::in_words(lang));
    let wanted = as_options(described);
    let mut game = shelf
        .games()
        .find(|game| as_options(&game.activity) == wanted)?;
    game.lang = lang;
    Some(game)
}

fn nothing_to_continue((path, cause): (Option<PathBuf>, Unloadable), lang: Lang) -> Failure {
    let cause = cause.sentence(lang.text());
    Failure::NothingToContinue(match path {
        Some(file) => format!("{}: {cause}", printable(&file.to_string_lossy())),
        None => cause,
    })
}

fn printable_program(called: Option<OsString>) -> String {
    called
        .and_then(|called| called.into_string().ok())
        .filter(|called| !called.contains(char::is_control))
        .unwrap_or_else(|| PROGRAM.into())
}
