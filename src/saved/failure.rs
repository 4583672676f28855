//! Why a save failed, and in which file.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::text::{Phrase, Text, cause, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The file or the folder that could not be used, unless the machine has no home folder.
    path: Option<PathBuf>,
    cause: ErrorKind,
}

impl Failure {
    pub(super) fn new(path: Option<PathBuf>, error: &io::Error) -> Self {
        Self {
            path,
            cause: error.kind(),
        }
    }

    /// The warning with its cause, then the whole path, a line each.
    pub fn in_full(&self, text: &dyn Text) -> Vec<String> {
        let warning = text.labelled(text.phrase(Phrase::NotSaved), cause(text, self.cause)) + ".";
        let path = self
            .path
            .iter()
            .map(|path| printable(&path.to_string_lossy()));
        let place = path.map(|path| text.labelled(text.phrase(Phrase::FileAtFault), &path));
        [warning].into_iter().chain(place).collect()
    }

    /// The warning, then its cause, as two sentences for a status line that may hold only one.
    pub fn in_brief(&self, text: &dyn Text) -> [String; 2] {
        let mut cause = cause(text, self.cause).chars();
        let initial = cause.next().into_iter().flat_map(char::to_uppercase);
        let sentences: [String; 2] = [
            text.phrase(Phrase::NotSaved).into(),
            initial.chain(cause).collect(),
        ];
        sentences.map(|sentence| sentence + ".")
    }
}
