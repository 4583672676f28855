//! One key for a position and all its turns and reflections, so that only one of them is solved.

use super::{Bits, spots_in};
use crate::engine::position::Position;
use crate::game::Cell;

pub struct Symmetries {
    /// For each cell, its bit under each of the eight symmetries of a square.
    images: Vec<[Bits; 8]>,
}

impl Symmetries {
    pub fn of(position: &Position) -> Self {
        let (rows, columns) = (position.rules().rows(), position.rules().columns());
        let images = |Cell { row, column }| {
            std::array::from_fn(|symmetry| {
                let row = if symmetry & 1 == 0 {
                    row
                } else {
                    rows - 1 - row
                };
                let column = if symmetry & 2 == 0 {
                    column
                } else {
                    columns - 1 - column
                };
                // An oblong board has only four, which then stand twice.
                let transposed = symmetry & 4 != 0 && rows == columns;
                1 << if transposed {
                    column * columns + row
                } else {
                    row * columns + column
                }
            })
        };
        Self {
            images: position.rules().cells().map(images).collect(),
        }
    }

    pub fn key(&self, first: Bits, second: Bits) -> u64 {
        let pairs = self
            .transform(first)
            .into_iter()
            .zip(self.transform(second));
        pairs
            .map(|(first, second)| u64::from(first) << 32 | u64::from(second))
            .fold(u64::MAX, u64::min)
    }

    fn transform(&self, marks: Bits) -> [Bits; 8] {
        spots_in(marks).fold([0; 8], |all, spot| {
            std::array::from_fn(|i| all[i] | self.images[spot][i])
        })
    }
}
