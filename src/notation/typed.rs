//! The one rule for typed moves: a line is words between separators, and a number is digits.

use std::num::NonZeroUsize;

use crate::game::{Cell, Rules};

/// Whatever people put between or around numbers, besides spaces.
const SEPARATORS: &str = ",;:./|-_()[]\"'\u{feff}";

/// The words of `line`. A dash that starts a number stays with it, as its minus sign.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_separator =
        |character: char| character.is_whitespace() || SEPARATORS.contains(character);
    let mut rest = line;
    std::iter::from_fn(move || {
        let start = rest.find(|character| !is_separator(character))?;
        let end = rest[start..]
            .find(is_separator)
            .map_or(rest.len(), |length| start + length);
        // In "2-3" the dash touches the word before, and only separates.
        let touches_previous = start == 1 && rest.len() < line.len();
        let is_negative = rest[..start].ends_with('-') && !touches_previous;
        let word = &rest[start - usize::from(is_negative)..end];
        rest = &rest[end..];
        Some(word)
    })
}

/// A row, a column or a cell as people count them, from 1. Zero, negative and huge numbers are
/// well typed, but name nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ordinal(Option<NonZeroUsize>);

impl Ordinal {
    /// The ordinal that `word` writes, or `None` if it is no number.
    pub fn of_number(word: &str) -> Option<Self> {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| Self(word.parse().ok()))
    }

    /// The column that `letter` names: `a` is the first.
    pub fn of_letter(letter: u8) -> Self {
        let index = (b'a'..=b'z').position(|known| known.eq_ignore_ascii_case(&letter));
        Self(index.and_then(|index| NonZeroUsize::new(index + 1)))
    }

    /// The index from 0 that this ordinal names among `count` things, if it names one.
    pub fn index_among(self, count: usize) -> Option<usize> {
        Some(self.0?.get() - 1).filter(|&index| index < count)
    }

    /// The cell that has this number in reading order, if the board has one.
    pub fn cell_of(self, rules: Rules) -> Option<Cell> {
        rules.cells().nth(self.index_among(rules.cell_count())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dash_is_a_minus_sign_only_where_it_starts_a_number() {
        let split = |line| words(line).collect::<Vec<_>>();
        assert_eq!(split("2-3"), ["2", "3"]);
        assert_eq!(split("2 - 3"), ["2", "3"]);
        assert_eq!(split("2 -3"), ["2", "-3"]);
        assert_eq!(split("2,-3"), ["2", "-3"]);
        assert_eq!(split("-2"), ["-2"]);
    }
}
