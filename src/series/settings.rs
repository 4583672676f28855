//! What the players agree on before they play.

use morpion::game::{Player, Rules};

use super::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    /// How many wins take the match. Without it, rounds follow each other for ever.
    pub wins: Option<u32>,
    pub names: [Option<Name>; 2],
}

/// What a sentence calls a player.
#[derive(Clone, Copy, Debug)]
pub enum Who<'a> {
    Numbered(usize),
    Named(&'a str),
}

impl Settings {
    pub const MAX_WINS: u32 = 99;

    pub fn who(&self, player: Player) -> Who<'_> {
        match &self.names[player.index()] {
            Some(name) => Who::Named(name.as_str()),
            None => Who::Numbered(player.index() + 1),
        }
    }
}
