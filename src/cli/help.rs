//! The page that `--help` prints.

use super::PROGRAM;
use crate::text::{Flag, Phrase, Text};

pub fn page(text: &dyn Text) -> String {
    let usages = Flag::ALL.map(|flag| usage(text, flag));
    let width = usages.iter().map(String::len).max().unwrap_or(0);
    let mut lines = vec![
        format!("{}\n", text.phrase(Phrase::About)),
        format!("{} {PROGRAM} [OPTIONS]\n", text.phrase(Phrase::Usage)),
        text.phrase(Phrase::Options).into(),
    ];
    for (flag, usage) in Flag::ALL.into_iter().zip(usages) {
        lines.push(format!("  {usage:width$}  {}", text.flag(flag).purpose));
    }
    lines.join("\n")
}

fn usage(text: &dyn Text, flag: Flag) -> String {
    match flag.letter() {
        Some(letter) => format!("-{letter}, {flag}"),
        None if flag.takes_value() => format!("    {flag} <{}>", text.flag(flag).value),
        None => format!("    {flag}"),
    }
}
