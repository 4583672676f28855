//! The shell command that takes a game up again: its options, then its [`record`].

use super::arguments::quoted;
use super::{Arguments, record};
use crate::options::{Ask, Options};
use crate::series::Series;
use crate::text::{Flag, Lang, Misuse, Phrase};

/// The command under a line that says what it is for, unless nothing would be lost.
pub fn offer(options: &Options, series: &Series) -> Option<String> {
    let heading = options.lang.text().phrase(Phrase::ToResume);
    let unfinished = series.is_round_under_way() || series.is_match_under_way();
    unfinished.then(|| format!("{heading}\n{}", command(options, series)))
}

pub fn command(options: &Options, series: &Series) -> String {
    let arguments = record::write(write_options(options), series, options.lang.text());
    format!("{} {}", quoted(&options.program), arguments.write())
}

fn write_options(options: &Options) -> Arguments {
    // With no `..`, so that a new option cannot be forgotten.
    let &Options {
        program: _,
        lang,
        ascii,
        plain,
        ask,
        words,
    } = options;
    Arguments::default()
        .switch(Flag::Plain, plain)
        .switch(Flag::Words, words)
        .switch(Flag::Ascii, ascii)
        .with(Flag::Ask, Some(ask).filter(|&ask| ask != Ask::default()))
        .with(Flag::Lang, Some(lang))
}

pub fn read_options(arguments: &Arguments, program: String, lang: Lang) -> Result<Options, Misuse> {
    let (ask, words) = (arguments.get(Flag::Ask)?, arguments.has(Flag::Words));
    Ok(Options {
        program,
        lang: arguments.get(Flag::Lang)?.unwrap_or(lang),
        ascii: arguments.has(Flag::Ascii),
        plain: arguments.has(Flag::Plain) || ask.is_some() || words,
        words,
        ask: ask.unwrap_or_default(),
    })
}
