//! Every way out: however the game ends, the terminal is restored and the last words printed.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, process, thread};

const PANICKED: i32 = 101;
/// How long a stuck terminal or pipe may hold up the exit.
const PATIENCE: Duration = Duration::from_millis(500);

/// Kept ready, because a signal or a panic cannot ask the game for them.
static LAST_WORDS: Mutex<Option<String>> = Mutex::new(None);

fn last_words() -> MutexGuard<'static, Option<String>> {
    LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn set_last_words(words: Option<String>) {
    *last_words() = words;
}

/// Prints them once at most.
pub fn say_last_words() -> io::Result<()> {
    let words = last_words().take();
    words.map_or(Ok(()), |words| writeln!(io::stdout(), "{words}"))
}

/// From now on, a signal or a panic on any thread calls `restore` and ends the process.
pub fn guard(restore: fn()) -> io::Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        abruptly(PANICKED, || {
            restore();
            report(panic);
        });
    }));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::spawn(move || {
            signals
                .forever()
                .next()
                .map(|signal| by_signal(signal, restore))
        });
    }
    Ok(())
}

/// Ends the process with the status that shells give to a death by `signal`.
#[cfg(unix)]
pub fn by_signal(signal: i32, restore: fn()) -> ! {
    abruptly(128 + signal, restore)
}

fn abruptly(code: i32, restore: impl FnOnce()) -> ! {
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(PATIENCE);
        process::exit(code)
    });
    // Held to the end, so that no other thread draws on the restored screen.
    let _screen = io::stdout().lock();
    restore();
    let _ = say_last_words();
    process::exit(code)
}
