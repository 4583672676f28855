//! Every way out: however the game ends, the terminal is restored and the last words printed.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{panic, process, thread};

const PANICKED: i32 = 101;
/// How long a stuck terminal, pipe or disk may hold up the exit.
const PATIENCE: Duration = Duration::from_millis(500);

type LastWords = Box<dyn FnOnce() -> Vec<String> + Send>;

/// What to print on the way out. It is set ahead, as a signal or a panic cannot ask the game.
static LAST_WORDS: Mutex<Option<LastWords>> = Mutex::new(None);

/// The threads that should end before the program does.
static CHORES: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs a `chore` on a thread of its own. Quitting waits for it, and a signal does for a moment.
pub fn start_chore(chore: impl FnOnce() + Send + 'static) {
    let mut chores = lock(&CHORES);
    chores.retain(|thread| !thread.is_finished());
    chores.push(thread::spawn(chore));
}

pub fn finish_chores() {
    for thread in lock(&CHORES).drain(..) {
        let _ = thread.join();
    }
}

/// Sets the function that gives the last words. It runs once at most, when the program ends.
pub fn set_last_words(lines: impl FnOnce() -> Vec<String> + Send + 'static) {
    *lock(&LAST_WORDS) = Some(Box::new(lines));
}

pub fn say_last_words() -> io::Result<()> {
    let compose = lock(&LAST_WORDS).take();
    let mut lines = compose.into_iter().flat_map(|compose| compose());
    lines.try_for_each(|line| writeln!(io::stdout(), "{line}"))
}

/// From now on, a signal or a panic on any thread calls `restore` and ends the process.
pub fn guard(restore: fn()) -> io::Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        abruptly(Ending::Panic, || {
            restore();
            report(panic);
        });
    }));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        thread::spawn(move || {
            let first = signals.forever().next();
            first.map(|signal| by_signal(signal, restore))
        });
    }
    Ok(())
}

/// Ends the process with the status that shells give to a death by `signal`.
#[cfg(unix)]
pub fn by_signal(signal: i32, restore: fn()) -> ! {
    abruptly(Ending::Signal(signal), restore)
}

fn abruptly(ending: Ending, restore: impl FnOnce()) -> ! {
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(PATIENCE);
        ending.now()
    });
    // The lock is held to the end, so that no other thread draws on the restored screen.
    let _screen = io::stdout().lock();
    restore();
    let _ = say_last_words();
    // A panic may be on the thread of a chore, which cannot wait for itself.
    if !thread::panicking() {
        finish_chores();
    }
    ending.now()
}

#[derive(Clone, Copy)]
enum Ending {
    Panic,
    #[cfg(unix)]
    Signal(i32),
}

impl Ending {
    fn now(self) -> ! {
        process::exit(match self {
            Self::Panic => PANICKED,
            #[cfg(unix)]
            Self::Signal(signal) => {
                // Only a real death by Ctrl-C stops the shell's loop or script too.
                if signal == signal_hook::consts::SIGINT {
                    let _ = signal_hook::low_level::emulate_default_handler(signal);
                }
                128 + signal
            }
        })
    }
}
