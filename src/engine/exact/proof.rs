//! Answers one question exactly: can the attacker force a line within a given number of moves?
//!
//! A yes-or-no question lets each turn stop at its first good move. Three things cut the rest:
//! a threat leaves one reply; a cell in no open segment is never worth playing; and the
//! Erdős–Selfridge bound. For that, give each of the attacker's open segments the weight 1/2ⁿ,
//! where it lacks n marks. If the sum is under 1, or under 1/2 on the attacker's turn, the defender
//! can block them all by always taking the heaviest cell.

use super::symmetry::Symmetries;
use super::{Bits, MAX_CELLS, spots_in};
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::position::{Position, Spot};
use crate::engine::table::Table;

/// A number of moves that sets no limit, as it is more than any board allows.
pub const ANY_LENGTH: u8 = u8::MAX;
/// The weight of a full segment, so that the others are whole numbers.
const ONE: u32 = 1 << 16;

pub struct BitboardProver<'a> {
    segments: Vec<Bits>,
    board: Bits,
    symmetries: Symmetries,
    table: Table<Known>,
    pub budget: Budget<'a>,
}

/// What is proved of a position: the most moves in which the attacker cannot win, and the fewest
/// in which they can.
#[derive(Clone, Copy)]
struct Known {
    too_few: u8,
    enough: Option<u8>,
}

/// What one player can still make of the board, taken over all the segments that are open to them.
#[derive(Default)]
struct Prospects {
    /// The sum of the segments' Erdős–Selfridge weights.
    weight: u32,
    /// The cells that are in at least one of the segments.
    covered: Bits,
    /// The cells that complete a segment at once.
    winning: Bits,
}

impl<'a> BitboardProver<'a> {
    pub fn new(position: &Position, budget: Budget<'a>) -> Self {
        let segments = position
            .segments()
            .map(|(segment, _)| segment.spots().map(|spot| 1 << spot).sum());
        Self {
            segments: segments.collect(),
            board: Bits::MAX >> (MAX_CELLS - position.rules().cell_count()),
            symmetries: Symmetries::of(position),
            table: Table::new(position.free_count()),
            budget,
        }
    }

    /// Whether the attacker, who is to move, wins within `moves`.
    pub fn attack(&mut self, attacker: Bits, defender: Bits, moves: u8) -> Result<bool, Exhausted> {
        self.budget.spend()?;
        let moves = moves.min(self.free_count(attacker | defender).div_ceil(2));
        let attack = self.prospects(attacker, defender, moves);
        if attack.winning != 0 || attack.weight < ONE / 2 {
            return Ok(attack.winning != 0);
        }
        let defence = self.prospects(defender, attacker, moves);
        // Cells in no open segment cannot matter, so the key ignores what they hold.
        let dead = self.board & !(attack.covered | defence.covered);
        let key = self.symmetries.key(attacker | dead, defender | dead);
        let mut known = self.table.get(key).unwrap_or(Known {
            too_few: 0,
            enough: None,
        });
        if moves <= known.too_few || known.enough.is_some_and(|enough| enough <= moves) {
            return Ok(moves > known.too_few);
        }

        let mut wins = false;
        for spot in self.candidates(attacker, defender, moves, defence.winning) {
            wins = self.defend(attacker | 1 << spot, defender, moves - 1)?;
            if wins {
                break;
            }
        }
        if wins {
            known.enough = Some(moves);
        } else {
            known.too_few = moves;
        }
        self.table.set(key, known);
        Ok(wins)
    }

    /// Whether the attacker wins within `moves` more, whatever the defender plays now.
    pub fn defend(&mut self, attacker: Bits, defender: Bits, moves: u8) -> Result<bool, Exhausted> {
        self.budget.spend()?;
        let moves = moves.min(self.free_count(attacker | defender) / 2);
        let attack = self.prospects(attacker, defender, moves);
        if attack.weight < ONE || self.prospects(defender, attacker, 1).winning != 0 {
            return Ok(false);
        }
        for spot in self.candidates(attacker, defender, moves, attack.winning) {
            if !self.attack(attacker, defender | 1 << spot, moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The open segments that `mine` can fill within `moves`, each with how many marks it lacks.
    fn open_segments(
        &self,
        mine: Bits,
        theirs: Bits,
        moves: u8,
    ) -> impl Iterator<Item = (Bits, u32)> {
        let is_open = move |&&segment: &&Bits| segment & theirs == 0;
        let open = self.segments.iter().filter(is_open);
        let counted = open.map(move |&segment| (segment, (segment & !mine).count_ones()));
        counted.filter(move |&(_, lacks)| lacks <= moves.into())
    }

    fn prospects(&self, mine: Bits, theirs: Bits, moves: u8) -> Prospects {
        self.open_segments(mine, theirs, moves).fold(
            Prospects::default(),
            |sum, (segment, lacks)| Prospects {
                weight: sum.weight + (ONE >> lacks),
                covered: sum.covered | segment,
                winning: sum.winning | if lacks == 1 { segment & !mine } else { 0 },
            },
        )
    }

    /// The moves to try: the block of one of `threats` if there are any, or else each cell of an
    /// open segment, the one with the most weight first.
    fn candidates(
        &self,
        attacker: Bits,
        defender: Bits,
        moves: u8,
        threats: Bits,
    ) -> impl Iterator<Item = Spot> + use<> {
        let mut weights = [0; MAX_CELLS];
        let mut left = spots_in(threats).next().map_or(0, |block| 1 << block);
        if threats == 0 {
            for (mine, theirs) in [(attacker, defender), (defender, attacker)] {
                for (segment, lacks) in self.open_segments(mine, theirs, moves) {
                    left |= segment & !mine;
                    spots_in(segment & !mine).for_each(|spot| weights[spot] += ONE >> lacks);
                }
            }
        }
        // The search often stops after the first candidate, so finding the heaviest that is left on
        // each call costs less than sorting them all.
        std::iter::from_fn(move || {
            let heaviest = spots_in(left).max_by_key(|&spot| weights[spot])?;
            left &= !(1 << heaviest);
            Some(heaviest)
        })
    }

    fn free_count(&self, taken: Bits) -> u8 {
        u8::try_from((self.board & !taken).count_ones()).unwrap_or(u8::MAX)
    }
}
