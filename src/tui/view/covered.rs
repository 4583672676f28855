//! The cells that a wide character of a name covers, as one pass over the finished frame.
//!
//! ratatui gets two kinds of character wrong:
//! - It expects a terminal to erase a wide character whole when its first cell is overwritten. But
//!   a terminal may hold the parts of one, such as ｶ and ﾞ, in a cell each, and leave the second.
//! - Terminals draw an emoji such as ❤️ one column wide or two. ratatui blanks the second column by
//!   writing a space after it, which pushes the rest of the line along where it is two.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};
use ratatui::style::Modifier;

/// What makes an emoji of a narrow character.
const EMOJI_SELECTOR: char = '\u{fe0f}';
/// Erases two columns, and leaves the cursor where it is.
const ERASE_TWO: &str = "\x1b[2X";

/// Makes each covered cell differ from a blank one, so that the frame that uncovers it writes it.
/// An emoji of unsure width erases its own two columns, and its forced width stops ratatui's space.
pub fn mark(buffer: &mut Buffer) {
    let mut covered = 0;
    for cell in &mut buffer.content {
        if covered > 0 {
            cell.modifier = Modifier::HIDDEN;
            covered -= 1;
        } else if cell.symbol().chars().nth(1).is_some()
            && let Some(width) = NonZeroU16::new(cell.cell_width())
        {
            covered = width.get() - 1;
            if covered > 0 && cell.symbol().contains(EMOJI_SELECTOR) {
                cell.set_symbol(&[ERASE_TWO, cell.symbol()].concat());
                cell.diff_option = CellDiffOption::ForcedWidth(width);
            }
        }
    }
}
