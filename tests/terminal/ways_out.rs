//! However the game ends or pauses, the terminal is given back.

use rustix::process::{Pid, Signal, kill_process};

use crate::pty::Pty;
use crate::{morpion, opened, shell};

const RESUME: &str = "--first 1 --moves '2,2'";

fn mid_round() -> Pty {
    let mut game = opened("");
    game.send("5").expect("Player 2's turn");
    game
}

#[track_caller]
fn assert_left_cleanly(game: &mut Pty, code: u32) {
    assert_eq!(game.wait(), code);
    game.expect(" 2  .  X  .").expect(RESUME).assert_restored();
}

#[test]
fn q_and_ctrl_c() {
    for keys in ["q", "\x03", "?q", "n\x03"] {
        assert_left_cleanly(mid_round().send(keys), 0);
    }
}

#[test]
fn signals() {
    for (signal, code) in [(Signal::HUP, 129), (Signal::QUIT, 131), (Signal::TERM, 143)] {
        assert_left_cleanly(mid_round().signal(signal), code);
    }
}

#[test]
fn an_error() {
    // Input that is opened for writing alone is a terminal, but cannot be read.
    let mut game = shell("morpion --moves 2,2 0>/dev/tty");
    assert_left_cleanly(game.expect("q quit").send("1"), 1);
    game.expect("morpion: ");
}

#[test]
fn ctrl_c_in_line_mode_says_the_last_words_and_dies_of_the_signal() {
    let mut game = Pty::spawn(morpion("--plain --moves 2,2"));
    assert_eq!(
        game.expect("Row: ").send("\x03").end().signal(),
        Some("Interrupt")
    );
    game.expect(RESUME).assert_restored();
    let mut script = shell("trap : INT; morpion --plain; echo status $?");
    script.expect("Row: ").send("\x03").expect("status 130");
}

#[test]
fn sigint_restores_the_full_screen_too() {
    let mut game = mid_round();
    assert_eq!(game.signal(Signal::INT).end().signal(), Some("Interrupt"));
    game.expect(RESUME).assert_restored();
}

#[test]
fn ctrl_z_does_nothing_with_no_shell_to_come_back_from() {
    mid_round().send("\x1a1").expect("Player 2 played cell 1.");
}

#[test]
fn after_sigstop_and_fg_keys_need_no_enter() {
    // As bash does, the script puts the terminal back in line mode while the game is stopped.
    let mut game = shell(
        "set -m; modes=$(stty -g); sh -c 'echo pid $$.; exec morpion --first 1'; \
         stty $modes; echo paused; read line; fg",
    );
    game.expect("q quit");
    let output = String::from_utf8_lossy(&game.output).into_owned();
    let pid = output
        .split_once("pid ")
        .and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
    kill_process(pid.and_then(Pid::from_raw).unwrap(), Signal::STOP).unwrap();
    game.expect("paused").send("\r").await_raw_mode();
    game.send("5")
        .expect("Player 1 played cell 5.")
        .send("q")
        .wait();
}

#[test]
fn with_no_alternate_screen_the_last_words_start_on_a_clean_one() {
    let mut game = mid_round();
    game.send("q").wait();
    let output = String::from_utf8_lossy(&game.output).replace("\x1b[?1049", "\x1b[?9999");
    let mut terminal = vt100::Parser::default();
    terminal.process(output.as_bytes());
    assert_eq!(terminal.screen().contents(), game.screen().contents());
}

#[test]
fn a_closed_terminal_with_or_without_sighup() {
    for sends_sighup in [true, false] {
        let mut command = morpion("");
        command.set_controlling_tty(sends_sighup);
        let mut game = Pty::spawn(command);
        game.expect("q quit");
        assert_eq!(game.close(), 129);
    }
}

#[test]
fn ctrl_z_suspends_and_fg_redraws_the_round() {
    let mut game = shell("set -m; morpion --moves 2,2; echo paused; read line; fg");
    game.expect("q quit")
        .send("\x1a")
        .expect("paused")
        .assert_restored();
    game.send("\r").expect("Player 1 played cell 5.");
    game.send("1").expect("Player 2 played cell 1.");
    assert_eq!(game.send("q").wait(), 0);
    game.assert_restored();
}

#[test]
fn after_ctrl_z_and_bg_kill_ends_it() {
    // The script kills the job as bash does, once it has stopped again in the background.
    let mut game = shell(
        "set -m; morpion --moves 2,2; bg; sleep 0.5; echo paused; read line; \
         kill %1; kill -CONT %1; read line",
    );
    game.expect("q quit").send("\x1a").expect("paused");
    game.send("\r").expect(RESUME);
}

#[test]
fn the_printed_command_resumes_the_same_screen() {
    let mut game = opened("--names Ada,O'Neil --wins 3");
    game.send("14253n59")
        .expect("Ada played cell 9.")
        .expect("q quit")
        .send("?\r");
    game.send("q").wait();
    let printed = String::from_utf8_lossy(&game.output)
        .lines()
        .last()
        .unwrap()
        .to_owned();

    let mut resumed = shell(&printed);
    resumed
        .expect("X Ada  1/3")
        .expect("O'Neil's turn")
        .send("q")
        .wait();
    // The second window has a folder of its own, where nothing is saved.
    let first = game.screen().contents();
    let unsaved: Vec<_> = first
        .lines()
        .filter(|line| !line.contains("--continue"))
        .collect();
    assert_eq!(resumed.screen().contents(), unsaved.join("\n"));
}
