//! The ladder of puzzles. The player is always X, and to move.

mod cell_kind;
mod compose;
mod judge;
mod lessons;
mod prover;

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use super::coach::Hint;
use super::{Engine, Verdict, search};
use crate::game::{Cell, Game, Player, Rules, Status};
pub use cell_kind::CellKind;
pub use judge::{Flaw, Judgement, Lack, Refutation};
pub use lessons::{LESSONS, Lesson, NUMBERS, Outline, Tip, Title, after, ends_the_lessons, set_of};
use prover::ShortWinProver;

/// How many positions the prover may look at, to judge a move or to find a hint.
const JUDGING_NODES: u64 = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win within this number of X's moves.
    WinIn(u8),
    /// Find one move that does not lose.
    NotLose,
}

impl Goal {
    /// Whether X's last move has reached the goal. Not losing is only asked on 3x3, where the
    /// answer is quick enough to need no other thread.
    pub fn is_reached(self, game: &Game) -> bool {
        match (self, game.status()) {
            (Self::NotLose, Status::Turn(Player::O)) => {
                let (_, for_o) =
                    Engine::new(0, &AtomicBool::new(false)).best(game, None, search::GLANCE);
                !matches!(for_o, Some(Verdict::Win(_)))
            }
            (_, status) => status == Status::Won(Player::X),
        }
    }

    /// What is left to do once X has played `moves` moves.
    pub fn after(self, moves: usize) -> Self {
        match self {
            Self::WinIn(count) => {
                Self::WinIn(count.saturating_sub(moves.try_into().unwrap_or(count)))
            }
            Self::NotLose => Self::NotLose,
        }
    }
}

impl Puzzle {
    /// One of the puzzles on 3x3. The others take [`Engine::compose`].
    pub fn listed(number: u32) -> Option<Self> {
        let Outline { goal, board, .. } = Outline::of(number);
        let board = board?;
        let cells_of = |mark| {
            Rules::CLASSIC
                .cells()
                .zip(board.chars())
                .filter(move |&(_, at)| at == mark)
        };
        let (mut xs, mut os) = (cells_of('X'), cells_of('O'));
        // O has moved last, so the moves alternate backwards from an O.
        let backwards = (0..).map_while(|turn| if turn % 2 == 0 { os.next() } else { xs.next() });
        let mut moves: Vec<Cell> = backwards.map(|(cell, _)| cell).collect();
        moves.reverse();
        Some(Self::after(Rules::CLASSIC, &moves, goal))
    }

    /// The puzzle after `moves`, which are started by whoever leaves X to move.
    fn after(rules: Rules, moves: &[Cell], goal: Goal) -> Self {
        let mut game = Game::new(rules, [Player::X, Player::O][moves.len() % 2]);
        for &cell in moves {
            game.play(cell).expect("a puzzle is a legal position");
        }
        Self { game, goal }
    }
}

impl Engine<'_> {
    /// A hint that reaches a puzzle's `goal`. The usual one could win too slowly on a large board,
    /// or pass over the centre that the puzzle's tip advises.
    pub fn hint_for(&mut self, game: &Game, goal: Goal) -> Hint {
        let answers = match goal {
            Goal::WinIn(most) => self.quickest_wins(game, most),
            Goal::NotLose => self.every_verdict(game).unwrap_or_default(),
        };
        let merit = |&(cell, verdict): &_| (Reverse(verdict), CellKind::of(cell, game.rules()));
        match answers.into_iter().min_by_key(merit) {
            Some((cell, verdict)) => self.hint_at(game, cell, Some(verdict)),
            None => self.hint(game, None),
        }
    }

    /// The first moves of the quickest wins in up to `most` moves, if any can be proved.
    fn quickest_wins(&self, game: &Game, most: u8) -> Vec<(Cell, Verdict)> {
        let prover = ShortWinProver::new(game, JUDGING_NODES, self.cancelled);
        let wins = prover.and_then(|mut prover| prover.quickest_wins(most).ok()?);
        let (moves, cells) = wins.unwrap_or_default();
        let with_verdict = |cell| (cell, Verdict::Win(Some(moves)));
        cells.into_iter().map(with_verdict).collect()
    }
}
