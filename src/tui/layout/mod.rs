//! Where things go. Drawing and clicks share this module, so they cannot disagree.

mod grid;
mod measure;
mod move_rows;
mod popup;
mod screen;
mod wrap;

pub use grid::Grid;
pub use measure::{columns, line_columns, widest};
pub use move_rows::MoveRows;
pub use popup::{KEY_GAP, Popup};
pub use screen::Screen;
pub use wrap::{balance, indent, wrap, wrap_after};

/// A count of rows, columns or characters, as a length on the screen.
pub fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
