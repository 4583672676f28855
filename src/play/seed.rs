//! Where a round's chance comes from.

use fastrand::Rng;

use crate::game::{Game, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// A seed given with `--seed`. The user then expects a resumed game to go on alike.
    Chosen(u64),
    Fresh(u64),
}

impl Seed {
    pub const fn chosen(self) -> Option<u64> {
        match self {
            Self::Chosen(number) => Some(number),
            Self::Fresh(_) => None,
        }
    }

    /// The seed of the next round. Each has its own, or the computer would play them all alike.
    pub(super) const fn next(self) -> Self {
        match self {
            Self::Chosen(number) => Self::Chosen(number.wrapping_add(1)),
            Self::Fresh(number) => Self::Fresh(number.wrapping_add(1)),
        }
    }

    pub(super) fn toss(self) -> Player {
        if Rng::with_seed(self.number()).bool() {
            Player::X
        } else {
            Player::O
        }
    }

    /// The seed for thinking about `game`. It is derived from the moves, so that a hint or an undo
    /// changes no later play.
    pub(super) fn for_position(self, game: &Game) -> u64 {
        let scramble = |number| Rng::with_seed(number).u64(..);
        let steps = game.moves().iter().flat_map(|cell| [cell.row, cell.column]);
        steps.fold(scramble(self.number()), |mixed, step| {
            scramble(mixed) ^ step as u64
        })
    }

    const fn number(self) -> u64 {
        let (Self::Chosen(number) | Self::Fresh(number)) = self;
        number
    }
}
