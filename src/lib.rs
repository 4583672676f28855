//! The rules of tic-tac-toe, on 3x3 or a larger board: see [`game`].
//!
//! With `default-features = false`, the crate is those rules alone: `no_std`, with no dependency.
//! The default feature `app` adds the program. Its modules are public for the tests and the
//! benchmark, and hidden because they may change in any release.

#![cfg_attr(not(feature = "app"), no_std)]

extern crate alloc;

pub mod game;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod engine;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod exit;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod keeper;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod launch;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod notation;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod plain;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod play;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod saved;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod text;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod tui;
