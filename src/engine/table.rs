//! The transposition table: what is known of a position, however the moves that led to it were
//! ordered. Its size is fixed, so a new entry may push out an old one.

pub struct Table<T> {
    slots: Vec<Option<(u64, T)>>,
    bits: usize,
}

impl<T: Copy> Table<T> {
    /// A table whose size grows with `free_cells`. On a small board, clearing a large table would
    /// take longer than the search.
    pub fn new(free_cells: usize) -> Self {
        let bits = (free_cells + 2).min(18);
        Self {
            slots: vec![None; 1 << bits],
            bits,
        }
    }

    pub fn get(&self, key: u64) -> Option<T> {
        self.slots[self.slot(key)]
            .filter(|&(found, _)| found == key)
            .map(|(_, value)| value)
    }

    pub fn set(&mut self, key: u64, value: T) {
        let slot = self.slot(key);
        self.slots[slot] = Some((key, value));
    }

    /// Fibonacci hashing: the top bits of the product depend on every bit of the key.
    #[expect(clippy::cast_possible_truncation, reason = "at most 18 bits are left")]
    const fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.bits)) as usize
    }
}
