//! The command line. Each option is a row in `flag`, and each parser stands beside its printer.
//!
//! A whole game can be written as options, which serves the resume command and the saved files.

mod arguments;
mod flag;
pub mod help;
mod locale;
mod options;
pub mod record;
pub mod resume;
mod values;

pub use arguments::{Arguments, Misuse};
pub use flag::Flag;
pub use locale::system_lang;
pub use options::{Ask, Options};

pub const PROGRAM: &str = env!("CARGO_PKG_NAME");
