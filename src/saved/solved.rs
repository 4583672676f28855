//! The file of solved puzzles: a number a line.
//!
//! Numbers are only ever appended, so no window can undo what another has written. A line that
//! is anything but one number is skipped.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use super::folder::{self, Folder};
use crate::play::Progress;

pub const FILE_NAME: &str = "solved.txt";

/// The puzzles that the file lists, or none if it cannot be read.
pub fn read(folder: &Folder) -> Progress {
    parse(&contents(folder).unwrap_or_default())
}

/// Appends those of the `numbers` that the file lacks, and returns the file for a sync.
///
/// After a failed sync, Linux may show bytes that are not on the disk, and skip them at the next.
/// So the old bytes are written over themselves, which leaves alone what other windows append.
pub fn add(folder: &Folder, numbers: impl Iterator<Item = u32>) -> io::Result<File> {
    let contents = contents(folder)?;
    let known = parse(&contents);
    let missing = numbers.filter(|&number| !known.contains(number));
    let mut lines: String = missing.map(|number| number.to_string() + "\n").collect();
    // An editor may have left the last line open, and two numbers must not run together.
    if contents.last().is_some_and(|&last| last != b'\n') {
        lines.insert(0, '\n');
    }
    let (path, mut options) = (folder.created()?.join(FILE_NAME), File::options());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.append(true).create(true).open(&path)?;
    let mut from_the_start = File::options().write(true).open(path)?;
    from_the_start.write_all(&contents)?;
    file.write_all(lines.as_bytes())?;
    Ok(file)
}

fn contents(folder: &Folder) -> io::Result<Vec<u8>> {
    match folder::read(&folder.path()?.join(FILE_NAME)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => Ok(read?.0),
    }
}

fn parse(contents: &[u8]) -> Progress {
    let contents = String::from_utf8_lossy(contents);
    let mut progress = Progress::default();
    let lines = contents.trim_start_matches('\u{feff}').split(['\n', '\r']);
    progress.extend(lines.flat_map(|line| line.trim().parse::<u32>()));
    progress
}
