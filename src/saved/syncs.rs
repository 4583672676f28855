//! The syncs of one game, or of the solved puzzles, and how the last of them ended.
//!
//! A disk may take a write and only refuse it at the sync, as a network folder over its quota does.
//! Each sync runs on a thread of its own, so that no move waits for the disk.

use std::sync::{Arc, Mutex};

use super::failure::Failure;
use crate::exit::{self, lock};

/// What a sync calls, on its own thread, when it has failed.
pub type Alert = Arc<dyn Fn() + Send + Sync>;

/// Clones share their state, so the last words learn of a sync that ends after they were set.
#[derive(Clone, Default)]
pub struct Syncs(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// The number of the latest sync to start, counted from 1.
    started: u64,
    /// The highest number of a sync that has ended, and its failure.
    ended: u64,
    failure: Option<Failure>,
}

impl Syncs {
    pub fn start(
        &self,
        alert: Option<Alert>,
        sync: impl FnOnce() -> Result<(), Failure> + Send + 'static,
    ) {
        let syncs = self.clone();
        let number = syncs.next_number();
        exit::start_chore(move || {
            syncs.end(number, sync().err());
            if let (Err(_), Some(alert)) = (syncs.outcome(), alert) {
                alert();
            }
        });
    }

    /// A failure stands until a later sync succeeds, so that the player is told of it only once.
    pub fn outcome(&self) -> Result<(), Failure> {
        lock(&self.0).failure.clone().map_or(Ok(()), Err)
    }

    /// Whether the last write is known to be on the disk.
    pub fn have_succeeded(&self) -> bool {
        let state = lock(&self.0);
        state.ended == state.started && state.failure.is_none()
    }

    fn next_number(&self) -> u64 {
        let mut state = lock(&self.0);
        state.started += 1;
        state.started
    }

    fn end(&self, number: u64, failure: Option<Failure>) {
        let mut state = lock(&self.0);
        // A slow sync that ends after a later one tells nothing of the latest state.
        if number > state.ended {
            (state.ended, state.failure) = (number, failure);
        }
    }
}
