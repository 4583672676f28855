//! The real binary in a pseudo-terminal. Each test waits for what the screen shows.
//!
//! These tests are built on Linux alone, as they lean on its terminal, signal names and loader.
//! A Mac's pseudo-terminal, for one, holds so little that a burst of keys would block for ever.

#![cfg(target_os = "linux")]

mod faulty_disk;
mod input;
mod panic;
mod pty;
mod saving;
mod ways_out;

use portable_pty::CommandBuilder;
use pty::Pty;

fn morpion(arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("morpion");
    command.args(arguments.split_whitespace());
    command
}

fn shell(script: &str) -> Pty {
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", script]);
    Pty::spawn(command)
}

/// The game on its first frame, with player 1 to move.
fn opened(arguments: &str) -> Pty {
    let mut game = Pty::spawn(morpion(&format!("--first 1 {arguments}")));
    game.expect("q quit");
    game
}
