//! The page that `--help` prints.

use super::PROGRAM;
use crate::text::{Flag, Phrase, Text};

pub fn page(text: &dyn Text) -> String {
    let width = Flag::all()
        .map(|flag| usage(text, flag).len())
        .max()
        .unwrap_or(0);
    let mut lines = vec![
        format!("{}\n", text.phrase(Phrase::About)),
        format!("{} {PROGRAM} [OPTIONS]", text.phrase(Phrase::Usage)),
    ];
    for &(heading, flags) in Flag::GROUPS {
        lines.push(format!("\n{}", text.phrase(heading)));
        for &flag in flags {
            lines.push(format!(
                "  {:width$}  {}",
                usage(text, flag),
                text.flag(flag).purpose
            ));
        }
    }
    lines.join("\n")
}

fn usage(text: &dyn Text, flag: Flag) -> String {
    match flag.letter() {
        Some(letter) => format!("-{letter}, {flag}"),
        None if flag.takes_value() => format!("{flag} <{}>", text.flag(flag).value),
        None => flag.to_string(),
    }
}
