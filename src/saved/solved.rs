//! The file of solved puzzles: a number a line.
//!
//! On a sound disk numbers are only appended, so the game undoes nothing that another window or an
//! editor has written. Only a failed [`sync`] writes old bytes again. A line that is anything but
//! one number is skipped.

use std::fs::File;
use std::io::{self, ErrorKind, Write};

use super::folder::{self, Folder};
use crate::play::Progress;

pub const FILE_NAME: &str = "solved.txt";

/// The puzzles that the file lists, or none if it cannot be read.
pub fn read(folder: &Folder) -> Progress {
    parse(&contents(folder).unwrap_or_default())
}

/// Appends those of the `numbers` that the file lacks, and returns the file for [`sync`].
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
    let mut file = options.append(true).create(true).open(path)?;
    file.write_all(lines.as_bytes())?;
    Ok(file)
}

/// Waits until the `file` is on the disk. If that fails, Linux may go on showing bytes that it has
/// given up on, and the retry would succeed without them. So they are written over themselves.
pub fn sync(folder: &Folder, file: &File) -> io::Result<()> {
    folder.sync(file).inspect_err(|_| _ = rewrite(folder))
}

/// The bytes are read last and nothing is truncated, to spare what others write meanwhile.
fn rewrite(folder: &Folder) -> io::Result<()> {
    let path = folder.path()?.join(FILE_NAME);
    let mut from_the_start = File::options().write(true).open(path)?;
    from_the_start.write_all(&contents(folder)?)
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
