//! Lets one press of Enter or Space, or one click, do one thing, on every screen alike.
//!
//! A terminal reports no release, so only timing tells a held or a bouncing key from a second
//! press. Friends press a key every quarter of a second, and each of those presses must count. But
//! such a press may also be the first repeat of a held key, so it is held back for a moment, and
//! dropped if a stream of repeats follows.
//!
//! Repeats that a slow link spreads out look like presses, and are not caught.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::binding::Key;

/// A key that bounces, or a finger that doubles, strikes again within this time.
const BOUNCE: Duration = Duration::from_millis(200);
/// A held key starts to repeat within a second. The rest is for a busy machine.
const FIRST_REPEAT: Duration = Duration::from_millis(1200);
/// The repeats of a held key come under 0.1 s apart. The extra 20 ms are for a busy machine.
const REPEAT: Duration = Duration::from_millis(120);
/// The two halves of a double click come within this time.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// How far a hand drifts between the two halves of a double click.
const DRIFT: Size = Size::new(2, 1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Key(Key),
    Click(Position),
}

/// How often a key that is held back has struck. Twice is a bounce, and three times a held key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strikes {
    Once,
    Twice,
}

#[derive(Default)]
pub struct EnterGuard {
    /// The last press, and its moment from the launch.
    last: Option<(Press, Duration)>,
    /// Set while the last press is held back.
    held_back: Option<Strikes>,
}

impl EnterGuard {
    /// The presses that count now that `press` has come, the oldest first.
    pub fn admit(&mut self, press: Press, now: Duration) -> Vec<Press> {
        let follows_within = |limit| {
            self.last
                .is_some_and(|(last, moment)| press.repeats(last) && now < moment + limit)
        };
        let mut meant = Vec::new();
        match press {
            // The second click is not remembered, or steady clicks would be dropped for ever.
            Press::Click(_) if follows_within(DOUBLE_CLICK) => return meant,
            Press::Key(_) if follows_within(BOUNCE) => {
                self.held_back = (self.held_back == Some(Strikes::Once)).then_some(Strikes::Twice);
            }
            Press::Key(_) if follows_within(FIRST_REPEAT) => self.held_back = Some(Strikes::Once),
            _ => meant.extend(self.release().into_iter().chain([press])),
        }
        self.last = Some((press, now));
        meant
    }

    /// When the press that is held back will count, if there is one.
    pub fn alarm(&self) -> Option<Duration> {
        let (_, moment) = self.held_back.and(self.last)?;
        Some(moment + REPEAT)
    }

    /// Gives up the press that is held back, if there is one.
    pub fn release(&mut self) -> Option<Press> {
        let (press, _) = self.held_back.take().and(self.last)?;
        Some(press)
    }

    /// Lets the last press be repeated freely, as one that only typed or scrolled may be.
    pub const fn allow_repeat(&mut self) {
        self.last = None;
    }
}

impl Press {
    /// Whether this press could be an unmeant repeat of the `last`.
    fn repeats(self, last: Self) -> bool {
        match (self, last) {
            (Self::Key(Key::ENTER | Key::SPACE), _) => self == last,
            (Self::Click(here), Self::Click(there)) => {
                here.x.abs_diff(there.x) <= DRIFT.width && here.y.abs_diff(there.y) <= DRIFT.height
            }
            _ => false,
        }
    }
}
