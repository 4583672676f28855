//! The syncs of one game, or of the solved puzzles, and how the last try at saving it ended.
//!
//! A disk may take a write and only refuse it at the sync, as a network folder over its quota does.
//! Each sync runs on a thread of its own, so that no move waits for the disk, and the exit waits
//! for the slowest sync and not for their sum.

use std::sync::{Arc, Mutex};

use super::failure::Failure;
use crate::exit::{self, lock};

/// What a sync calls, on its own thread, when saving has begun to fail or works again.
pub type Alert = Arc<dyn Fn() + Send + Sync>;

/// Clones share their state, so the last words learn of a sync that ends after they were set.
#[derive(Clone, Default)]
pub struct Syncs(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// The number of the latest try to start, counted from 1.
    started: u64,
    /// The highest number of a try that has ended, and its failure.
    ended: u64,
    failure: Option<Failure>,
}

impl Syncs {
    /// Starts the sync that a write has returned, or notes the write's failure.
    pub fn follow(
        &self,
        written: Result<impl FnOnce() -> Result<(), Failure> + Send + 'static, Failure>,
        alert: &Alert,
    ) {
        let (syncs, number, alert) = (self.clone(), self.next_number(), alert.clone());
        match written {
            Err(failure) => _ = self.end(number, Some(failure)),
            Ok(sync) => exit::start_chore(move || {
                // An alert leads to a save. One for each failure would retry without end.
                if syncs.end(number, sync().err()) {
                    alert();
                }
            }),
        }
    }

    /// A failure stands until a later sync succeeds, so that the player is told of it only once.
    pub fn failure(&self) -> Option<Failure> {
        lock(&self.0).failure.clone()
    }

    /// Whether the latest try is known to have reached the disk.
    pub fn have_succeeded(&self) -> bool {
        let state = lock(&self.0);
        state.ended == state.started && state.failure.is_none()
    }

    /// Whether the latest try has failed, so that another is due.
    pub fn have_failed(&self) -> bool {
        let state = lock(&self.0);
        state.ended == state.started && state.failure.is_some()
    }

    fn next_number(&self) -> u64 {
        let mut state = lock(&self.0);
        state.started += 1;
        state.started
    }

    /// Notes the end of a try, and tells whether it turned success into failure, or the reverse.
    fn end(&self, number: u64, failure: Option<Failure>) -> bool {
        let mut state = lock(&self.0);
        let was_failing = state.failure.is_some();
        // A slow sync that ends after a later one tells nothing of the latest state.
        if number > state.ended {
            (state.ended, state.failure) = (number, failure);
        }
        state.failure.is_some() != was_failing
    }
}
