//! Breaks sentences into lines, between words.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;

use super::measure::{columns, widest};

const NO_BREAK_SPACE: &str = "\u{a0}";
/// Stands for a column that ratatui draws and textwrap does not count. It is no character.
const FILLER: &str = "\u{ffff}";

/// As few lines as `width` allows. Unless that would cut a word, none starts with a number, as
/// "row 1" and "Player 1 (3)" must stay whole, nor with the punctuation that French sets apart.
pub fn wrap(sentence: &str, width: u16) -> Vec<String> {
    // Nearly every sentence of a frame fits as it is, and textwrap is dear.
    if columns(sentence) <= width.into() && !sentence.contains('\n') {
        return vec![sentence.into()];
    }
    wrap_after(["", ""], sentence, width)
}

/// Like [`wrap`], with each line set in by two columns.
pub fn indent(sentence: &str, width: u16) -> Vec<String> {
    wrap_after(["  ", "  "], sentence, width)
}

/// Like [`wrap`], with one margin before the first line and another before the others.
pub fn wrap_after([first, others]: [&str; 2], sentence: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.into())
        .word_splitter(WordSplitter::NoHyphenation)
        .initial_indent(first)
        .subsequent_indent(others);
    let room = usize::from(width).saturating_sub(columns(others));
    textwrap::wrap(&fill_out(&loosen(&tie(sentence), room)), options)
        .iter()
        .map(|line| line.replace(NO_BREAK_SPACE, " ").replace(FILLER, ""))
        .collect()
}

/// As many lines as [`wrap`] gives, but of even length, which looks better when centred.
pub fn balance(sentence: &str, width: u16) -> Vec<String> {
    let lines = wrap(sentence, width);
    if lines.len() == 1 {
        return lines;
    }
    let longest_word = widest(tie(sentence).split([' ', '\n']));
    (1..width)
        .skip(longest_word + 1)
        .map(|narrower| wrap(sentence, narrower))
        .find(|evened| evened.len() == lines.len())
        .unwrap_or(lines)
}

/// Adds a [`FILLER`] for each column of `text` that textwrap would miss.
fn fill_out(text: &str) -> String {
    let mut filled = String::new();
    for grapheme in text.graphemes(true) {
        if !grapheme.is_ascii() {
            filled += &FILLER.repeat(columns(grapheme).saturating_sub(display_width(grapheme)));
        }
        filled += grapheme;
    }
    filled
}

/// Puts a no-break space before each word that must not start a line.
fn tie(sentence: &str) -> String {
    let clings = |first: char| first.is_ascii_digit() || ":;?!★".contains(first);
    let spaced = sentence.split(' ').flat_map(|word| match word {
        _ if word.trim_start_matches('(').starts_with(clings) => [NO_BREAK_SPACE, word],
        _ => [" ", word],
    });
    spaced.skip(1).collect()
}

/// Unties each run of words that is wider than `room`, which textwrap would cut inside a word.
fn loosen(tied: &str, room: usize) -> String {
    let loosened = tied.split_inclusive([' ', '\n']).map(|run| match run {
        _ if columns(run.trim_end()) > room => run.replace(NO_BREAK_SPACE, " "),
        _ => run.into(),
    });
    loosened.collect()
}
