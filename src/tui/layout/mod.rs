//! Where things go. Drawing and clicks share it, so they cannot disagree.

mod grid;
mod length;
mod popup;
mod screen;
mod wrap;

pub use grid::Grid;
pub use length::length;
pub use popup::{KEY_GAP, Popup};
pub use screen::Screen;
pub use wrap::{balance, wrap};
