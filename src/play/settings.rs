//! What the players agree on before they play.

use std::iter::zip;

use super::name::{Name, folded};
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

    /// Whether a name that is set here gives way in `other` to another name, or to none.
    pub fn loses_a_name_in(&self, other: &Self) -> bool {
        zip(&self.names, &other.names).any(|(old, new)| old.is_some() && old != new)
    }

    /// Whether two friends change marks in `other`: its names match these better crossed than side
    /// by side. So one name that crosses is enough, and one that stands on both tells nothing.
    pub fn swaps_sides_in(&self, other: &Self) -> bool {
        let likeness = |old: &Option<Name>, new: &Option<Name>| match (old, new) {
            (Some(old), Some(new)) if old == new => 2,
            (Some(old), Some(new)) if folded(old.as_str()) == folded(new.as_str()) => 1,
            _ => 0,
        };
        let ([x, o], [new_x, new_o]) = (&self.names, &other.names);
        let is_between_friends = self.opponent.is_none() && other.opponent.is_none();
        is_between_friends
            && likeness(x, new_o) + likeness(o, new_x) > likeness(x, new_x) + likeness(o, new_o)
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
