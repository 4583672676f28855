//! Mends escape sequences that crossterm has taken apart.
//!
//! On a slow link, or when a key comes right after Esc, crossterm reports an Esc and then the tail
//! of a sequence as typed keys, some of which would play a cell. So whatever follows an Esc and
//! looks like a tail is taken for one, for half a second. The Esc itself is always sent: the two
//! causes look alike, and a false Esc costs less than a lost "no".

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// A pause of this length ends a paste that has lost its marks.
const PAUSE: Duration = Duration::from_millis(20);
/// How long after an Esc an `O` or a `[` may still be a tail. Later, it is a key that was typed.
const LATEST_TAIL: Duration = Duration::from_millis(500);
/// The bytes of one key come within this time.
const AT_ONCE: Duration = Duration::from_millis(1);
const START_OF_PASTE: &str = "[200~";

/// Reads events and sends them, until reading fails.
pub fn forward_events(send: impl Fn(Event)) -> io::Result<()> {
    // What has come since the last Esc, while that may be the start of a tail.
    let mut tail: Option<String> = None;
    let mut escaped_at = Instant::now();
    loop {
        let event = event::read()?;
        let Event::Key(key) = event else {
            send(event);
            continue;
        };
        let grown = tail
            .take()
            .filter(|_| escaped_at.elapsed() < LATEST_TAIL && !is_control(key))
            .zip(key.code.as_char())
            .map(|(tail, next)| format!("{tail}{next}"));
        match grown.as_deref().map_or(Tail::None, Tail::of) {
            Tail::Unfinished => tail = grown,
            Tail::Arrow(arrow) => send(Event::Key(arrow)),
            Tail::Paste => skip_what_is_waiting(&send)?,
            Tail::Other => {}
            Tail::None if key.code == KeyCode::Esc => {
                (tail, escaped_at) = (Some(String::new()), Instant::now());
                send(Event::Key(with_alt_unless_alone(key)?));
            }
            Tail::None => send(event),
        }
    }
}

/// Some terminals send Alt with an arrow as Esc and then the arrow, of which crossterm reads the
/// first two bytes as one Esc. Alt marks such an `escape`, so that a name can tell it from an Esc
/// that came alone.
fn with_alt_unless_alone(mut escape: KeyEvent) -> io::Result<KeyEvent> {
    if cfg!(unix) && event::poll(AT_ONCE)? {
        escape.modifiers |= KeyModifiers::ALT;
    }
    Ok(escape)
}

/// What the characters after an Esc amount to.
#[derive(Debug, PartialEq, Eq)]
enum Tail {
    None,
    Unfinished,
    Arrow(KeyEvent),
    Paste,
    Other,
}

impl Tail {
    fn of(tail: &str) -> Self {
        let (code, parameters) = match tail.as_bytes() {
            _ if tail == START_OF_PASTE => return Self::Paste,
            // Clicks without SGR have three more bytes, and the Linux console's F1 to F5 have one.
            [b'[', b'M', ..] if tail.chars().count() < 5 => return Self::Unfinished,
            [b'[', b'M' | b'[', _, ..] => return Self::Other,
            [b'[' | b'O'] | [b'[', b'['] | [b'[' | b'O', .., b'0'..=b'?'] => {
                return Self::Unfinished;
            }
            [b'[' | b'O', parameters @ .., b'A'] => (KeyCode::Up, parameters),
            [b'[' | b'O', parameters @ .., b'B'] => (KeyCode::Down, parameters),
            [b'[' | b'O', parameters @ .., b'C'] => (KeyCode::Right, parameters),
            [b'[' | b'O', parameters @ .., b'D'] => (KeyCode::Left, parameters),
            [b'[' | b'O', ..] => return Self::Other,
            _ => return Self::None,
        };
        Self::Arrow(match parameters {
            b"1;2" => KeyEvent::new(code, KeyModifiers::SHIFT),
            _ => code.into(),
        })
    }
}

/// Skips the rest of a paste whose start mark was split. crossterm drops the end mark of such a
/// paste, so it is taken to end at the next pause.
fn skip_what_is_waiting(send: impl Fn(Event)) -> io::Result<()> {
    while event::poll(PAUSE)? {
        if let Event::Key(key) = event::read()?
            && is_control(key)
            && key.code == KeyCode::Char('c')
        {
            send(Event::Key(key));
        }
    }
    Ok(())
}

/// Whether `key` has Ctrl. No sequence holds such a key, so Ctrl-C is never taken for a tail.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL)
}
