//! How many more positions a search may look at.

use std::sync::atomic::{AtomicBool, Ordering};

pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    cancelled: &'a AtomicBool,
}

/// The budget ran out, or the search was cancelled.
#[derive(Clone, Copy, Debug)]
pub struct Exhausted;

impl<'a> Budget<'a> {
    pub const fn new(nodes: u64, cancelled: &'a AtomicBool) -> Self {
        Self {
            spent: 0,
            limit: nodes,
            cancelled,
        }
    }

    /// Allows `nodes` more positions from now on, whatever was left before.
    pub const fn allow(&mut self, nodes: u64) {
        self.limit = self.spent.saturating_add(nodes);
    }

    pub const fn spent(&self) -> u64 {
        self.spent
    }

    pub fn spend(&mut self) -> Result<(), Exhausted> {
        if self.spent >= self.limit || self.cancelled.load(Ordering::Relaxed) {
            return Err(Exhausted);
        }
        self.spent += 1;
        Ok(())
    }
}
