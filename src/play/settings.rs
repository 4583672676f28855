//! What the players agree on before they play.

use super::name::Name;
use crate::engine::Level;
use crate::game::{Player, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub rules: Rules,
    /// The level of the computer, if it plays O.
    pub opponent: Option<Level>,
    /// How many wins take the match. Without it, rounds follow each other for ever.
    pub wins: Option<u32>,
    pub names: [Option<Name>; 2],
}

/// What a sentence calls a player.
#[derive(Clone, Copy, Debug)]
pub enum Who<'a> {
    Numbered(usize),
    Computer,
    Named(&'a str),
    /// A name that reads like the other player's, so that the mark has to tell them apart.
    Namesake(&'a str, Player),
}

impl Settings {
    pub const MAX_WINS: u32 = 99;
    pub const TWO_FRIENDS: Self = Self {
        rules: Rules::CLASSIC,
        opponent: None,
        wins: None,
        names: [None, None],
    };
    /// The game that the card "How never to lose" offers.
    pub const AGAINST_HARD: Self = Self {
        rules: Rules::CLASSIC,
        opponent: Some(Level::Hard),
        wins: None,
        names: [None, None],
    };

    pub fn has_names(&self) -> bool {
        self.names.iter().any(Option::is_some)
    }

    /// Whether `other` has another board or opponent, so that no score carries over to it.
    pub fn is_another_game(&self, other: &Self) -> bool {
        (self.rules, self.opponent) != (other.rules, other.opponent)
    }

    /// Whether this is the game that the card "How never to lose" is for: 3x3 against hard.
    pub fn is_the_cards_game(&self) -> bool {
        !self.is_another_game(&Self::AGAINST_HARD)
    }

    pub fn is_computer(&self, player: Player) -> bool {
        player == Player::O && self.opponent.is_some()
    }

    pub fn who(&self, player: Player) -> Who<'_> {
        match &self.names[player.index()] {
            Some(name) => Who::Named(name.as_str()),
            None if self.is_computer(player) => Who::Computer,
            None => Who::Numbered(player.index() + 1),
        }
    }
}
