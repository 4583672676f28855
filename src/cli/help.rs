//! The page that `--help` prints. It fits 80x24, with a line to spare for the prompt.

use super::PROGRAM;
use super::flag::{PRINTING, Row, TABLE, Takes};
use crate::text::{Phrase, Text};

pub fn page(text: &dyn Text) -> String {
    let rows = TABLE.iter().flat_map(|&(_, rows)| rows);
    let width = rows.map(|row| usage(row, text).len()).max().unwrap_or(0);
    let printing = PRINTING.map(|(flag, short, _)| format!("[{short}|{flag}]"));
    let heading = text.phrase(Phrase::Usage);
    let mut lines = vec![
        text.phrase(Phrase::About).into(),
        format!("{heading} {PROGRAM} [OPTIONS] {}", printing.join(" ")),
    ];
    for &(heading, rows) in TABLE {
        lines.push(text.phrase(heading).into());
        for row @ &(.., purpose) in rows {
            let (usage, purpose) = (usage(row, text), text.phrase(purpose));
            lines.push(format!("  {usage:width$}  {purpose}"));
        }
    }
    lines.join("\n")
}

fn usage(&(flag, _, takes, _): &Row, text: &dyn Text) -> String {
    match takes {
        Takes::Nothing => flag.to_string(),
        Takes::Symbol(value) => format!("{flag} <{value}>"),
        Takes::Named(value) => format!("{flag} <{}>", text.phrase(value)),
    }
}
