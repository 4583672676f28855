//! The real binary through pipes: its arguments, and line mode.

mod arguments;
mod harness;
mod opening;
#[cfg(unix)]
mod resume;
mod saved;
mod transcripts;
mod typing;
