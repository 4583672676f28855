//! Styles, named by role. Colour is never the only sign of anything.

use ratatui::style::{Color, Style};

use crate::game::Player;

pub const FAINT: Style = Style::new().dim();
pub const STRONG: Style = Style::new().bold();
pub const HIGHLIGHT: Style = Style::new().bold().reversed();
/// The caret of a name: a gap in the highlight of its row.
pub const CARET: Style = Style::new().not_reversed();

#[derive(Clone, Copy)]
pub struct Theme {
    pub has_colour: bool,
    pub is_ascii: bool,
}

impl Theme {
    /// The only two colours of the game: a warm one for X, and a cool one for O.
    pub const fn player(self, player: Player) -> Style {
        self.coloured(match player {
            Player::X => Color::LightRed,
            Player::O => Color::LightBlue,
        })
    }

    /// Whether `player`'s marks are set on stones, on a crowded board. Without colour only X's are,
    /// so that the two sides still differ from afar.
    pub const fn has_stones(self, player: Player) -> bool {
        self.has_colour || matches!(player, Player::X)
    }

    /// A mark of two rows. At this size geometry is too coarse, and so are stand-ins for blocks.
    pub const fn small_mark(self, player: Player) -> [&'static str; 2] {
        match (player, self.is_ascii) {
            (Player::X, false) => ["▀▄▀", "▀ ▀"],
            (Player::O, false) => ["▟▀▙", "▝▀▘"],
            (Player::X, true) => [r"\_/", r"/ \"],
            (Player::O, true) => [".-.", "'-'"],
        }
    }

    /// Colours come from the terminal's own palette, so that light and dark backgrounds both work.
    /// Under `NO_COLOR`, crossterm would turn one into a reset that erases bold and reverse too.
    const fn coloured(self, colour: Color) -> Style {
        if self.has_colour {
            Style::new().fg(colour)
        } else {
            Style::new()
        }
    }
}
