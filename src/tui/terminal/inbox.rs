//! The one channel that the event loop sleeps on, and the threads that feed it.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::Event;
#[cfg(unix)]
use signal_hook::{
    consts::{SIGCONT, SIGTSTP, SIGTTIN, SIGWINCH},
    iterator::Signals,
};

use super::escape;
use crate::play::Answer;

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

/// Catches signals from the moment that it is made, and passes them on once it is started.
pub struct Listener {
    #[cfg(unix)]
    signals: Signals,
}

#[cfg_attr(
    not(unix),
    expect(
        clippy::unnecessary_wraps,
        clippy::unused_self,
        reason = "only Unix has signals"
    )
)]
impl Listener {
    pub fn new() -> io::Result<Self> {
        // In the background, the input thread's read would stop the game before `kill` ends it.
        #[cfg(unix)]
        signal_hook::flag::register(SIGTTIN, std::sync::Arc::default())?;
        Ok(Self {
            #[cfg(unix)]
            signals: Signals::new([SIGTSTP, SIGCONT, SIGWINCH])?,
        })
    }

    /// Starts the threads. They ignore a failure to send, which only means that the game is ending.
    pub fn start(self, sender: &SyncSender<Message>) {
        let inbox = sender.clone();
        thread::spawn(move || {
            let send = |input| drop(inbox.send(Message::Input(input)));
            if let Err(error) = escape::forward_events(|event| send(Ok(event))) {
                send(Err(error));
            }
        });
        #[cfg(unix)]
        {
            let inbox = sender.clone();
            thread::spawn(move || forward_signals(self.signals, &inbox));
            // `event::read` spins for ever on a closed terminal, so another thread has to notice.
            thread::spawn(super::job_control::exit_when_closed);
        }
    }
}

#[cfg(unix)]
fn forward_signals(mut signals: Signals, inbox: &SyncSender<Message>) {
    for signal in &mut signals {
        drop(inbox.send(match signal {
            SIGTSTP => Message::Suspend,
            SIGCONT => Message::Continued,
            // crossterm reports resizes too, but misses them after bytes that it cannot parse.
            _ => Message::Input(
                crossterm::terminal::size().map(|(columns, rows)| Event::Resize(columns, rows)),
            ),
        }));
    }
}
