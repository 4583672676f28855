//! What is going on in a session. Keys and widgets match on this, as `App::phase` hands it to them,
//! and never work it out again from the board or the score.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The round is over, and the match is not.
    Result,
    /// The match is won.
    Finale,
    /// The finished round is shown as it stood after this number of moves.
    LookingBack(usize),
    Practice,
    PracticeOver,
    /// The engine is making a puzzle.
    Composing,
    /// A puzzle is being tried.
    Puzzle,
    /// A wrong move in a puzzle is on the board, with the reply that refutes it.
    Refuted,
    Solved,
    /// The card of how never to lose, which follows the last puzzle on 3x3.
    Card,
}

impl Phase {
    pub const fn is_of_a_puzzle(self) -> bool {
        matches!(
            self,
            Self::Composing | Self::Puzzle | Self::Refuted | Self::Solved | Self::Card
        )
    }

    /// Whether the end of the real round is on show, be it the end of the match or not.
    pub const fn is_a_result(self) -> bool {
        matches!(self, Self::Result | Self::Finale)
    }

    /// Whether there is a board to play on, as opposed to an outcome to look at.
    pub const fn takes_moves(self) -> bool {
        matches!(self, Self::Playing | Self::Practice | Self::Puzzle)
    }
}
