//! Borrows the terminal, and gives it back.
//!
//! `ratatui::restore` and the drop of a `Terminal` print to stderr when they fail, which panics
//! once the terminal is closed. So neither is ever run.

mod escape;
pub mod inbox;
#[cfg(unix)]
pub mod job_control;

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::{Position, Rect};

pub type Terminal = ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>;

const NUMERIC_KEYPAD: &str = "\x1b>";

/// Whether the terminal is borrowed. Leaving twice would move the shell's cursor.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub fn open() -> io::Result<ManuallyDrop<Terminal>> {
    enter()?;
    Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout()))).map(ManuallyDrop::new)
}

fn enter() -> io::Result<()> {
    let mut screen = io::stdout().lock();
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::Relaxed);
    // The screen is cleared for the terminals that have no alternate screen.
    queue!(screen, EnterAlternateScreen, Clear(ClearType::All))?;
    // A program before this one may have left the keypad sending sequences, and not digits.
    if cfg!(unix) {
        write!(screen, "{NUMERIC_KEYPAD}")?;
    }
    // Marking pastes may fail on Windows, where crossterm delivers a paste as keys in any case.
    let _ = queue!(screen, EnableBracketedPaste);
    report_clicks(&mut screen, true)
}

/// Gives the terminal back. Errors are ignored, as the terminal may be gone.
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

/// Draws a frame in `window`, and leaves the hidden cursor where `render` says. `Terminal::draw`
/// can only place a cursor that shows, and asks the system for the window's size at every frame.
pub fn draw(
    terminal: &mut Terminal,
    window: Rect,
    render: impl FnOnce(&mut Frame) -> Position,
) -> io::Result<()> {
    if terminal.get_frame().area() != window {
        terminal.resize(window)?;
    }
    let focus = render(&mut terminal.get_frame());
    terminal.flush()?;
    terminal.swap_buffers();
    execute!(
        terminal.backend_mut(),
        cursor::MoveTo(focus.x, focus.y),
        cursor::Hide
    )
}

/// Makes the next frame draw every cell, and returns the window. `Terminal::clear` would ask for
/// the cursor's position, and the input thread would take the answer.
pub fn forget_frame(terminal: &mut Terminal) -> io::Result<Rect> {
    let window = terminal.size()?.into();
    terminal.resize(window).map(|()| window)
}

/// Asks for clicks alone: crossterm's own command also asks for every motion.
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
