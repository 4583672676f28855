//! Time, as data: the event loop tells it, and tests step through it without sleeping.

use std::time::Duration;

/// The computer never replies sooner, so that the eye can follow.
const BEAT: Duration = Duration::from_millis(400);

/// Each moment is counted from the launch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    now: Duration,
    /// When the position last changed.
    changed_at: Duration,
}

impl Pace {
    pub const fn advance(&mut self, now: Duration) {
        self.now = now;
    }

    pub const fn position_changed(&mut self) {
        self.changed_at = self.now;
    }

    /// When the computer may reply, unless it may already.
    pub fn end_of_beat(self) -> Option<Duration> {
        self.pending(BEAT)
    }

    /// The moment `delay` after the last change, if that is still to come.
    fn pending(self, delay: Duration) -> Option<Duration> {
        Some(self.changed_at + delay).filter(|&moment| moment > self.now)
    }
}
