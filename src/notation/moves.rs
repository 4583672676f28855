//! Lists of moves: `2,3 1,1` by row and column, or `c2 a1` by column letter and row.

use super::typed::{self, Ordinal};
use crate::game::{Cell, Rules};
use crate::play::{Refusal, Round};
use crate::text::{Complaint, Naming};

/// A move as it was typed, which may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub row: Ordinal,
    pub column: Ordinal,
}

/// Half a move: a number for a row or a column, or a letter for a column.
#[derive(Clone, Copy)]
enum Coordinate {
    Number(Ordinal),
    Letter(Ordinal),
}

pub fn write(moves: &[Cell]) -> String {
    let pair = |cell: &Cell| format!("{},{}", cell.row + 1, cell.column + 1);
    moves.iter().map(pair).collect::<Vec<_>>().join(" ")
}

pub fn read(list: &str) -> Result<Vec<Move>, Complaint> {
    let is_lettered = has_letters(list);
    let (mut moves, mut half) = (Vec::new(), None);
    let malformed = |moves: &[Move]| Complaint::MalformedMove(moves.len() + 1);
    for mut group in list.split_whitespace() {
        if is_lettered && half.is_none() {
            group = without_move_number(group);
        }
        let coordinates: Vec<_> = typed::words(group).flat_map(coordinates).collect();
        // Numbers written together belong together: in "1 2,3 1", no guess pairs the 1 and the 2.
        if coordinates.len() > 1 && (half.is_some() || coordinates.len() % 2 == 1) {
            return Err(malformed(&moves));
        }
        for coordinate in coordinates {
            let second = coordinate.ok_or_else(|| malformed(&moves))?;
            match half.take() {
                None => half = Some(second),
                Some(first) => moves.push(pair(first, second).ok_or_else(|| malformed(&moves))?),
            }
        }
    }
    match half {
        Some(_) => Err(malformed(&moves)),
        None => Ok(moves),
    }
}

/// Plays `moves` for both sides: all of them, or none if one is illegal.
pub fn play(moves: &[Move], round: &mut Round, naming: Naming) -> Result<(), Complaint> {
    let (rules, mut trial) = (round.game().rules(), round.clone());
    for (number, typed) in (1..).zip(moves) {
        let row = typed.row.index_among(rules.rows());
        let column = typed.column.index_among(rules.columns());
        row.zip(column)
            .ok_or(Refusal::OffBoard)
            .and_then(|(row, column)| trial.play_for_either(Cell::new(row, column)))
            .map_err(|refusal| Complaint::IllegalMove(number, refusal, naming))?;
    }
    *round = trial;
    Ok(())
}

/// The cells of a `list` that looks like cell numbers, such as `1 5 9` or `1,5,9`.
pub fn as_cell_numbers(list: &str, rules: Rules) -> Option<Vec<Cell>> {
    let has_a_pair = list
        .split_whitespace()
        .any(|group| typed::words(group).count() == 2);
    let mut cells = Vec::new();
    for word in typed::words(list) {
        let cell = Ordinal::of_number(word)?.cell_of(rules);
        cells.push(cell.filter(|cell| !cells.contains(cell))?);
    }
    (!has_a_pair).then_some(cells)
}

pub fn has_letters(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_alphabetic())
}

/// Drops the move number that records of games put in front, as in `1. h8 i9 2.j10`.
fn without_move_number(group: &str) -> &str {
    match group.split_once('.') {
        Some((number, rest)) if Ordinal::of_number(number).is_some() => {
            let is_a_row = Ordinal::of_number(rest).is_some();
            if is_a_row { group } else { rest }
        }
        _ => group,
    }
}

/// Splits a word such as `h8i9` between its letters and its numbers.
fn coordinates(word: &str) -> impl Iterator<Item = Option<Coordinate>> {
    let runs = word
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic());
    runs.map(|run| match *run {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(Coordinate::Letter(Ordinal::of_letter(letter)))
        }
        _ => Ordinal::of_number(str::from_utf8(run).ok()?).map(Coordinate::Number),
    })
}

/// Joins two coordinates in a move. A letter is the column; of two numbers, the row comes first.
const fn pair(first: Coordinate, second: Coordinate) -> Option<Move> {
    use Coordinate::{Letter, Number};
    match (first, second) {
        (Number(row), Number(column) | Letter(column)) | (Letter(column), Number(row)) => {
            Some(Move { row, column })
        }
        (Letter(_), Letter(_)) => None,
    }
}
