//! The shell command that takes a game up again: its options, then its [`record`].

use super::arguments::quoted;
use super::options::Options;
use super::record::{self, Unnamed};
use crate::series::Series;
use crate::text::Phrase;

/// The command under a line that says what it is for, unless nothing would be lost.
pub fn offer(options: &Options, series: &Series) -> Option<String> {
    let heading = options.lang.text().phrase(Phrase::ToResume);
    let unfinished = series.round.is_under_way() || series.is_match_under_way();
    unfinished.then(|| format!("{heading}\n{}", command(options, series)))
}

pub fn command(options: &Options, series: &Series) -> String {
    let arguments = record::write(options.write(), series, Unnamed::in_words(options.lang));
    format!("{} {}", quoted(&options.program), arguments.write())
}
