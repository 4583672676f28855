//! Lets one press of Enter or Space, or one click, do one thing, on every screen alike.
//!
//! A terminal reports no release, so only timing tells a held or a bouncing key from a second
//! press. The same key again within half a second is the same press. Later than that, it may be the
//! first repeat of a held key, so it counts only if no further repeat follows at once. After any
//! other key it counts straight away.
//!
//! Repeats that a slow link spreads out look like presses, and are not caught.

use std::time::Duration;

use ratatui::layout::Position;

use super::binding::Key;

/// A key that bounces, or a finger that doubles, strikes again within this time.
const BOUNCE: Duration = Duration::from_millis(500);
/// The repeats of a held key come under 0.1 s apart. The extra 20 ms are for a busy machine.
const REPEAT: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Click(Position),
}

/// Whether the player meant a press.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Meant,
    /// The press counts at this moment, unless it is repeated first.
    MeantAt(Duration),
    Repeat,
}

#[derive(Default)]
pub struct EnterGuard {
    /// The last press, and its moment from the launch.
    last: Option<(Press, Duration)>,
}

impl EnterGuard {
    pub fn judge(&mut self, press: Press, now: Duration) -> Intent {
        let same_before = self
            .last
            .replace((press, now))
            .filter(|&(last, _)| last == press);
        match (press, same_before) {
            (Press::Key(key), _) if ![Key::ENTER, Key::SPACE].contains(&key) => Intent::Meant,
            (_, Some((_, moment))) if now < moment + BOUNCE => Intent::Repeat,
            (Press::Key(_), Some(_)) => Intent::MeantAt(now + REPEAT),
            _ => Intent::Meant,
        }
    }

    /// Lets the last press be repeated freely, as one that only typed or scrolled may be.
    pub const fn allow_repeat(&mut self) {
        self.last = None;
    }
}
