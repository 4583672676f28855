//! From the command line to a game that is ready to play.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::cli::{Arguments, Flag, Misuse, Options, PROGRAM, help, record};
use crate::saved::{self, SavedGame, Unloadable};
use crate::series::Session;
use crate::text::{Complaint, Lang};

/// What the machine provides, where the command line names nothing.
pub struct Environment {
    pub locale: Lang,
    pub fresh_seed: u64,
    pub saved_file: Option<PathBuf>,
}

/// What the command line asks for.
pub enum Request {
    Print(String),
    Play(Box<Launch>),
}

pub struct Launch {
    pub options: Options,
    pub session: Session,
    /// The saved game, to offer where the command line describes none.
    pub offer: Option<SavedGame>,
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

    let mut options = Options::read(&arguments, program, lang).map_err(refuse)?;
    if arguments.has(Flag::Help) {
        return Ok(Request::Print(help::page(text)));
    }
    if arguments.has(Flag::Version) {
        return Ok(Request::Print(format!(
            "{PROGRAM} {}",
            env!("CARGO_PKG_VERSION")
        )));
    }
    let describing = arguments.flags().find(|flag| flag.describes_the_game());
    let load = || load(environment, chosen_lang);
    let (series, offer) = match (arguments.has(Flag::Continue), describing) {
        (true, Some(flag)) => return Err(refuse(Misuse::Of(flag, Complaint::ChangesSavedGame))),
        (true, None) => {
            let saved = load().map_err(|cause| nothing_to_continue(&cause, environment, lang))?;
            options.lang = saved.lang;
            (saved.series, None)
        }
        (false, _) => (
            record::read(
                &arguments,
                record::Unnamed::in_words(lang),
                environment.fresh_seed,
            )
            .map_err(refuse)?,
            // Only the full screen makes the offer.
            (describing.is_none() && !options.plain)
                .then(load)
                .and_then(Result::ok),
        ),
    };
    let mut session = Session::new(series);
    if arguments.has(Flag::Analyse) {
        session.toggle_analysis();
    }
    Ok(Request::Play(Box::new(Launch {
        options,
        session,
        offer,
    })))
}

/// The saved game, in its own language unless another is chosen.
fn load(environment: &Environment, chosen_lang: Option<Lang>) -> Result<SavedGame, Unloadable> {
    let file = environment.saved_file.as_ref().ok_or(Unloadable::Missing)?;
    let saved = saved::load(file, environment.fresh_seed)?;
    Ok(SavedGame {
        lang: chosen_lang.unwrap_or(saved.lang),
        ..saved
    })
}

fn nothing_to_continue(cause: &Unloadable, environment: &Environment, lang: Lang) -> Failure {
    let cause = cause.sentence(lang.text());
    Failure::NothingToContinue(match &environment.saved_file {
        Some(file) => format!("{}: {cause}", file.to_string_lossy().escape_debug()),
        None => cause,
    })
}

fn printable_program(called: Option<OsString>) -> String {
    called
        .and_then(|called| called.into_string().ok())
        .filter(|called| !called.contains(char::is_control))
        .unwrap_or_else(|| PROGRAM.into())
}
