//! Mends escape sequences that crossterm has taken apart.
//!
//! In a burst of keys, a read can end just after the first byte of a sequence. crossterm then
//! reports an Esc, and the other bytes as typed keys, some of which would play a cell.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// How long an Esc waits for the rest of a sequence.
const SEQUENCE_GAP: Duration = Duration::from_millis(20);

/// Reads the next event and sends it. A real Esc may bring the event that followed it along.
pub fn forward_event(send: impl Fn(Event)) -> io::Result<()> {
    let mut event = event::read()?;
    while key_code(&event) == Some(KeyCode::Esc) && event::poll(SEQUENCE_GAP)? {
        let next = event::read()?;
        if key_code(&next) == Some(KeyCode::Char('[')) {
            if let Some(arrow) = rest_of_sequence()? {
                send(Event::Key(arrow));
            }
            return Ok(());
        }
        send(event);
        event = next;
    }
    send(event);
    Ok(())
}

/// Reads up to the letter that ends a sequence, and returns its key if that is an arrow.
fn rest_of_sequence() -> io::Result<Option<KeyEvent>> {
    let mut parameters = String::new();
    while event::poll(SEQUENCE_GAP)? {
        let arrow = match key_code(&event::read()?).and_then(|code| code.as_char()) {
            Some(parameter @ '0'..='?') => {
                parameters.push(parameter);
                continue;
            }
            Some('A') => KeyCode::Up,
            Some('B') => KeyCode::Down,
            Some('C') => KeyCode::Right,
            Some('D') => KeyCode::Left,
            _ => break,
        };
        let mut key = KeyEvent::from(arrow);
        key.modifiers.set(KeyModifiers::SHIFT, parameters == "1;2");
        return Ok(Some(key));
    }
    Ok(None)
}

fn key_code(event: &Event) -> Option<KeyCode> {
    event.as_key_event().map(|key| key.code)
}
