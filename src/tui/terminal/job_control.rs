//! What a Unix shell and its terminal can do to the game: stop it, continue it, and hang up.

use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};

use super::{enter, leave};

/// How long the game runs in the background before it stops again. `kill` continues a stopped job
/// so that it can act on the signal, and that needs this time.
const IN_THE_BACKGROUND: Duration = Duration::from_millis(200);

/// Stops the job, as Ctrl-Z does outside raw mode, and returns once it is in the foreground again.
pub fn suspend() -> io::Result<()> {
    // A job in the process group of its session has no shell to continue it, so it is not stopped.
    if getsid(None) == Ok(getpgrp()) {
        return Ok(());
    }
    leave();
    if !is_in_the_background() {
        // The whole job stops, or a script that started the game would keep the shell waiting.
        kill_current_process_group(Signal::STOP)?;
    }
    enter_again()
}

/// Takes the terminal back after a stop, during which the shell has set its own modes.
pub fn enter_again() -> io::Result<()> {
    // From the background, setting the modes would stop the game over and over, too soon for any
    // signal to end it.
    while is_in_the_background() {
        thread::sleep(IN_THE_BACKGROUND);
        if is_in_the_background() {
            kill_process(getpid(), Signal::STOP)?;
        }
    }
    leave();
    enter()
}

/// Sleeps until the terminal is closed, which does not always send SIGHUP, and ends the process.
pub fn exit_when_closed() {
    exit_on_hang_up(None);
}

pub fn exit_if_closed() {
    exit_on_hang_up(Some(&Timespec::default()));
}

fn exit_on_hang_up(timeout: Option<&Timespec>) {
    let stdin = io::stdin();
    // Linux reports a hang-up unasked, and macOS only on request.
    let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
    let _ = rustix::io::retry_on_intr(|| poll(&mut watched, timeout));
    if watched[0].revents().contains(PollFlags::HUP) {
        crate::exit::by_signal(signal_hook::consts::SIGHUP, leave);
    }
}

fn is_in_the_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}
