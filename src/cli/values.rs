//! Each option's value, from text to its type.

use std::str::FromStr;

use morpion::game::Player;

use crate::series::{Name, Settings};
use crate::text::{Complaint, Lang};

pub fn lang(value: &str) -> Result<Lang, Complaint> {
    Lang::from_tag(value.trim()).ok_or(Complaint::NotAmong("en, fr"))
}

pub fn first(value: &str) -> Result<Player, Complaint> {
    match value.trim() {
        "1" | "x" | "X" => Ok(Player::X),
        "2" | "o" | "O" => Ok(Player::O),
        _ => Err(Complaint::NotAmong("1, 2")),
    }
}

pub fn seed(value: &str) -> Result<u64, Complaint> {
    number(value, 0, u64::MAX)
}

pub fn wins(value: &str) -> Result<u32, Complaint> {
    number(value, 1, Settings::MAX_WINS)
}

pub fn names(value: &str) -> Result<[Option<Name>; 2], Complaint> {
    let separator = if value.contains(',') { ',' } else { ';' };
    let name = |typed| Name::new(typed).map(Some).map_err(Complaint::Name);
    match value.split(separator).collect::<Vec<_>>()[..] {
        [first, second] => Ok([name(first)?, name(second)?]),
        _ => Err(Complaint::NameCount),
    }
}

fn number<N: FromStr + Copy + Into<u64>>(value: &str, min: N, max: N) -> Result<N, Complaint> {
    let (min, max) = (min.into(), max.into());
    let parsed = value.trim().parse::<N>().ok();
    parsed
        .filter(|&number| (min..=max).contains(&number.into()))
        .ok_or(Complaint::NotInRange(min, max))
}
