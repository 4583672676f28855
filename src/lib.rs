//! The rules of tic-tac-toe, on 3x3 or a larger board: see [`game`].
//!
//! The library is `no_std`, so it cannot read a key, a clock or a file.

#![no_std]

extern crate alloc;

pub mod game;
