//! The real binary through pipes: its arguments, and line mode.

mod arguments;
mod harness;
#[cfg(unix)]
mod opening;
mod resume;
mod saved;
mod transcripts;
mod typing;
