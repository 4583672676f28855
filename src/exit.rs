//! The end of the program: its last words, and the chores on other threads that it waits for.
//!
//! A front end restores the terminal and says the last words itself when the game ends or fails.
//! After a signal or a panic, the [`guard`] does both in its place.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, process, thread};

const PANICKED: i32 = 101;
/// How long a stuck disk may hold up the last words after a signal or a panic.
const PATIENCE_WITH_CHORES: Duration = Duration::from_millis(250);
/// How long a stuck terminal or pipe may hold up the exit beyond that.
const PATIENCE_WITH_OUTPUT: Duration = Duration::from_millis(250);

type LastWords = Box<dyn FnOnce() -> Vec<String> + Send>;

/// What to print on the way out. It is set ahead, as a signal or a panic cannot ask the game.
static LAST_WORDS: Mutex<Option<LastWords>> = Mutex::new(None);

static CHORES: Mutex<Chores> = Mutex::new(Chores {
    running: 0,
    is_time_up: false,
});
static CHORES_CHANGED: Condvar = Condvar::new();

/// The threads that should end before the program does.
struct Chores {
    running: usize,
    is_time_up: bool,
}

/// Locks `mutex` even after a panic on another thread, as the way out still needs what it holds.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn note(change: impl FnOnce(&mut Chores)) {
    change(&mut lock(&CHORES));
    CHORES_CHANGED.notify_all();
}

/// Runs a `chore` on a thread of its own.
pub fn start_chore(chore: impl FnOnce() + Send + 'static) {
    note(|chores| chores.running += 1);
    thread::spawn(move || {
        chore();
        note(|chores| chores.running -= 1);
    });
}

/// Waits for every chore to end. After a signal or a panic, it only waits for a moment.
pub fn finish_chores() {
    let must_wait = |chores: &mut Chores| chores.running > 0 && !chores.is_time_up;
    drop(CHORES_CHANGED.wait_while(lock(&CHORES), must_wait));
}

/// Sets the function that gives the last words. It runs once at most, when the program ends.
pub fn set_last_words(lines: impl FnOnce() -> Vec<String> + Send + 'static) {
    *lock(&LAST_WORDS) = Some(Box::new(lines));
}

pub fn say_last_words() -> io::Result<()> {
    // A signal waits for this lock, so it cannot cut off last words that still await the disk.
    let mut screen = io::stdout().lock();
    let compose = lock(&LAST_WORDS).take();
    let mut lines = compose.into_iter().flat_map(|compose| compose());
    lines.try_for_each(|line| writeln!(screen, "{line}"))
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
        thread::sleep(PATIENCE_WITH_CHORES);
        note(|chores| chores.is_time_up = true);
        thread::sleep(PATIENCE_WITH_OUTPUT);
        ending.now()
    });
    // The lock is held to the end, so that no other thread draws on the restored screen.
    let _screen = io::stdout().lock();
    restore();
    let _ = say_last_words();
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
