//! From Rust's counts to ratatui's.

/// A count of rows, columns or characters, as a length on the screen.
pub fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
