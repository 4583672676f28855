//! What the game does and says on a disk whose sync fails, hangs or does not exist.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use rustix::io::Errno;
use tempfile::TempDir;

use crate::morpion;
use crate::pty::{Pty, STATE_HOME};

/// `faulty_disk.c`, built with the compiler that Rust itself links with.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/terminal/faulty_disk.c");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (draft, library) = (
        TempDir::new_in(folder).unwrap(),
        folder.join("faulty_disk.so"),
    );
    let built = draft.path().join("built");
    let mut compiler = Command::new("cc");
    compiler
        .args(["-shared", "-fPIC", source, "-o"])
        .arg(&built);
    assert!(compiler.status().unwrap().success());
    // Another test process may have the library loaded, so it is replaced in one step.
    fs::rename(built, &library).unwrap();
    library
});

struct Disk(TempDir);

impl Disk {
    /// A disk on which a sync hangs, until it is told what to answer.
    fn hanging() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn failing(error: Errno) -> Self {
        let disk = Self::hanging();
        disk.answer(Err(error));
        disk
    }

    fn answer(&self, outcome: Result<(), Errno>) {
        let code = outcome.err().map_or(0, Errno::raw_os_error);
        fs::write(self.0.path().join("answer"), code.to_string()).unwrap();
    }

    fn start(&self, arguments: &str) -> Pty {
        let mut command = morpion(arguments);
        command.env(STATE_HOME, self.0.path());
        command.env("LD_PRELOAD", &*LIBRARY);
        command.env("SYNC_ANSWER", self.0.path().join("answer"));
        Pty::spawn(command)
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path().join("morpion")).unwrap().count()
    }
}

#[test]
fn a_disk_that_cannot_sync_is_no_failure_and_is_kept_tidy() {
    for error in [Errno::NOTSUP, Errno::INVAL, Errno::NOSYS] {
        let disk = Disk::failing(error);
        let mut game = disk.start("--first 1");
        game.expect("q quit");
        for cell in ["5", "1", "9"] {
            game.send(cell).expect(&format!("played cell {cell}."));
        }
        assert_eq!(game.send("q").wait(), 0);
        game.expect("This game is saved.");
        assert_eq!(disk.file_count(), 1);
    }
}
