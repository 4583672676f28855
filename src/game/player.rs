//! The two players.

use core::fmt;

/// One of the two players, named after their mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1.
    X,
    /// Player 2.
    O,
}

impl Player {
    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// 0 for X and 1 for O: the player's place in a pair of scores or names.
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Writes the player's mark, `X` or `O`.
impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}
