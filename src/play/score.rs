//! The count of wins and draws.

use crate::game::{Player, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Score {
    pub const fn of(self, player: Player) -> u32 {
        self.wins[player.index()]
    }

    /// The score with one more round, which counts for nobody unless it is over.
    pub const fn with(mut self, round: Status) -> Self {
        match round {
            Status::Won(player) => self.wins[player.index()] = self.of(player).saturating_add(1),
            Status::Draw => self.draws = self.draws.saturating_add(1),
            Status::Turn(_) => {}
        }
        self
    }

    /// Whether one more win would take the match. In a match to one win, that goes without saying.
    pub fn has_match_point(self, player: Player, goal: Option<u32>) -> bool {
        goal.is_some_and(|goal| goal > 1 && self.of(player) == goal - 1)
            && self.champion(goal).is_none()
    }

    /// The player who has won a match to `goal` wins.
    pub fn champion(self, goal: Option<u32>) -> Option<Player> {
        let goal = goal?;
        [Player::X, Player::O]
            .into_iter()
            .find(|&player| self.of(player) >= goal)
    }
}
