//! Flags and their values: the words of a command line.

use std::ffi::{OsStr, OsString};

use lexopt::{Arg, Parser};

use super::flag::Flag;
use super::values::Value;
use crate::text::{Complaint, Text, printable};

/// How alike an unknown flag and a known one must be, by Jaro similarity, to suggest the known one.
const SIMILAR: f64 = 0.75;

/// Flags in order, each with its value unless it is a switch. Of a repeated flag, the last counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments(Vec<(Flag, Option<String>)>);

/// What is wrong with a command line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misuse {
    /// A word that is no flag.
    Unknown(String),
    Of(Flag, Complaint),
}

impl Misuse {
    pub fn sentence(&self, text: &dyn Text) -> String {
        match self {
            Self::Unknown(word) => {
                let similar = similar_flag(word).map(|flag| flag.to_string());
                text.unknown_argument(&printable(word), similar)
            }
            Self::Of(flag, why) => text.labelled(&flag.to_string(), &text.complaint(why)),
        }
    }
}

impl Arguments {
    /// The arguments in `words`, and the first misuse. Reading goes on after a misuse, since a
    /// later `--lang` chooses the language of the message.
    pub fn read(words: impl IntoIterator<Item = impl Into<OsString>>) -> (Self, Option<Misuse>) {
        let (mut arguments, mut first_misuse) = (Self::default(), None);
        let mut parser = Parser::from_args(words);
        while let Some(word) = parser.next().transpose() {
            let argument = match word {
                Ok(Arg::Long(name)) => known_flag(&format!("--{name}"))
                    .and_then(|flag| Ok((flag, value_of(flag, &mut parser)?))),
                // No short flag takes a value, so more letters may follow, as in `-hV`.
                Ok(Arg::Short(letter)) => {
                    known_flag(&format!("-{letter}")).map(|flag| (flag, None))
                }
                Ok(Arg::Value(stray)) => Err(arguments.stray(&stray)),
                // A value was left unread, after `-h=` or after a flag that is already refused.
                Err(_) => match arguments.0.last() {
                    Some(&(flag, _)) => Err(Misuse::Of(flag, Complaint::TakesNoValue)),
                    None => continue,
                },
            };
            match argument {
                Ok(argument) => arguments.0.push(argument),
                Err(misuse) => first_misuse = first_misuse.or(Some(misuse)),
            }
        }
        (arguments, first_misuse)
    }

    /// The arguments as a command line, quoted for a POSIX shell.
    pub fn write(&self) -> String {
        let words = self.0.iter().map(|(flag, value)| match value {
            Some(value) => format!("{flag} {}", quoted(value)),
            None => flag.to_string(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags().any(|given| given == flag)
    }

    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        self.0.iter().map(|&(flag, _)| flag)
    }

    pub fn get<T: Value>(&self, flag: Flag) -> Result<Option<T>, Misuse> {
        self.get_with(flag, |value| T::read(value.trim()))
    }

    /// Reads the value of `flag` with `read`, where its meaning depends on other flags.
    pub fn get_with<T>(
        &self,
        flag: Flag,
        read: impl FnOnce(&str) -> Result<T, Complaint>,
    ) -> Result<Option<T>, Misuse> {
        let given = self.0.iter().rfind(|(given, _)| *given == flag);
        let value = given.and_then(|(_, value)| value.as_deref());
        let outcome = value.map(read).transpose();
        outcome.map_err(|complaint| Misuse::Of(flag, complaint))
    }

    pub fn switch(mut self, flag: Flag, is_on: bool) -> Self {
        self.0.extend(is_on.then_some((flag, None)));
        self
    }

    pub fn with(mut self, flag: Flag, value: Option<impl Value>) -> Self {
        let written = value.map(|value| (flag, Some(value.write())));
        self.0.extend(written);
        self
    }

    /// The misuse for a `word` that is no flag. After a value, it is most often the rest of that
    /// value, typed without quotes.
    fn stray(&self, word: &OsStr) -> Misuse {
        let word = word.to_string_lossy();
        match self.0.last() {
            Some((flag, Some(value))) => {
                let whole = printable(&format!("{value} {word}"));
                Misuse::Of(*flag, Complaint::Unquoted(whole))
            }
            _ => Misuse::Unknown(word.into()),
        }
    }
}

pub fn quoted(word: &str) -> String {
    let quoted = shlex::try_quote(word).expect("no name or argument holds a NUL");
    quoted.into_owned()
}

fn known_flag(word: &str) -> Result<Flag, Misuse> {
    Flag::spelled(word).ok_or_else(|| Misuse::Unknown(word.into()))
}

fn similar_flag(word: &str) -> Option<Flag> {
    let name = word.trim_start_matches('-').to_lowercase();
    let similarity = |flag: &Flag| strsim::jaro(&name, flag.name());
    let closest = Flag::all().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
    closest.filter(|flag| similarity(flag) >= SIMILAR)
}

fn value_of(flag: Flag, parser: &mut Parser) -> Result<Option<String>, Misuse> {
    let value = match (flag.takes_value(), parser.optional_value()) {
        (false, None) => return Ok(None),
        (false, Some(_)) => Err(Complaint::TakesNoValue),
        (true, attached) => attached
            .or_else(|| parser.try_raw_args()?.next_if(|word| !is_flag(word)))
            .ok_or(Complaint::NeedsValue),
    };
    value
        .and_then(|value| value.into_string().map_err(|_| Complaint::NotUtf8))
        .map(Some)
        .map_err(|complaint| Misuse::Of(flag, complaint))
}

/// Whether `word` is a known flag. A value may have a dash too: `-1`, or the names `--a=b,c`.
fn is_flag(word: &OsStr) -> bool {
    let word = word.to_string_lossy();
    let name = word.split('=').next().unwrap_or_default();
    Flag::spelled(name).is_some() && !word.contains(',')
}
