//! The reference: every move is tried to the end, through the public rules alone.

use std::collections::HashMap;

use morpion::game::{Cell, Game, Player, Rules, Status};

use super::{after, marks, to_move};
use morpion::engine::Verdict;

#[derive(Default)]
pub struct Minimax {
    known: HashMap<(Rules, Player, Vec<Option<Player>>), Verdict>,
}

impl Minimax {
    pub fn of_position(&mut self, game: &Game) -> Verdict {
        let key = (game.rules(), to_move(game), marks(game));
        if let Some(&verdict) = self.known.get(&key) {
            return verdict;
        }
        let best = game
            .legal_moves()
            .map(|cell| self.of_move(game, cell))
            .max_by_key(|&verdict| rank(verdict));
        self.known.insert(key, best.unwrap());
        best.unwrap()
    }

    pub fn of_move(&mut self, game: &Game, cell: Cell) -> Verdict {
        let next = after(game, cell);
        match next.status() {
            Status::Won(_) => Verdict::Win(Some(1)),
            Status::Draw => Verdict::Draw,
            Status::Turn(_) => match self.of_position(&next) {
                Verdict::Win(moves) => Verdict::Loss(moves),
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss(moves) => Verdict::Win(moves.map(|moves| moves + 1)),
            },
        }
    }
}

/// A sooner win is better, and so is a later loss.
fn rank(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Win(moves) => 100 - i32::from(moves.unwrap()),
        Verdict::Draw => 0,
        Verdict::Loss(moves) => i32::from(moves.unwrap()) - 100,
    }
}
