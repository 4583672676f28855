//! The shape of a game: its board, its cells, and how many marks in a row win.

use core::{error::Error, fmt};

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: usize,
    /// The column, from 0 at the left.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`, both from 0.
    #[must_use]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// The size of the board, and the length of a winning line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: usize,
    columns: usize,
    alignment: usize,
    vanishing: bool,
}

impl Rules {
    /// Three in a row on 3x3.
    pub const CLASSIC: Self = Self {
        rows: 3,
        columns: 3,
        alignment: 3,
        vanishing: false,
    };

    /// Three marks each, on 3x3. When a player plays a fourth, their oldest vanishes before any
    /// line is counted. Its cell is still taken while they choose. With no line after
    /// [60 moves](Self::move_limit), the round is a draw.
    pub const VANISHING: Self = Self {
        vanishing: true,
        ..Self::CLASSIC
    };

    /// The shortest side, and the shortest alignment.
    pub const MIN_SIDE: usize = 3;

    /// The longest side.
    pub const MAX_SIDE: usize = 19;

    /// Rules where `alignment` or more marks in a row win.
    ///
    /// # Errors
    ///
    /// If a side or the alignment is out of range: see [`RulesError`].
    pub fn new(rows: usize, columns: usize, alignment: usize) -> Result<Self, RulesError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&columns) {
            return Err(RulesError::Side);
        }
        if !(Self::MIN_SIDE..=rows.max(columns)).contains(&alignment) {
            return Err(RulesError::Alignment);
        }
        Ok(Self {
            rows,
            columns,
            alignment,
            vanishing: false,
        })
    }

    /// The height of the board.
    #[must_use]
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The width of the board.
    #[must_use]
    pub const fn columns(self) -> usize {
        self.columns
    }

    /// How many marks in a row win.
    #[must_use]
    pub const fn alignment(self) -> usize {
        self.alignment
    }

    /// How many cells the board has.
    #[must_use]
    pub const fn cell_count(self) -> usize {
        self.rows * self.columns
    }

    /// After this many moves of both players with no line, the round is a draw.
    #[must_use]
    pub const fn move_limit(self) -> usize {
        if self.vanishing {
            60
        } else {
            self.cell_count()
        }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The place of `cell` in reading order, from 0, or `None` off the board.
    #[must_use]
    pub fn index_of(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.column < self.columns)
            .then(|| cell.row * self.columns + cell.column)
    }

    /// The cell `down` rows and `right` columns from `cell`, or `None` off the board.
    #[must_use]
    pub fn step(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let row = cell.row.checked_add_signed(down)?;
        let column = cell.column.checked_add_signed(right)?;
        let reached = Cell::new(row, column);
        self.index_of(reached).map(|_| reached)
    }
}

/// Why [`Rules::new`] refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// A side is under [`Rules::MIN_SIDE`] or over [`Rules::MAX_SIDE`].
    Side,
    /// The alignment is under [`Rules::MIN_SIDE`] or over the longer side.
    Alignment,
}

impl fmt::Display for RulesError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (min, max) = (Rules::MIN_SIDE, Rules::MAX_SIDE);
        match self {
            Self::Side => write!(formatter, "a side must be from {min} to {max}"),
            Self::Alignment => {
                write!(
                    formatter,
                    "the alignment must be from {min} to the longer side"
                )
            }
        }
    }
}

impl Error for RulesError {}
