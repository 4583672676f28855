//! Breaks sentences into lines, between words.

use textwrap::{Options, WordSplitter};

const NO_BREAK_SPACE: &str = "\u{a0}";

/// As few lines as `width` allows. None starts with a number, as "row 1" must stay whole, nor
/// with the punctuation that French sets after a space.
pub fn wrap(sentence: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&tie(sentence), options)
        .iter()
        .map(|line| line.replace(NO_BREAK_SPACE, " "))
        .collect()
}

fn tie(sentence: &str) -> String {
    let clings = |first: char| first.is_ascii_digit() || ":;?★".contains(first);
    let spaced = sentence.split(' ').flat_map(|word| {
        [
            if word.starts_with(clings) {
                NO_BREAK_SPACE
            } else {
                " "
            },
            word,
        ]
    });
    spaced.skip(1).collect()
}

/// As many lines as [`wrap`] gives, but of even length, which looks better when centred.
pub fn balance(sentence: &str, width: u16) -> Vec<String> {
    let lines = wrap(sentence, width);
    if lines.len() == 1 {
        return lines;
    }
    let longest_word = tie(sentence)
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
