//! From the command line to a game that is ready to play.

mod command;
mod moves;
mod values;

use std::ffi::OsString;

use clap::ArgMatches;

use crate::game::{Player, Rules};
use crate::options::Options;
use crate::series::{Series, Settings};
use crate::text::{Complaint, Flag, Lang};
use command::command;

/// What the command line asks for.
pub enum Request {
    Print(String),
    Play(Options, Box<Series>),
}

/// Reads `arguments`, with the language and seed to use where they name none.
/// An error is a whole message, safe to print.
pub fn parse(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    locale: Lang,
    fresh_seed: u64,
) -> Result<Request, String> {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let matches = command(locale.text())
        .try_get_matches_from(&arguments)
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
    let options = given.options(arguments.first())?;
    let series = given.series(options.seed.unwrap_or(fresh_seed))?;
    Ok(Request::Play(options, Box::new(series)))
}

/// The arguments as typed, and the language to complain in.
struct Given {
    matches: ArgMatches,
    lang: Lang,
}

impl Given {
    fn options(&self, program: Option<&OsString>) -> Result<Options, String> {
        let printable = |program: &&str| !program.contains(char::is_control);
        let program = program
            .and_then(|program| program.to_str())
            .filter(printable);
        let ask = self.value(Flag::Ask, values::ask)?;
        Ok(Options {
            program: program.unwrap_or("morpion").into(),
            lang: self.lang,
            ascii: self.has(Flag::Ascii),
            plain: self.has(Flag::Plain) || ask.is_some(),
            ask: ask.unwrap_or_default(),
            seed: self.value(Flag::Seed, values::seed)?,
        })
    }

    fn series(&self, seed: u64) -> Result<Series, String> {
        let settings = self.settings()?;
        let score = self.value(Flag::Score, |score| values::score(score, settings.wins))?;
        // A list of moves must mean the same position every time, so there is no toss.
        let without_toss = self
            .matches
            .contains_id(Flag::Moves.name())
            .then_some(Player::X);
        let first = self.value(Flag::First, values::first)?.or(without_toss);

        let mut series = Series::new(settings, first, seed).after(score.unwrap_or_default());
        self.value(Flag::Moves, |list| moves::play(list, &mut series))?;
        Ok(series)
    }

    fn settings(&self) -> Result<Settings, String> {
        let board = self
            .value(Flag::Board, values::board)?
            .unwrap_or(Rules::CLASSIC);
        let unnamed = Settings {
            rules: self
                .value(Flag::Align, |align| values::align(align, board))?
                .unwrap_or(board),
            opponent: self.value(Flag::Vs, values::level)?,
            wins: self.value(Flag::Wins, values::wins)?,
            names: [None, None],
        };
        let names = self.value(Flag::Names, |names| {
            values::names(names, &unnamed, self.lang.text())
        })?;
        Ok(Settings {
            names: names.unwrap_or_default(),
            ..unnamed
        })
    }

    fn has(&self, flag: Flag) -> bool {
        self.matches.get_flag(flag.name())
    }

    fn value<T>(
        &self,
        flag: Flag,
        read: impl FnOnce(&str) -> Result<T, Complaint>,
    ) -> Result<Option<T>, String> {
        let typed = self.matches.get_one::<String>(flag.name());
        typed
            .map(|typed| read(typed))
            .transpose()
            .map_err(|complaint| {
                format!("morpion: {}", self.lang.text().complaint(flag, complaint))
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
