//! The games and the solved puzzles that are kept on disk.
//!
//! All windows share one [`Shelf`]. It is a `folder` that holds a `game_file` for each save, in the
//! text of `format`, and the list of `solved` puzzles. `earlier` reads what older releases wrote.
//!
//! Each window has a [`Saver`], which decides what to write and when. It keeps a `slot` for each
//! game that the window has open or has just left. A write is quick, and `syncs` then waits for the
//! disk on another thread. If either goes wrong, the player is told of the [`Failure`], and each
//! later save tries again.

mod earlier;
mod failure;
mod folder;
mod format;
mod game_file;
mod saver;
mod shelf;
mod slot;
mod solved;
mod syncs;

pub use failure::Failure;
pub use folder::default_folder;
pub use format::Unloadable;
pub use saver::Saver;
pub use shelf::{SavedGame, Shelf};
pub use slot::Fate;
