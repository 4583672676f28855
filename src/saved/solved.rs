//! The file of solved puzzles: a number a line.
//!
//! Numbers are only ever appended, so no window can undo what another has written. Whatever else
//! the file holds is skipped.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use super::format::{self, Unloadable};
use super::shelf::Shelf;
use crate::notation::typed;
use crate::play::Progress;

const FILE_NAME: &str = "solved.txt";

impl Shelf {
    /// Every puzzle that was solved on this machine, as far as the files can be read.
    pub fn solved(&self) -> Progress {
        let mut solved = parse(&self.read_solved().unwrap_or_default());
        solved.extend(
            self.games_of_earlier_releases()
                .flat_map(|game| game.solved),
        );
        solved
    }

    /// Appends those of the `numbers` that the file lacks, and returns the file if it grew.
    pub(super) fn add_solved(
        &self,
        numbers: impl Iterator<Item = u32>,
    ) -> io::Result<Option<File>> {
        let contents = self.read_solved()?;
        let known = parse(&contents);
        let missing = numbers.filter(|&number| !known.contains(number));
        let lines: Vec<String> = missing.map(|number| number.to_string()).collect();
        if lines.is_empty() {
            return Ok(None);
        }
        // An editor may have left the last line open, and two numbers must not run together.
        let gap = if contents.is_empty() || contents.ends_with('\n') {
            ""
        } else {
            "\n"
        };
        let path = self.created_folder()?.join(FILE_NAME);
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.append(true).create(true).open(path)?;
        file.write_all(format!("{gap}{}\n", lines.join("\n")).as_bytes())?;
        Ok(Some(file))
    }

    fn read_solved(&self) -> io::Result<String> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        match format::load(&folder.join(FILE_NAME)) {
            Ok((bytes, _)) => Ok(String::from_utf8_lossy(&bytes).into()),
            Err(Unloadable::Unreadable(error)) if error.kind() == ErrorKind::NotFound => {
                Ok(String::new())
            }
            Err(Unloadable::Unreadable(error)) => Err(error),
            Err(_) => Err(ErrorKind::InvalidData.into()),
        }
    }
}

fn parse(contents: &str) -> Progress {
    let mut solved = Progress::default();
    solved.extend(typed::words(contents).flat_map(str::parse::<u32>));
    solved
}
