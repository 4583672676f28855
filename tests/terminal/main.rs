//! The real binary in a pseudo-terminal. Each test waits for what the screen shows.

#![cfg(unix)]

mod faulty_disk;
mod input;
mod panic;
mod pty;
mod saving;
mod ways_out;

use portable_pty::CommandBuilder;
use pty::Pty;

const BINARY: &str = env!("CARGO_BIN_EXE_morpion");

fn morpion(arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(BINARY);
    command.args(arguments.split_whitespace());
    command
}

/// `script` in a shell, where `$GAME` is the binary.
fn shell(script: &str) -> Pty {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", script]);
    command.env("GAME", BINARY);
    Pty::spawn(command)
}

/// The game on its first frame, with player 1 to move.
fn opened(arguments: &str) -> Pty {
    let mut game = Pty::spawn(morpion(&format!("--first 1 {arguments}")));
    game.expect("q quit");
    game
}
