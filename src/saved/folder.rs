//! The folder that holds all that is kept, and the careful ways to read and to create in it.

use std::fs::{self, DirBuilder, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

const MAX_BYTES: u64 = 64 * 1024;
/// How the name of a file starts while it is being written.
const DRAFT: &str = ".tmp";

/// The folder's path is `None` on a machine with no home folder.
#[derive(Clone)]
pub struct Folder(pub Option<PathBuf>);

/// The game's folder within the platform's state folder, or its data folder where it has none.
pub fn default_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    let folder = folders.state_dir().unwrap_or_else(|| folders.data_dir());
    Some(folder.join("morpion"))
}

impl Folder {
    pub fn path(&self) -> io::Result<&Path> {
        Ok(self.0.as_deref().ok_or(ErrorKind::NotFound)?)
    }

    /// The path, once the folder is there. Only its owner may look into a new one.
    pub fn created(&self) -> io::Result<&Path> {
        let (path, mut builder) = (self.path()?, DirBuilder::new());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path).map(|()| path)
    }

    pub fn entries(&self) -> impl Iterator<Item = DirEntry> {
        self.0.iter().flat_map(fs::read_dir).flatten().flatten()
    }

    /// Writes a new `file`, which appears whole or not at all.
    pub fn write(&self, file: &Path, contents: &str) -> io::Result<File> {
        let attempt = || -> io::Result<File> {
            let mut draft = NamedTempFile::with_prefix_in(DRAFT, self.created()?)?;
            draft.write_all(contents.as_bytes())?;
            Ok(draft.persist(file)?)
        };
        // Another window may sweep the draft away, as it cannot tell it from an abandoned one.
        attempt().or_else(|_| attempt())
    }

    /// Removes the drafts that killed windows have left.
    pub fn sweep(&self) {
        for entry in self.entries() {
            if entry.file_name().to_string_lossy().starts_with(DRAFT) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Waits until a `file` of the folder is on the disk, and its name too.
    pub fn sync(&self, file: &File) -> io::Result<()> {
        sync(file)?;
        // Windows cannot open a folder, and needs no sync of one.
        File::open(self.path()?).map_or(Ok(()), |folder| sync(&folder))
    }
}

/// A disk that cannot sync, such as some network shares, has done all that it can with the write.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// `std` has no one kind for these: EINVAL is invalid input, and macOS's ENOTSUP is left unclassed.
/// Some of macOS's disks answer ENOTTY, and some systems answer EBADF for a folder.
#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let codes = [
        Errno::INVAL,
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::NOTTY,
        Errno::BADF,
    ];
    Errno::from_io_error(error).is_some_and(|code| codes.contains(&code))
}

/// `std` leaves both of Windows's codes unclassed.
#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    const INVALID_FUNCTION: i32 = 1;
    const NOT_SUPPORTED: i32 = 50;
    matches!(error.raw_os_error(), Some(INVALID_FUNCTION | NOT_SUPPORTED))
}

/// The bytes of a `file` of 64 KiB at most, and its age. That is zero if the clock was put back.
pub fn read(file: &Path) -> io::Result<(Vec<u8>, Duration)> {
    let metadata = fs::metadata(file)?;
    if metadata.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    // Opening a pipe or a device could wait for ever.
    if !metadata.is_file() {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut bytes = Vec::new();
    if File::open(file)?
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)? as u64
        > MAX_BYTES
    {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok((bytes, metadata.modified()?.elapsed().unwrap_or_default()))
}
