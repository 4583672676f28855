//! Runs the engine on another thread, so that keys stay live.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use crate::play::{Answer, Job, Session, Ticket};

/// The engine's thread. All jobs share it, so that their tables never pile up in memory.
pub struct Worker {
    jobs: mpsc::Sender<(Job, Arc<AtomicBool>)>,
    ticket: Option<Ticket>,
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub fn spawn(deliver: impl Fn(Answer) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<(Job, Arc<AtomicBool>)>();
        thread::spawn(move || {
            // Every job but the newest has been cancelled.
            for (job, cancelled) in queue {
                if !cancelled.load(Ordering::Relaxed) {
                    job.run(&cancelled, &deliver);
                }
            }
        });
        Self {
            jobs,
            ticket: None,
            cancelled: Arc::default(),
        }
    }

    /// Cancels the job that `session` no longer wants, and starts the one that it does.
    pub fn follow(&mut self, session: &Session) {
        let wanted = session.ticket();
        if self.ticket == wanted {
            return;
        }
        self.ticket = wanted;
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
        if let Some(job) = session.job() {
            // Sending fails only after a panic of the thread, which ends the game anyway.
            let _ = self.jobs.send((job, Arc::clone(&self.cancelled)));
        }
    }
}
