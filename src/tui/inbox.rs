//! The one channel that the event loop sleeps on, and the threads that feed it.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use crate::series::Answer;

/// How long an Esc waits for the rest of an escape sequence.
const SEQUENCE_GAP: Duration = Duration::from_millis(20);

pub enum Message {
    Input(io::Result<Event>),
    Answer(Answer),
    #[cfg(unix)]
    Suspend,
}

pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    // This sets up crossterm's resize handler, which must be there before the first frame.
    event::poll(Duration::ZERO)?;
    let input = sender.clone();
    thread::spawn(move || {
        let send = |event| drop(input.send(Message::Input(event)));
        if let Err(error) = forward_events(|event| send(Ok(event))) {
            send(Err(error));
        }
    });
    #[cfg(unix)]
    {
        // `event::read` spins for ever on a closed terminal, so another thread has to notice.
        thread::spawn(|| super::terminal::exit_if_closed(true));

        let mut stops = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])?;
        let sender = sender.clone();
        thread::spawn(move || {
            stops
                .forever()
                .try_for_each(|_| sender.send(Message::Suspend))
                .is_ok()
        });
    }
    Ok(())
}

/// In a burst, a read can end just after the first byte of an escape sequence. crossterm then
/// reports an Esc, and the other bytes as typed keys. They are put together again here.
fn forward_events(send: impl Fn(Event)) -> io::Result<()> {
    let code = |event: &Event| event.as_key_event().map(|key| key.code);
    let mut event = event::read()?;
    loop {
        let is_esc_with_more = code(&event) == Some(KeyCode::Esc) && event::poll(SEQUENCE_GAP)?;
        if !is_esc_with_more {
            send(event);
            event = event::read()?;
            continue;
        }
        let next = event::read()?;
        if code(&next) == Some(KeyCode::Char('[')) {
            rest_of_sequence()?
                .into_iter()
                .for_each(|arrow| send(Event::Key(arrow)));
            event = event::read()?;
        } else {
            send(std::mem::replace(&mut event, next));
        }
    }
}

/// Reads up to the letter that ends a sequence, and returns its key if that is an arrow.
fn rest_of_sequence() -> io::Result<Option<KeyEvent>> {
    let mut parameters = String::new();
    while event::poll(SEQUENCE_GAP)? {
        let arrow = match event::read()?
            .as_key_event()
            .and_then(|key| key.code.as_char())
        {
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
        let modifiers = if parameters == "1;2" {
            KeyModifiers::SHIFT
        } else {
            KeyModifiers::NONE
        };
        return Ok(Some(KeyEvent::new(arrow, modifiers)));
    }
    Ok(None)
}
