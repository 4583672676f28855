//! A panic on another thread restores the terminal too.
//!
//! The game has no way to panic on request, so the test runs a copy of itself in a
//! pseudo-terminal to play the game's part.

use std::{env, thread};

use portable_pty::CommandBuilder;
use rustix::process::Signal;
use signal_hook::{consts::SIGUSR1, iterator::Signals};

use crate::pty::Pty;
use morpion::launch::{self, Environment, Request};
use morpion::text::Lang;

const IS_THE_COPY: &str = "MORPION_TEST_COPY";

#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    if env::var_os(IS_THE_COPY).is_some() {
        let mut cue = Signals::new([SIGUSR1]).unwrap();
        thread::spawn(move || assert!(cue.forever().next().is_none(), "on cue"));
        let environment = Environment {
            locale: Lang::English,
            fresh_seed: 1,
            saved_games: None,
            is_terminal: false,
        };
        let Ok(Request::Play(game)) = launch::parse(["morpion", "--moves", "2,2"], &environment)
        else {
            unreachable!()
        };
        return morpion::tui::run(*game).unwrap();
    }
    let mut copy = CommandBuilder::new(env::current_exe().unwrap());
    copy.args(["--nocapture", "a_panic_on_any_thread"]);
    copy.env(IS_THE_COPY, "1");
    copy.env("RUST_BACKTRACE", "0");

    let mut game = Pty::spawn(copy);
    assert_eq!(game.expect("q quit").signal(Signal::USR1).wait(), 101);
    game.expect("on cue")
        .expect("--moves '2,2'")
        .assert_restored();
}
