//! Where best play leads.

use std::cmp::Ordering;

use super::position::Spot;
use crate::game::Player;

/// The outcome for the player to move. A count is of the winner's moves, and is only given when it
/// is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win(Option<u8>),
    Draw,
    Loss(Option<u8>),
}

/// Equally good moves, of which there is at least one, and where they lead if that is proved.
pub struct Best {
    pub spots: Vec<Spot>,
    pub verdict: Option<Verdict>,
}

impl Verdict {
    /// Who wins, and in how many moves, where `to_move` is the player to move.
    pub const fn winner(self, to_move: Player) -> Option<(Player, Option<u8>)> {
        match self {
            Self::Win(moves) => Some((to_move, moves)),
            Self::Draw => None,
            Self::Loss(moves) => Some((to_move.opponent(), moves)),
        }
    }

    /// The same outcome from the other side, without its count.
    pub const fn for_the_opponent(self) -> Self {
        match self {
            Self::Win(_) => Self::Loss(None),
            Self::Draw => Self::Draw,
            Self::Loss(_) => Self::Win(None),
        }
    }

    /// The number that orders verdicts. A sooner win is better, and so is a later loss; a verdict
    /// with no count is taken to be far off.
    fn merit(self) -> i16 {
        let nearness = |moves: Option<u8>| moves.map_or(1, |moves| 257 - i16::from(moves));
        match self {
            Self::Win(moves) => nearness(moves),
            Self::Draw => 0,
            Self::Loss(moves) => -nearness(moves),
        }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Best {
    pub const fn proved(spots: Vec<Spot>, verdict: Verdict) -> Self {
        let verdict = Some(verdict);
        Self { spots, verdict }
    }
}
