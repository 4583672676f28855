//! Borrows the terminal, and gives it back.
//!
//! `ratatui::restore` and the drop of a `Terminal` print to stderr when they fail, which panics
//! once the terminal is closed. So neither is ever run.

mod escape;
pub mod inbox;

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Position, Rect};

pub type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

const NUMERIC_KEYPAD: &str = "\x1b>";

/// Leaving twice would move the shell's cursor.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub fn open() -> io::Result<ManuallyDrop<Terminal>> {
    enter()?;
    Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout()))).map(ManuallyDrop::new)
}

fn enter() -> io::Result<()> {
    let mut screen = io::stdout().lock();
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::Relaxed);
    // Cleared for the terminals that have no alternate screen.
    execute!(screen, EnterAlternateScreen, Clear(ClearType::All))?;
    // A program before this one may have left the keypad sending sequences, and not digits.
    if cfg!(unix) {
        write!(screen, "{NUMERIC_KEYPAD}")?;
    }
    // This may fail on Windows, where crossterm delivers a paste as keys in any case.
    let _ = execute!(screen, EnableBracketedPaste);
    report_clicks(&mut screen, true)
}

/// Does all that it can: the terminal may be gone.
pub fn leave() {
    let mut screen = io::stdout().lock();
    if ENTERED.swap(false, Ordering::Relaxed) {
        let _ = report_clicks(&mut screen, false);
        let _ = execute!(screen, DisableBracketedPaste);
        // With no alternate screen, the last words would start in the middle of the frame.
        let _ = execute!(screen, Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(screen, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Draws a frame, leaves the hidden cursor where `render` says, and returns the window.
/// `Terminal::draw` can only place a cursor that shows.
pub fn draw(
    terminal: &mut Terminal,
    render: impl FnOnce(&mut Frame) -> Position,
) -> io::Result<Rect> {
    terminal.autoresize()?;
    let mut frame = terminal.get_frame();
    let (window, focus) = (frame.area(), render(&mut frame));
    terminal.flush()?;
    terminal.swap_buffers();
    execute!(
        terminal.backend_mut(),
        cursor::MoveTo(focus.x, focus.y),
        cursor::Hide
    )?;
    Ok(window)
}

/// Makes the next frame draw every cell. `Terminal::clear` would ask for the cursor's position,
/// and the input thread would take the answer.
pub fn forget_frame(terminal: &mut Terminal) -> io::Result<()> {
    let window = terminal.size()?.into();
    terminal.resize(window)
}

/// Clicks alone: crossterm's own command also asks for every motion.
#[cfg(unix)]
fn report_clicks(screen: &mut impl Write, wanted: bool) -> io::Result<()> {
    let switch = if wanted { 'h' } else { 'l' };
    write!(screen, "\x1b[?1000{switch}\x1b[?1006{switch}")?;
    screen.flush()
}

#[cfg(windows)]
fn report_clicks(screen: &mut impl Write, wanted: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if wanted {
        execute!(screen, EnableMouseCapture)
    } else {
        execute!(screen, DisableMouseCapture)
    }
}

/// Stops the job, as Ctrl-Z does outside raw mode, and returns once it is continued.
#[cfg(unix)]
pub fn suspend() -> io::Result<()> {
    use rustix::process::{
        Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process,
    };

    let is_in_foreground = || rustix::termios::tcgetpgrp(io::stdin()) == Ok(getpgrp());
    // A shell that could continue the job would have given it a process group of its own.
    if getsid(None) == Ok(getpgrp()) {
        return Ok(());
    }
    leave();
    if is_in_foreground() {
        // The whole job, or a script that started the game would keep the shell waiting.
        kill_current_process_group(Signal::STOP)?;
    } else {
        kill_process(getpid(), Signal::STOP)?;
    }
    if !is_in_foreground() {
        // Entering from the background stops the job again. If `kill` woke it, let that end it.
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
    enter()
}

/// After a stop that gave no warning, the shell has put the terminal back in its own modes.
#[cfg(unix)]
pub fn enter_again() -> io::Result<()> {
    leave();
    enter()
}

/// Sleeps until the terminal is closed, which does not always send SIGHUP, and ends the process.
#[cfg(unix)]
pub fn exit_when_closed() {
    exit_on_hang_up(None);
}

#[cfg(unix)]
pub fn exit_if_closed() {
    exit_on_hang_up(Some(&rustix::event::Timespec::default()));
}

#[cfg(unix)]
fn exit_on_hang_up(timeout: Option<&rustix::event::Timespec>) {
    use rustix::event::{PollFd, PollFlags, poll};

    let stdin = io::stdin();
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    let _ = rustix::io::retry_on_intr(|| poll(&mut watched, timeout));
    if watched[0].revents().contains(PollFlags::HUP) {
        crate::exit::by_signal(signal_hook::consts::SIGHUP, leave);
    }
}
