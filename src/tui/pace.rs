//! Time, as data: the event loop sets the clock, and tests move it on without sleeping.

use std::time::Duration;

use crate::game::{Cell, Game};
use crate::play::{self, Phase, Session, Task, Ticket};

/// The shortest pause before the computer replies, so that the eye can follow.
const BEAT: Duration = Duration::from_millis(400);
/// How long a person takes to react to what appears. It is just under the quarter of a second
/// between the keys of a brisk player, which must all count.
const REACTION: Duration = Duration::from_millis(240);
/// How long a winning line takes to light up, from its first cell to its last.
const LIGHTING: Duration = Duration::from_millis(480);
/// How long the line that wins a match shows before the finale.
const BEFORE_THE_FINALE: Duration = Duration::from_millis(900);
/// The pause between two moves of a refutation, long enough to read the sentence of each.
const PLAYING_OUT: Duration = Duration::from_millis(900);

/// The clock of the screen. Each moment is counted from the launch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub now: Duration,
    /// When the position last changed.
    changed_at: Duration,
    /// Whether the player has cut short the pauses that follow that change.
    is_hurried: bool,
}

impl Pace {
    pub const fn position_changed(&mut self) {
        (self.changed_at, self.is_hurried) = (self.now, false);
    }

    /// Whether the position, or the finale that came by itself, is so new that a press must have
    /// been aimed at what showed before.
    pub fn is_unseen(self, session: &Session) -> bool {
        let is_new_since = |moment| (moment..moment + REACTION).contains(&self.now);
        let came_by_itself = session.phase() == Phase::Finale && !self.is_hurried;
        is_new_since(self.changed_at)
            || came_by_itself && is_new_since(self.changed_at + BEFORE_THE_FINALE)
    }

    pub const fn hurry(&mut self) {
        self.is_hurried = true;
    }

    /// When the screen will next change by itself, if it will.
    pub fn alarm(self, session: &Session) -> Option<Duration> {
        let unlit = self.unlit_cells(&session.shown());
        let lighting = unlit.into_iter().map(|(_, moment)| moment);
        lighting
            .chain(self.coming_finale(session))
            .chain(self.coming_reply(session))
            .chain(self.coming_moves(session))
            .min()
    }

    /// When the computer may reply, if it has to wait.
    pub fn coming_reply(self, session: &Session) -> Option<Duration> {
        let is_reply = |ticket: Ticket| matches!(ticket.task, Task::Reply(_) | Task::Judge(_));
        self.pending(BEAT)
            .filter(|_| session.ticket().is_some_and(is_reply))
    }

    /// When the finale takes the place of the board, if that is still to come.
    pub fn coming_finale(self, session: &Session) -> Option<Duration> {
        self.pending(BEFORE_THE_FINALE)
            .filter(|_| session.phase() == Phase::Finale)
    }

    /// How many moves of a refutation are not on the board yet.
    pub fn moves_to_come(self, session: &Session) -> usize {
        self.coming_moves(session).count()
    }

    /// When each of those moves arrives. The first move of a refutation shows at once.
    fn coming_moves(self, session: &Session) -> impl Iterator<Item = Duration> {
        let steps = (0..).take(session.supposed_moves().len());
        steps.filter_map(move |step| self.pending(PLAYING_OUT * step))
    }

    /// The winning cells that are still dark, each with the moment when it lights up.
    pub fn unlit_cells(self, game: &Game) -> Vec<(Cell, Duration)> {
        let mut unlit = Vec::new();
        for line in play::winning_lines(game) {
            let step = LIGHTING / u32::try_from(line.cells.len() - 1).unwrap_or(u32::MAX);
            let moments = (0..).map(|index| self.pending(step * index));
            let cells = line.cells.into_iter().zip(moments);
            unlit.extend(cells.filter_map(|(cell, moment)| Some((cell, moment?))));
        }
        unlit
    }

    /// The moment `delay` after the last change, if that is still to come.
    fn pending(self, delay: Duration) -> Option<Duration> {
        Some(self.changed_at + delay).filter(|&moment| moment > self.now && !self.is_hurried)
    }
}
