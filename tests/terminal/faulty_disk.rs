//! What the game does and says on a disk whose sync fails, hangs or does not exist.

#![cfg(target_env = "gnu")]

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

use portable_pty::CommandBuilder;
use rustix::io::Errno;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::morpion;
use crate::pty::{Pty, STATE_HOME};

const LIBRARY: &str = "faulty_disk.so";

/// Where `faulty_disk.c` is, once built with the compiler that Rust itself links with.
static LIBRARY_FOLDER: LazyLock<&Path> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/terminal/faulty_disk.c");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let draft = TempDir::new_in(folder).unwrap();
    let built = draft.path().join("built");
    let mut compiler = Command::new("cc");
    compiler
        .args(["-shared", "-fPIC", source, "-o"])
        .arg(&built);
    assert!(compiler.status().unwrap().success());
    // Another test process may have the library loaded, so it is replaced in one step.
    fs::rename(built, folder.join(LIBRARY)).unwrap();
    folder
});

const WARNING: &str = "The game could not be saved";
const SAVED: &str = "This game is saved.";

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
        Pty::spawn(self.command(arguments))
    }

    fn command(&self, arguments: &str) -> CommandBuilder {
        let mut command = morpion(arguments);
        command.env(STATE_HOME, self.0.path());
        // The loader splits `LD_PRELOAD` at spaces, so the library's folder must stay out of it.
        command.cwd(*LIBRARY_FOLDER);
        command.env("LD_PRELOAD", format!("./{LIBRARY}"));
        command.env("SYNC_ANSWER", self.0.path().join("answer"));
        command
    }

    /// Puzzle 1, just solved, on a disk where only the list of solved puzzles is at fault.
    fn solve_a_puzzle(&self) -> Pty {
        // That list is the one file that is appended to.
        let mut command = self.command("--puzzle 1");
        command.env("SYNC_ONLY_APPENDED", "1");
        let mut game = Pty::spawn(command);
        game.expect("q quit").send("7");
        game.expect("could not be saved. The system reports an error.");
        game
    }

    fn list_of_solved(&self) -> PathBuf {
        self.0.path().join("morpion/solved.txt")
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path().join("morpion")).unwrap().count()
    }
}

/// What stays on the screen once the game has ended with exit `code`.
fn last_words(game: &mut Pty, code: u32) -> String {
    assert_eq!(game.wait(), code);
    game.screen().contents()
}

#[test]
fn a_failed_sync_is_told_with_no_further_key_and_again_in_the_last_words() {
    for (error, cause) in [
        (Errno::DQUOT, "disk is full."),
        (Errno::IO, "system reports an error."),
    ] {
        let disk = Disk::failing(error);
        let mut game = disk.start("--first 1");
        game.expect("q quit")
            .send("5")
            .expect(&format!("{WARNING}. The {cause}"));
        game.send("1").expect("played cell 1.");
        let said = last_words(game.send("q"), 0);
        assert!(said.contains(&format!("{WARNING}: the {cause}")), "{said}");
        assert!(
            !said.contains(SAVED) && said.ends_with("'2,2 1,1'"),
            "{said}"
        );
    }
}

#[test]
fn line_mode_tells_of_a_failed_sync_at_a_later_prompt() {
    let disk = Disk::failing(Errno::IO);
    let mut game = disk.start("--words --first 1");
    game.send("2 2\r").expect("2's turnRow: ");
    while !String::from_utf8_lossy(&game.output).contains(WARNING) {
        game.wipe().send("analyse\r").expect("Row: ");
    }
}

#[test]
fn no_move_waits_for_the_disk_and_the_last_words_do() {
    for (outcome, said, unsaid) in [(Ok(()), SAVED, WARNING), (Err(Errno::IO), WARNING, SAVED)] {
        let disk = Disk::hanging();
        let mut game = disk.start("--first 1");
        game.expect("q quit").send("5").expect("played cell 5.");
        game.send("1")
            .expect("played cell 1.")
            .send("q")
            .let_it_read();
        disk.answer(outcome);
        let words = last_words(&mut game, 0);
        assert!(words.contains(said) && !words.contains(unsaid), "{words}");
    }
}

#[test]
fn a_signal_does_not_wait_for_a_disk_that_hangs_and_claims_nothing() {
    let disk = Disk::hanging();
    let mut game = disk.start("--first 1");
    game.expect("q quit").send("5").expect("played cell 5.");
    let said = last_words(game.signal(Signal::TERM), 143);
    assert!(!said.contains("saved") && said.ends_with("'2,2'"), "{said}");
}

#[test]
fn once_the_disk_has_room_again_quitting_saves_the_game() {
    let disk = Disk::failing(Errno::DQUOT);
    let mut game = disk.start("--first 1");
    game.expect("q quit").send("5").expect(WARNING);
    disk.answer(Ok(()));
    let said = last_words(game.send("q"), 0);
    assert!(said.contains(SAVED) && !said.contains(WARNING), "{said}");
    assert_eq!(disk.file_count(), 1);
}

#[test]
fn a_solved_puzzle_that_fails_to_sync_is_told_too() {
    let disk = Disk::failing(Errno::IO);
    let said = last_words(disk.solve_a_puzzle().send("q"), 0);
    assert!(
        said.contains("solved.txt") && !said.contains(SAVED),
        "{said}"
    );
}

#[test]
fn a_solved_puzzle_is_synced_again_on_the_way_out() {
    let disk = Disk::failing(Errno::IO);
    let mut game = disk.solve_a_puzzle();
    disk.answer(Ok(()));
    let said = last_words(game.send("q"), 0);
    assert!(said.contains(SAVED) && !said.contains(WARNING), "{said}");
    assert_eq!(fs::read(disk.list_of_solved()).unwrap(), b"1\n");
}

#[test]
fn each_failed_sync_writes_the_solved_puzzles_again_and_changes_no_byte() {
    let disk = Disk::failing(Errno::IO);
    let mut game = disk.solve_a_puzzle();
    let list = disk.list_of_solved();
    let mut other_window = File::options().append(true).open(&list).unwrap();
    other_window.write_all(b"\xff\n7\n").unwrap();
    // A write dates the file anew, and a sync alone does not.
    other_window.set_modified(UNIX_EPOCH).unwrap();
    assert_eq!(game.send("q").wait(), 0);
    assert!(list.metadata().unwrap().modified().unwrap() > UNIX_EPOCH);
    assert_eq!(fs::read(list).unwrap(), b"1\n\xff\n7\n");
}

#[test]
fn on_a_sound_disk_a_solved_puzzle_undoes_no_edit() {
    let disk = Disk::hanging();
    disk.answer(Ok(()));
    let list = disk.list_of_solved();
    fs::create_dir(list.parent().unwrap()).unwrap();
    fs::write(&list, "5\n6\n").unwrap();
    let mut command = disk.command("--puzzle 1");
    command.env("EDIT", "20\n21\n22\n");
    let mut game = Pty::spawn(command);
    game.expect("q quit").send("7").expect("Solved.");
    assert_eq!(game.send("q").wait(), 0);
    assert_eq!(fs::read_to_string(list).unwrap(), "20\n21\n22\n1\n");
}

/// Lets the disk recover, waits for the warning to go from before `status`, and fails it again.
fn recover_and_fail_again(disk: &Disk, game: &mut Pty, status: &str) {
    // A redraw saves and, unlike other keys, leaves a warning that is still true.
    const CTRL_L: &str = "\x0c";
    disk.answer(Ok(()));
    game.tap_until(CTRL_L, &format!("  {status}"));
    disk.answer(Err(Errno::IO));
}

#[test]
fn a_match_that_was_left_is_tried_again_and_then_silences_no_warning() {
    let disk = Disk::hanging();
    let mut game = disk.start("--wins 1 --first 1");
    game.expect("q quit").send("14253n");
    game.expect("Player 2 starts.");
    disk.answer(Err(Errno::IO));
    recover_and_fail_again(&disk, game.expect(WARNING), "Player 2 starts.");
    game.send("5").expect("played cell 5.").expect(WARNING);
}

#[test]
fn a_solved_puzzle_is_tried_again_and_then_silences_no_warning() {
    let disk = Disk::failing(Errno::IO);
    let mut game = disk.solve_a_puzzle();
    recover_and_fail_again(&disk, &mut game, "Won on column 1.");
    game.send("n").expect("Puzzle 2").send("4").expect(WARNING);
}

#[test]
fn an_open_question_learns_that_the_sync_of_its_match_has_failed() {
    let disk = Disk::hanging();
    let mut game = disk.start("--names Ada,Bob --score 3,2,0");
    game.expect("q quit").send("mjl\r");
    game.expect("This one stays saved:");
    disk.answer(Err(Errno::IO));
    game.expect("This one could not be saved:");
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
        game.expect(SAVED);
        assert_eq!(disk.file_count(), 1);
    }
}
