//! The one rule for typed moves: a line is words between separators, and a number is digits.

/// Whatever people put between or around numbers, besides spaces.
const SEPARATORS: &str = ",;:./|-()[]\"'\u{feff}";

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

/// The place that a number from 1 names, counted from 0, or `None` if `word` is no number.
/// Zero, negative and huge numbers give a place that is on no board.
pub fn place(word: &str) -> Option<usize> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let from_zero = word
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    is_number.then_some(from_zero.unwrap_or(usize::MAX))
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
