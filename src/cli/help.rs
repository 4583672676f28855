//! The page that `--help` prints.

use super::PROGRAM;
use super::flag::{Row, TABLE, Takes};
use crate::text::{Phrase, Text};

pub fn page(text: &dyn Text) -> String {
    let rows = TABLE.iter().flat_map(|&(_, rows)| rows);
    let width = rows.map(|row| usage(row, text).len()).max().unwrap_or(0);
    let mut lines = vec![
        format!("{}\n", text.phrase(Phrase::About)),
        format!("{} {PROGRAM} [OPTIONS]", text.phrase(Phrase::Usage)),
    ];
    for &(heading, rows) in TABLE {
        lines.push(format!("\n{}", text.phrase(heading)));
        for row @ &(.., purpose) in rows {
            let (usage, purpose) = (usage(row, text), text.phrase(purpose));
            lines.push(format!("  {usage:width$}  {purpose}"));
        }
    }
    lines.join("\n")
}

fn usage(&(flag, _, takes, _): &Row, text: &dyn Text) -> String {
    match (flag.short_form(), takes) {
        (Some(short), _) => format!("{short}, {flag}"),
        (None, Takes::Nothing) => flag.to_string(),
        (None, Takes::Symbol(value)) => format!("{flag} <{value}>"),
        (None, Takes::Named(value)) => format!("{flag} <{}>", text.phrase(value)),
    }
}
