//! The queue of what the screen puts off, and when each thing's turn comes.

use super::{App, Effect};
use crate::play::{Answer, Phase};
use crate::tui::keys::Action;

/// The limit on keys typed ahead, far above what anyone types while a review runs.
const MOST_WAITING: usize = 64;

pub enum Waiting {
    /// The engine's answer waits for the computer's beat, and for a dialog to close.
    Answer(Answer),
    /// A practice and its first moves wait for the review to find the mistake to retry.
    Action(Action),
}

impl Waiting {
    const fn is_an_action(&self) -> bool {
        matches!(self, Self::Action(_))
    }
}

impl App {
    /// Carries out everything whose turn has come, the oldest first.
    pub(super) fn catch_up(&mut self) -> Effect {
        let mut effect = Effect::Nothing;
        while let Some(index) = self.waiting.iter().position(|it| self.is_due(it)) {
            effect = effect.max(match self.waiting.remove(index) {
                Waiting::Answer(answer) => self.accept(answer),
                Waiting::Action(action) => self.act_in_a_practice(action),
            });
            self.follow_up();
        }
        effect
    }

    /// Acts at once, or queues `action` if it belongs to a practice that awaits the review. An
    /// action that does not belong to that practice cancels it.
    pub(super) fn act_or_wait(&mut self, action: Action) -> Effect {
        let is_of_the_practice = match action {
            Action::Practise => true,
            Action::Move(_) | Action::Play | Action::PlayNth(_) => {
                self.waiting.iter().any(Waiting::is_an_action)
            }
            _ => false,
        };
        if !is_of_the_practice || !self.session().awaits_mistake() {
            self.waiting.retain(|it| !it.is_an_action());
            return self.act(action);
        }
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push(Waiting::Action(action));
        }
        Effect::Nothing
    }

    fn is_due(&self, waiting: &Waiting) -> bool {
        match *waiting {
            Waiting::Answer(_) => {
                self.dialog.is_none() && self.pace.coming_reply(self.session()).is_none()
            }
            Waiting::Action(_) => !self.session().awaits_mistake(),
        }
    }

    fn accept(&mut self, answer: Answer) -> Effect {
        if self.keeper.accept(answer) {
            Effect::Draw
        } else {
            Effect::Nothing
        }
    }

    fn act_in_a_practice(&mut self, action: Action) -> Effect {
        let effect = self.act(action);
        // A round with no mistake starts no practice for the other keys to play in.
        if self.phase() != Phase::Practice {
            self.waiting.retain(|it| !it.is_an_action());
        }
        effect
    }
}
