//! `cargo bench`: the release binary through a pseudo-terminal, and the engine in this process.

#[cfg(target_os = "linux")]
mod bare;
#[cfg(target_os = "linux")]
mod program;
#[cfg(target_os = "linux")]
mod screen;

mod thinking;

use std::time::Duration;

fn main() {
    // Memory and wake-ups are read from `/proc`.
    #[cfg(target_os = "linux")]
    {
        if std::env::args().any(|argument| argument == bare::ARGUMENT) {
            return bare::run().unwrap();
        }
        screen::measure();
    }
    thinking::measure();
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}
