//! Tells a deliberate Enter from a held or a doubled one, where Enter would hide something.
//!
//! A held key repeats after a delay that can be of any length, so its first repeat looks like a
//! tap. Only the next repeat gives it away. An Enter therefore waits a moment before it counts.

use std::time::Duration;

/// The repeats of a held key come under 0.1 s apart. The extra 20 ms are for a busy machine.
const REPEAT: Duration = Duration::from_millis(120);
/// An Enter so soon after something appeared was on its way before anyone saw that.
const UNSEEN: Duration = Duration::from_millis(300);

/// The guard counts each moment from the launch.
#[derive(Default)]
pub struct EnterGuard {
    /// Until this moment, an Enter is taken for a repeat or a double.
    closed_until: Duration,
    /// When the Enter that is waiting will count.
    pub due: Option<Duration>,
}

impl EnterGuard {
    /// Notes that a result or a question may just have appeared.
    pub fn close(&mut self, now: Duration) {
        (self.closed_until, self.due) = (now + UNSEEN, None);
    }

    pub fn is_open(&self, now: Duration) -> bool {
        now >= self.closed_until
    }

    /// Notes an Enter. It will count unless it repeats one, or is repeated.
    pub fn press(&mut self, now: Duration) {
        self.due = self.is_open(now).then_some(now + REPEAT);
        self.closed_until = self.closed_until.max(now + REPEAT);
    }

    /// Notes another key, which shows that Enter is not held. Tells whether an Enter was waiting.
    pub fn release(&mut self) -> bool {
        std::mem::take(self).due.is_some()
    }
}
