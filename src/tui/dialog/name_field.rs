//! A name while it is typed: its text, its caret, and the keys that edit it.

use crossterm::event::KeyCode;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::play::{Name, NameError};
use crate::text::{Phrase, Text};
use crate::tui::binding::{Binding, Key, KeyLabel};
use crate::tui::layout::columns;

/// The letter that clears the name, with Ctrl.
const CLEAR: char = 'u';
/// The most characters that are read from a paste: far more than any name has.
const LONGEST_PASTE: usize = 200;

#[derive(Default)]
pub struct NameField {
    input: Input,
    /// Whether anything was typed or erased, even if the same name came of it.
    pub is_edited: bool,
}

impl NameField {
    pub fn new(name: Option<&Name>) -> Self {
        Self {
            input: name.map_or("", Name::as_str).into(),
            is_edited: false,
        }
    }

    /// The name as it stands. A blank name is no name.
    pub fn name(&self) -> Option<Name> {
        Name::new(self.input.value()).ok()
    }

    /// The text before the caret, the character on it, and the rest. At the end of the text, the
    /// last two are empty.
    pub fn around_the_caret(&self) -> [&str; 3] {
        let text = self.input.value();
        let caret = text.chars().take(self.input.cursor()).map(char::len_utf8);
        let (before, rest) = text.split_at(caret.sum());
        let (on, after) = rest.split_at(rest.graphemes(true).next().map_or(0, str::len));
        [before, on, after]
    }

    /// The key that clears the name, while there is text to clear.
    pub fn way_to_clear(&self, text: &dyn Text) -> Option<KeyLabel> {
        (!self.input.value().is_empty()).then(|| KeyLabel {
            keys: Binding::Ctrl(CLEAR, ()).name(text),
            purpose: text.phrase(Phrase::ClearTheName),
        })
    }

    /// Types or edits with `key`, and tells whether the key is one that does.
    pub fn press(&mut self, key: Key) -> bool {
        if let Some(character) = key.character() {
            self.type_in(&character.to_string());
        } else if let Some(request) = edit_of(key) {
            self.edit(request);
        } else {
            return false;
        }
        true
    }

    /// Inserts what still fits of `text`. Commas are dropped, as `--names` splits at them.
    pub fn type_in(&mut self, text: &str) {
        for grapheme in text.graphemes(true).take(LONGEST_PASTE) {
            let [before, on, after] = self.around_the_caret();
            let longer = [before, grapheme, on, after].concat();
            let is_valid = matches!(Name::new(&longer), Ok(_) | Err(NameError::Empty));
            if is_valid && !grapheme.contains(',') && columns(&longer) <= Name::MAX_WIDTH {
                for character in grapheme.chars() {
                    self.edit(InputRequest::InsertChar(character));
                }
            }
        }
    }

    fn edit(&mut self, request: InputRequest) {
        // The input's own report will not do: it calls Ctrl-K a change even with nothing to erase.
        let before = self.input.value().to_owned();
        self.input.handle(request);
        self.is_edited |= self.input.value() != before;
    }
}

/// The keys of any text field, and the Ctrl and Alt keys that edit a line in a shell.
const fn edit_of(key: Key) -> Option<InputRequest> {
    use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};
    Some(match key {
        Key::Plain(Left) | Key::Ctrl('b') => InputRequest::GoToPrevChar,
        Key::Plain(Right) | Key::Ctrl('f') => InputRequest::GoToNextChar,
        // A Mac sends Option-Left as Alt-B, and Option-Right as Alt-F.
        Key::Chord(Left | Char('b' | 'B')) => InputRequest::GoToPrevWord,
        Key::Chord(Right | Char('f' | 'F')) => InputRequest::GoToNextWord,
        Key::Plain(Home) | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::Plain(End) | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Plain(Backspace) => InputRequest::DeletePrevChar,
        Key::Plain(Delete) | Key::Ctrl('d') => InputRequest::DeleteNextChar,
        Key::Chord(Backspace) | Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Chord(Delete) => InputRequest::DeleteNextWord,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        Key::Ctrl(CLEAR) => InputRequest::DeleteLine,
        _ => return None,
    })
}
