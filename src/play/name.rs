//! A player's name, checked so that it fits the screen and is safe to print.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Debug, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooWide,
    TooLong,
    Control,
}

impl Name {
    /// The widest name, in terminal columns, of which a wide character takes two.
    pub const MAX_WIDTH: usize = 20;

    /// The longest name. Combining accents take no column, so the width alone would not keep a
    /// saved game within its limit.
    pub const MAX_BYTES: usize = 1024;

    pub fn new(typed: &str) -> Result<Self, NameError> {
        if typed.contains(is_control) {
            return Err(NameError::Control);
        }
        let name = typed.trim();
        // Terminals and ratatui give these sound marks a column, which `width` does not.
        let sound_marks = name.matches(['ﾞ', 'ﾟ']).count();
        match name.width() + sound_marks {
            _ if name.len() > Self::MAX_BYTES => Err(NameError::TooLong),
            0 => Err(NameError::Empty),
            1..=Self::MAX_WIDTH => Ok(Self(name.to_owned())),
            _ => Err(NameError::TooWide),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// An é is the same letter as one character, and as an e with a combining accent.
impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.0.nfd().eq(other.0.nfd())
    }
}

/// `word` without the differences that a typist, or a listener, would miss: case and accents.
pub fn folded(word: &str) -> String {
    unaccented(&word.to_lowercase())
}

/// Only accents go: ø, ł and œ are letters of their own, so Søren is not Soren.
pub fn unaccented(word: &str) -> String {
    // Unicode's other combining marks spell sounds, such as the vowels of Hindi.
    let is_no_accent = |character: &char| !matches!(character, '\u{300}'..='\u{36f}');
    word.nfd().filter(is_no_accent).collect()
}

/// Whether `character` is unsafe to print. Unicode's own line breaks and direction overrides are
/// too, as they scramble a line.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
