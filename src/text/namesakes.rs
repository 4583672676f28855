//! Tells two players apart in a sentence, where their names would not.

use super::Text;
use crate::game::Player;
use crate::play::{Settings, Who, folded};

/// What sentences call X and O. A name that reads like the other player's comes with its mark.
pub fn players<'a>(text: &dyn Text, settings: &'a Settings) -> [Who<'a>; 2] {
    let read = |player| folded(&text.label(settings.who(player)));
    [Player::X, Player::O].map(|player| match settings.who(player) {
        Who::Named(name) if read(player) == read(player.opponent()) => Who::Namesake(name, player),
        who => who,
    })
}
