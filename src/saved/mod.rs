//! What is kept on disk: the `format` of a game, the `shelf` that holds the games and the `solved`
//! puzzles, and the `saver` of a window, with a `slot` for each of its games.

mod format;
mod saver;
mod shelf;
mod slot;
mod solved;

pub use format::{SavedGame, Unloadable};
pub use saver::{Saver, Saving};
pub use shelf::{Shelf, default_folder};
