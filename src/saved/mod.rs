//! The games on disk: the `format` of a file, the `shelf` of nine, and the `saver` of a window.

mod format;
mod saver;
mod shelf;

pub use format::Unloadable;
pub use saver::Saver;
pub use shelf::{Entry, Shelf, default_folder};
