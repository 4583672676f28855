//! The one channel that the event loop sleeps on, and the threads that feed it.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::escape;
use crate::series::Answer;

/// When so many messages wait, the threads that send them wait too. That bounds the memory.
const CAPACITY: usize = 64;

pub enum Message {
    Input(io::Result<Event>),
    Answer(Answer),
    Alarm,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
}

pub fn channel() -> (SyncSender<Message>, Receiver<Message>) {
    mpsc::sync_channel(CAPACITY)
}

/// Sleeps until the next message, or until `alarm`.
pub fn wait(messages: &Receiver<Message>, alarm: Option<Instant>) -> Message {
    let patience = alarm.map_or(Duration::MAX, |alarm| alarm.duration_since(Instant::now()));
    messages.recv_timeout(patience).unwrap_or(Message::Alarm)
}

pub fn listen(sender: &SyncSender<Message>) -> io::Result<()> {
    // This sets up crossterm's resize handler, which must be there before the first frame.
    event::poll(Duration::ZERO)?;
    let inbox = sender.clone();
    thread::spawn(move || {
        // The loop is gone only when the game is ending.
        let send = |input| drop(inbox.send(Message::Input(input)));
        if let Err(error) = escape::forward_events(|event| send(Ok(event))) {
            send(Err(error));
        }
    });
    #[cfg(unix)]
    listen_to_the_system(sender.clone())?;
    Ok(())
}

#[cfg(unix)]
fn listen_to_the_system(inbox: SyncSender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGTSTP, SIGTTIN, SIGWINCH};

    // `event::read` spins for ever on a closed terminal, so another thread has to notice.
    thread::spawn(super::job_control::exit_when_closed);

    // In the background, the input thread's read would stop the game before `kill` could end it.
    signal_hook::flag::register(SIGTTIN, std::sync::Arc::default())?;

    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP, SIGCONT, SIGWINCH])?;
    thread::spawn(move || {
        for signal in &mut signals {
            drop(inbox.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                // crossterm misses resizes after bytes that it cannot parse.
                _ => Message::Input(
                    crossterm::terminal::size().map(|(columns, rows)| Event::Resize(columns, rows)),
                ),
            }));
        }
    });
    Ok(())
}
