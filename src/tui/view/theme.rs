//! Styles, named by role. Colour is never the only sign of anything.

use crate::game::Player;
use ratatui::style::{Color, Style};

pub const FAINT: Style = Style::new().dim();
pub const STRONG: Style = Style::new().bold();
pub const HIGHLIGHT: Style = Style::new().bold().reversed();

#[derive(Clone, Copy)]
pub struct Theme {
    players: [Style; 2],
}

impl Theme {
    /// Under `NO_COLOR`, crossterm turns each colour into a reset that erases bold and reverse
    /// too, so the colourless theme must ask for none.
    pub const fn new(coloured: bool) -> Self {
        // From the terminal's own palette, so that light and dark backgrounds both work.
        let warm_and_cool = [
            Style::new().fg(Color::LightRed),
            Style::new().fg(Color::LightBlue),
        ];
        Self {
            players: if coloured {
                warm_and_cool
            } else {
                [Style::new(); 2]
            },
        }
    }

    pub const fn player(self, player: Player) -> Style {
        self.players[player.index()]
    }
}
