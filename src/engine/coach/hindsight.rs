//! What reviews have proved. A review works back from the end of the round, so it can prove more
//! of a position than a search that starts from there.

use std::collections::{BTreeMap, HashMap};

use crate::engine::Verdict;
use crate::game::{Cell, Game, Rules};

/// The hindsight on each position that a review has checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proofs(HashMap<Key, Hindsight>);

/// All that a verdict depends on. The marks go by whose turn it is, and not by X and O, so a proof
/// still holds once the players have changed sides.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Key {
    rules: Rules,
    /// The cells of the player to move, then those of the opponent.
    sides: [Vec<Cell>; 2],
}

/// What is known of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hindsight {
    /// The moves whose outcome is proved.
    pub(super) verdicts: BTreeMap<Cell, Verdict>,
    /// Whether the best move is proved to lose.
    pub(super) is_lost: bool,
    /// The better move, if the latest review found a mistake here.
    pub(super) advice: Option<Cell>,
}

impl Proofs {
    /// What is known of the position of `game`, whatever order of moves has led to it.
    pub fn of(&self, game: &Game) -> Option<&Hindsight> {
        self.0.get(&Key::of(game))
    }

    pub(super) fn entry(&mut self, game: &Game) -> &mut Hindsight {
        self.0.entry(Key::of(game)).or_default()
    }
}

impl Key {
    fn of(game: &Game) -> Self {
        let rules = game.rules();
        let sides = [1, 0].map(|moves_ago| {
            let own = game.moves().iter().rev().skip(moves_ago).step_by(2);
            let mut cells: Vec<Cell> = own.copied().collect();
            // The order of the moves only matters where the oldest marks vanish.
            if rules != Rules::VANISHING {
                cells.sort_unstable();
            }
            cells
        });
        Self { rules, sides }
    }
}

impl Hindsight {
    /// Where playing `cell` leads, if that is proved.
    pub(super) fn verdict(&self, cell: Cell) -> Option<Verdict> {
        // Where even the best move loses, every cell does, tried or not.
        let lost = self.is_lost.then_some(Verdict::Loss(None));
        lost.or(self.verdicts.get(&cell).copied())
    }
}
