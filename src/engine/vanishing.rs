//! Perfect play with three marks each, where the board never fills and positions come back.
//!
//! A search would go round in circles, so this works backwards from the finished positions. A
//! position is won if some move leads to a lost one, and lost if all lead to won ones. What is
//! never settled that way is a draw.

use std::sync::LazyLock;

use super::verdict::Verdict;
use crate::game::{Cell, Game};

const CELLS: u8 = 9;
/// The cell number of a mark that is not played yet.
const NOWHERE: u8 = CELLS;
/// The key of a position is its six marks, each a decimal digit.
const KEYS: usize = 1_000_000;

/// For each position, how many moves of both players are left under best play, if it ends.
/// An odd number is a win for the mover. The table is worked out on first use.
static MOVES_TO_GO: LazyLock<Vec<Option<u8>>> = LazyLock::new(solve);

/// Each player's cells, the oldest first.
#[derive(Clone, Copy)]
struct Marks {
    mover: [u8; 3],
    waiting: [u8; 3],
}

/// Where each legal move leads. A win counts only if it comes within the limit on moves.
pub fn verdicts(game: &Game) -> Vec<(Cell, Verdict)> {
    let spots = game.moves().iter().map(|&cell| spot(cell));
    let marks = spots.fold(Marks::EMPTY, Marks::after);
    let time_left = game.rules().move_limit() - game.moves().len();
    let verdict = |spot| match MOVES_TO_GO[marks.after(spot).key()] {
        Some(rest) if usize::from(rest) >= time_left => Verdict::Draw,
        Some(rest) if rest % 2 == 0 => Verdict::Win(Some(rest / 2 + 1)),
        Some(rest) => Verdict::Loss(Some(rest / 2 + 1)),
        None => Verdict::Draw,
    };
    game.legal_moves()
        .map(|cell| (cell, verdict(spot(cell))))
        .collect()
}

fn spot(cell: Cell) -> u8 {
    u8::try_from(3 * cell.row + cell.column).unwrap_or(NOWHERE)
}

fn solve() -> Vec<Option<u8>> {
    let mut to_go = vec![None; KEYS];
    let (finished, mut unsettled): (Vec<Marks>, _) = reachable()
        .into_iter()
        .partition(|marks| is_line(marks.waiting));
    for marks in finished {
        to_go[marks.key()] = Some(0);
    }
    for moves in 1.. {
        let count = unsettled.len();
        unsettled.retain(|marks| {
            let mut next = marks.successors().map(|next| to_go[next.key()]);
            let is_settled = if moves % 2 == 1 {
                next.any(|rest| rest == Some(moves - 1))
            } else {
                next.all(|rest| rest.is_some_and(|rest| rest % 2 == 1))
            };
            to_go[marks.key()] = is_settled.then_some(moves);
            !is_settled
        });
        if unsettled.len() == count {
            break;
        }
    }
    to_go
}

fn reachable() -> Vec<Marks> {
    let (mut found, mut is_found, mut visited) = (vec![Marks::EMPTY], vec![false; KEYS], 0);
    while let Some(&marks) = found.get(visited) {
        if !is_line(marks.waiting) {
            let is_new = |next: &Marks| !std::mem::replace(&mut is_found[next.key()], true);
            found.extend(marks.successors().filter(is_new));
        }
        visited += 1;
    }
    found
}

/// Whether three cells are in a line. Numbered as a magic square, just those add up to 15.
fn is_line(spots: [u8; 3]) -> bool {
    const MAGIC: [u8; CELLS as usize] = [2, 7, 6, 9, 5, 1, 4, 3, 8];
    let values = spots.iter().map(|&spot| MAGIC.get(usize::from(spot)));
    values.sum::<Option<u8>>() == Some(15)
}

impl Marks {
    const EMPTY: Self = Self {
        mover: [NOWHERE; 3],
        waiting: [NOWHERE; 3],
    };

    const fn after(self, spot: u8) -> Self {
        let [_vanishes, older, newer] = self.mover;
        Self {
            mover: self.waiting,
            waiting: [older, newer, spot],
        }
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        let taken = self.spots().fold(0_u16, |bits, spot| bits | 1 << spot);
        (0..CELLS)
            .filter(move |spot| taken & 1 << spot == 0)
            .map(move |spot| self.after(spot))
    }

    fn spots(self) -> impl Iterator<Item = u8> {
        self.mover.into_iter().chain(self.waiting)
    }

    fn key(self) -> usize {
        self.spots()
            .fold(0, |key, spot| 10 * key + usize::from(spot))
    }
}
