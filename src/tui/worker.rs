//! Runs the engine on another thread, so that keys stay live.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use super::inbox::Message;
use crate::series::{Series, Task, Ticket};

/// The computer never replies sooner, so that the eye can follow.
const BEAT: Duration = Duration::from_millis(400);

pub struct Worker {
    sender: Sender<Message>,
    ticket: Option<Ticket>,
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub fn new(sender: Sender<Message>) -> Self {
        Self {
            sender,
            ticket: None,
            cancelled: Arc::default(),
        }
    }

    /// Cancels the job that `series` no longer wants, and starts the one that it does.
    pub fn follow(&mut self, series: &Series) {
        let wanted = series.ticket();
        if self.ticket == wanted {
            return;
        }
        self.ticket = wanted;
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
        let (Some(ticket), Some(job)) = (self.ticket, series.job()) else {
            return;
        };
        let (sender, cancelled) = (self.sender.clone(), Arc::clone(&self.cancelled));
        thread::spawn(move || {
            let start = Instant::now();
            job.run(&cancelled, |answer| {
                if let Task::Reply(_) = ticket.task {
                    thread::sleep(BEAT.saturating_sub(start.elapsed()));
                }
                // The loop is gone only when the game is ending.
                let _ = sender.send(Message::Answer(answer));
            });
        });
    }
}
