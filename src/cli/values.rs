//! Each option's value, from text to its type.

use std::str::FromStr;

use crate::engine::Level;
use crate::game::{Player, Rules};
use crate::notation::typed;
use crate::options::Ask;
use crate::series::{Name, Score, Settings};
use crate::text::{Complaint, Lang, Text};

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

/// `WxH`, or one side for a square, with the alignment that suits it.
pub fn board(value: &str) -> Result<Rules, Complaint> {
    let sides: Result<Vec<usize>, _> = value
        .split(['x', 'X', '×', '*', ','])
        .map(|side| side.trim().parse())
        .collect();
    let (columns, rows) = match sides.as_deref() {
        Ok(&[side]) => (side, side),
        Ok(&[columns, rows]) => (columns, rows),
        _ => return Err(Complaint::MalformedBoard),
    };
    let alignment = match columns.min(rows) {
        ..=3 => 3,
        4..=6 => 4,
        _ => 5,
    };
    Rules::new(rows, columns, alignment).map_err(|_| Complaint::MalformedBoard)
}

/// `board` with another alignment.
pub fn align(value: &str, board: Rules) -> Result<Rules, Complaint> {
    let (rows, columns) = (board.rows(), board.columns());
    let rules = value
        .trim()
        .parse()
        .ok()
        .and_then(|alignment| Rules::new(rows, columns, alignment).ok());
    rules.ok_or(Complaint::NotInRange(
        Rules::MIN_SIDE as u64,
        rows.max(columns) as u64,
    ))
}

pub fn level(value: &str) -> Result<Level, Complaint> {
    match value.trim().to_lowercase().as_str() {
        "easy" | "facile" => Ok(Level::Easy),
        "medium" | "moyen" => Ok(Level::Medium),
        "hard" | "difficile" => Ok(Level::Hard),
        _ => Err(Complaint::NotAmong("easy, medium, hard")),
    }
}

pub fn ask(value: &str) -> Result<Ask, Complaint> {
    match value.trim().to_lowercase().as_str() {
        "row" | "ligne" => Ok(Ask::RowAndColumn),
        "cell" | "case" => Ok(Ask::Cell),
        _ => Err(Complaint::NotAmong("row, cell")),
    }
}

pub fn seed(value: &str) -> Result<u64, Complaint> {
    number(value, 0, u64::MAX)
}

pub fn wins(value: &str) -> Result<u32, Complaint> {
    number(value, 1, Settings::MAX_WINS)
}

pub fn score(value: &str, goal: Option<u32>) -> Result<Score, Complaint> {
    const MAX: u32 = 9999;
    let counts: Result<Vec<u32>, _> = typed::words(value)
        .map(|word| number(word, 0, MAX))
        .collect();
    let Ok(&[x, o, draws]) = counts.as_deref() else {
        return Err(Complaint::MalformedScore(MAX));
    };
    let score = Score {
        wins: [x, o],
        draws,
    };
    score
        .champion(goal)
        .map_or(Ok(score), |_| Err(Complaint::MatchAlreadyWon))
}

/// A name such as "Player 2" is no name: the resume command writes it for a player without one.
pub fn names(
    value: &str,
    settings: &Settings,
    text: &dyn Text,
) -> Result<[Option<Name>; 2], Complaint> {
    let separator = if value.contains(',') { ',' } else { ';' };
    let name = |typed, player| {
        let name = Name::new(typed).map_err(Complaint::Name)?;
        Ok(Some(name).filter(|name| name.as_str() != text.label(settings.unnamed(player))))
    };
    match value.split(separator).collect::<Vec<_>>()[..] {
        [first, second] => Ok([name(first, Player::X)?, name(second, Player::O)?]),
        [alone] if settings.opponent.is_some() => Ok([name(alone, Player::X)?, None]),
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
