//! The cells that a wide character of a name covers, as one pass over the finished frame.
//!
//! ratatui expects a terminal to erase a wide character whole when its first cell is overwritten.
//! But a terminal may hold the parts of one, such as ｶ and ﾞ, in a cell each, and leave the second.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::style::Modifier;

/// Makes each covered cell differ from a blank one, so that the frame that uncovers it writes it.
pub fn mark(buffer: &mut Buffer) {
    let mut covered = 0;
    for cell in &mut buffer.content {
        if covered > 0 {
            cell.modifier = Modifier::HIDDEN;
            covered -= 1;
        } else if cell.symbol().chars().nth(1).is_some() {
            covered = cell.cell_width().saturating_sub(1);
        }
    }
}
