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

/// The most messages that may wait. Beyond it their threads wait too, which bounds the memory.
const CAPACITY: usize = 64;

pub enum Message {
    Input(io::Result<Event>),
    Answer(Answer),
    Alarm,
    /// A sync has found that saving fails, or works again.
    NewsOfTheDisk,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
}

/// A message, and when it arrived. The guard on Enter judges a key by that time, so that a stall of
/// the event loop does not turn taps into bounces.
pub type Stamped = (Instant, Message);

/// The end of the channel that the threads write to.
#[derive(Clone)]
pub struct Sender(SyncSender<Stamped>);

impl Sender {
    /// A failure to send is ignored, as it only means that the game is ending.
    pub fn send(&self, message: Message) {
        let _ = self.0.send((Instant::now(), message));
    }
}

pub fn channel() -> (Sender, Receiver<Stamped>) {
    let (sender, receiver) = mpsc::sync_channel(CAPACITY);
    (Sender(sender), receiver)
}

/// Sleeps until the next message, or until `alarm`.
pub fn wait(messages: &Receiver<Stamped>, alarm: Option<Instant>) -> Stamped {
    let patience = alarm.map_or(Duration::MAX, |alarm| alarm.duration_since(Instant::now()));
    let message = messages.recv_timeout(patience);
    message.unwrap_or_else(|_| (Instant::now(), Message::Alarm))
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

    pub fn start(self, sender: &Sender) {
        let inbox = sender.clone();
        thread::spawn(move || {
            let send = |input| inbox.send(Message::Input(input));
            if let Err(error) = escape::forward_events(|event| send(Ok(event))) {
                send(Err(error));
            }
        });
        #[cfg(unix)]
        {
            let inbox = sender.clone();
            thread::spawn(move || forward_signals(self.signals, &inbox));
            // `event::read` spins for ever on a closed terminal, so another thread has to notice.
            // On macOS its `poll` would wake at the first key, so there SIGHUP has to do.
            if !cfg!(target_vendor = "apple") {
                thread::spawn(super::job_control::exit_when_closed);
            }
        }
    }
}

#[cfg(unix)]
fn forward_signals(mut signals: Signals, inbox: &Sender) {
    for signal in &mut signals {
        inbox.send(match signal {
            SIGTSTP => Message::Suspend,
            SIGCONT => Message::Continued,
            // crossterm reports resizes too, but misses them after bytes that it cannot parse.
            _ => Message::Input(
                crossterm::terminal::size().map(|(columns, rows)| Event::Resize(columns, rows)),
            ),
        });
    }
}
