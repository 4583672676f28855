//! Time, as data: the event loop tells it, and tests step through it without sleeping.

use std::time::Duration;

/// The computer never replies sooner, so that the eye can follow.
const BEAT: Duration = Duration::from_millis(400);
/// From the first cell of a winning line to its last.
const LIGHTING: Duration = Duration::from_millis(480);
/// The line that wins a match shows whole for a moment before the finale.
const BEFORE_THE_FINALE: Duration = Duration::from_millis(900);
/// Sooner than this, an Enter is a doubled or a held one.
const DELIBERATE: Duration = Duration::from_millis(600);

/// Each moment is counted from the launch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    now: Duration,
    /// When the position last changed.
    changed_at: Duration,
    last_enter: Duration,
}

impl Pace {
    pub const fn advance(&mut self, now: Duration) {
        self.now = now;
    }

    pub const fn position_changed(&mut self) {
        self.changed_at = self.now;
    }

    /// Notes an Enter, a Space or a click, and tells whether it comes after a pause.
    pub fn enter(&mut self) -> bool {
        let previous = std::mem::replace(&mut self.last_enter, self.now);
        self.now >= previous.max(self.changed_at) + DELIBERATE
    }

    /// When the computer may reply, unless it may already.
    pub fn end_of_beat(self) -> Option<Duration> {
        self.pending(BEAT)
    }

    /// When the finale starts, unless it has already.
    pub fn start_of_finale(self) -> Option<Duration> {
        self.pending(BEFORE_THE_FINALE)
    }

    /// When the cell at `index` lights up in a winning line of `cells`, unless it has already.
    pub fn lighting_of(self, index: usize, cells: usize) -> Option<Duration> {
        let [index, steps] =
            [index, cells - 1].map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        self.pending(LIGHTING * index / steps)
    }

    /// The moment `delay` after the last change, if that is still to come.
    fn pending(self, delay: Duration) -> Option<Duration> {
        Some(self.changed_at + delay).filter(|&moment| moment > self.now)
    }
}
