//! What is kept on disk.
//!
//! The [`Saver`] of a window has a `slot` for each of its games, and writes them to the [`Shelf`]
//! that all windows share. The shelf is a `folder` with a `game_file` in one `format` for each
//! game, and one file of `solved` puzzles. `earlier` is all that older formats need.

mod earlier;
mod failure;
mod folder;
mod format;
mod game_file;
mod saver;
mod shelf;
mod slot;
mod solved;

pub use failure::Failure;
pub use folder::default_folder;
pub use format::Unloadable;
pub use saver::{Saver, Saving};
pub use shelf::{SavedGame, Shelf};
