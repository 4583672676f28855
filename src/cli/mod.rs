//! From the command line to a game that is ready to play.

mod help;
mod locale;

use std::ffi::OsString;

use crate::notation::{Arguments, record, resume};
use crate::options::Options;
use crate::series::Series;
use crate::text::{Flag, Lang, Misuse};
pub use locale::system_lang;

const PROGRAM: &str = env!("CARGO_PKG_NAME");

/// What the command line asks for.
pub enum Request {
    Print(String),
    Play(Options, Box<Series>),
}

/// Reads a command line, with the language and seed to use where it names none.
/// An error is a whole sentence, safe to print.
pub fn parse(
    words: impl IntoIterator<Item = impl Into<OsString>>,
    locale: Lang,
    fresh_seed: u64,
) -> Result<Request, String> {
    let mut words = words.into_iter().map(Into::into);
    let program = printable_program(words.next());
    let (arguments, misuse) = Arguments::read(words);
    let lang = arguments.get(Flag::Lang).ok().flatten().unwrap_or(locale);
    match misuse {
        Some(misuse) => Err(misuse),
        None => request(&arguments, program, lang, fresh_seed),
    }
    .map_err(|misuse| lang.text().misuse(&misuse))
}

fn request(
    arguments: &Arguments,
    program: String,
    lang: Lang,
    fresh_seed: u64,
) -> Result<Request, Misuse> {
    let options = resume::read_options(arguments, program, lang)?;
    Ok(if arguments.has(Flag::Help) {
        Request::Print(help::page(lang.text()))
    } else if arguments.has(Flag::Version) {
        Request::Print(format!("{PROGRAM} {}", env!("CARGO_PKG_VERSION")))
    } else {
        let series = record::read(arguments, lang.text(), fresh_seed)?;
        Request::Play(options, Box::new(series))
    })
}

fn printable_program(called: Option<OsString>) -> String {
    called
        .and_then(|called| called.into_string().ok())
        .filter(|called| !called.contains(char::is_control))
        .unwrap_or_else(|| PROGRAM.into())
}
