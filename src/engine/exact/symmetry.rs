//! One key for a position and all its turns and reflections, so that only one of them is solved.

use std::array::from_fn;
use std::iter::zip;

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
        let image = |Cell { row, column }, symmetry: usize| {
            let row = [row, rows - 1 - row][symmetry & 1];
            let column = [column, columns - 1 - column][symmetry >> 1 & 1];
            // An oblong board has only four symmetries, which are then listed twice.
            if symmetry >= 4 && rows == columns {
                1 << (column * columns + row)
            } else {
                1 << (row * columns + column)
            }
        };
        let images = |cell| from_fn(|symmetry| image(cell, symmetry));
        Self {
            images: position.rules().cells().map(images).collect(),
        }
    }

    pub fn key(&self, first: Bits, second: Bits) -> u64 {
        zip(self.transform(first), self.transform(second))
            .map(|(first, second)| u64::from(first) << 32 | u64::from(second))
            .fold(u64::MAX, u64::min)
    }

    fn transform(&self, marks: Bits) -> [Bits; 8] {
        spots_in(marks).fold([0; 8], |all, spot| {
            from_fn(|i| all[i] | self.images[spot][i])
        })
    }
}
