//! Breaks sentences into lines, between words.

use textwrap::{Options, WordSplitter};

const NO_BREAK_SPACE: &str = "\u{a0}";

/// As few lines as `width` allows. French sets a space before some punctuation, and no line
/// breaks there.
pub fn wrap(sentence: &str, width: u16) -> Vec<String> {
    let tied = [":", ";", "?"]
        .iter()
        .fold(sentence.to_owned(), |tied, sign| {
            tied.replace(&format!(" {sign}"), &format!("{NO_BREAK_SPACE}{sign}"))
        });
    let options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&tied, options)
        .iter()
        .map(|line| line.replace(NO_BREAK_SPACE, " "))
        .collect()
}

/// As many lines as [`wrap`] gives, but of even length, which looks better when centred.
pub fn balance(sentence: &str, width: u16) -> Vec<String> {
    let lines = wrap(sentence, width);
    if lines.len() == 1 {
        return lines;
    }
    let longest_word = sentence
        .split([' ', '\n'])
        .map(textwrap::core::display_width)
        .max()
        .unwrap_or(0);
    (1..width)
        .skip(longest_word + 1)
        .map(|narrower| wrap(sentence, narrower))
        .find(|evened| evened.len() == lines.len())
        .unwrap_or(lines)
}
