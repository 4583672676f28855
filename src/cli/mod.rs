//! From the command line to a game that is ready to play.

mod command;
mod values;

use std::ffi::OsString;

use clap::ArgMatches;
use morpion::game::Rules;

use crate::options::Options;
use crate::series::{Series, Settings};
use crate::text::{Complaint, Flag, Lang};
use command::{command, long_name};

/// What the command line asks for.
pub enum Request {
    Print(String),
    Play(Options, Box<Series>),
}

/// Reads `arguments`, with the language and seed to use where they name none.
/// An error is a whole message, safe to print.
pub fn parse(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    locale: Lang,
    fresh_seed: u64,
) -> Result<Request, String> {
    let matches = command(locale.text())
        .try_get_matches_from(arguments)
        .map_err(|error| without_controls(error.to_string().trim_end()))?;
    let mut given = Given {
        matches,
        lang: locale,
    };
    given.lang = given.value(Flag::Lang, values::lang)?.unwrap_or(locale);

    if given.has(Flag::Help) {
        return Ok(Request::Print(
            command(given.lang.text()).render_help().to_string(),
        ));
    }
    if given.has(Flag::Version) {
        return Ok(Request::Print(command(given.lang.text()).render_version()));
    }
    let options = Options {
        lang: given.lang,
        ascii: given.has(Flag::Ascii),
    };
    let seed = given.value(Flag::Seed, values::seed)?.unwrap_or(fresh_seed);
    let first = given.value(Flag::First, values::first)?;
    Ok(Request::Play(
        options,
        Box::new(Series::new(given.settings()?, first, seed)),
    ))
}

/// The arguments as typed, and the language to complain in.
struct Given {
    matches: ArgMatches,
    lang: Lang,
}

impl Given {
    fn settings(&self) -> Result<Settings, String> {
        Ok(Settings {
            rules: Rules::CLASSIC,
            wins: self.value(Flag::Wins, values::wins)?,
            names: self.value(Flag::Names, values::names)?.unwrap_or_default(),
        })
    }

    fn has(&self, flag: Flag) -> bool {
        self.matches.get_flag(long_name(flag))
    }

    fn value<T>(
        &self,
        flag: Flag,
        read: impl FnOnce(&str) -> Result<T, Complaint>,
    ) -> Result<Option<T>, String> {
        let typed = self.matches.get_one::<String>(long_name(flag));
        typed
            .map(|typed| read(typed))
            .transpose()
            .map_err(|complaint| {
                format!(
                    "morpion: {}",
                    self.lang.text().complaint(long_name(flag), complaint)
                )
            })
    }
}

/// clap quotes what it refuses, and that must not reach the terminal as an escape sequence.
fn without_controls(message: &str) -> String {
    message.replace(
        |character: char| character.is_control() && character != '\n',
        "?",
    )
}
