//! What a review knows of one position. It works back from the end of the round, so it can prove
//! more than a search that starts from that position.

use crate::engine::Verdict;
use crate::game::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hindsight {
    /// The move that was played, and where it leads if that is proved.
    pub(super) played: (Cell, Option<Verdict>),
    /// The best move that the review found, and where it leads if that is proved.
    pub(super) best: (Cell, Option<Verdict>),
    /// Whether the review calls the played move a mistake, and so advises the best one.
    pub(super) is_mistake: bool,
}

impl Hindsight {
    /// Where playing `cell` leads, if the review has proved that.
    pub(super) fn verdict(self, cell: Cell) -> Option<Verdict> {
        match (self.best, self.played) {
            ((_, Some(Verdict::Loss(_))), _) => Some(Verdict::Loss(None)),
            ((known, Some(verdict)), _) | (_, (known, Some(verdict))) if known == cell => {
                Some(verdict)
            }
            _ => None,
        }
    }

    pub(super) fn advises(self, cell: Cell) -> bool {
        self.is_mistake && self.best.0 == cell
    }
}
