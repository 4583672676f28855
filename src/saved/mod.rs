//! The games on disk: the `format` of a file, the `shelf` that holds them, and the `saver` of a
//! window, with a `slot` for each of its games.

mod format;
mod saver;
mod shelf;
mod slot;

pub use format::{SavedGame, Unloadable};
pub use saver::Saver;
pub use shelf::{Shelf, default_folder};
