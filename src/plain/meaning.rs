//! From a typed line to what the player means.

use crate::engine::Level;
use crate::game::{Cell, Rules};
use crate::notation::moves::{self, Move};
use crate::notation::typed::{self, Ordinal};
use crate::play::Command;
use crate::text::{BadLine, Phrase, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Row,
    Column { row: Ordinal },
    Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Half a move: the column is still to come.
    Row(Ordinal),
    Command(Command),
    /// A game that was pasted, such as `h8i9j10`.
    Paste(Vec<Move>),
    /// A question that leaves the prompt where it is.
    Query(Query),
    Continue,
    /// Delete the saved game with this number in the list.
    Delete(Ordinal),
    /// Take the offer on the card that ends the lessons.
    PlayHard,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Board,
    /// The marks in the row with this index.
    Row(usize),
    Score,
    Card,
}

const WORDS: &[(Word, Meaning)] = &[
    (Word::Undo, Meaning::Command(Command::Undo)),
    (Word::Redo, Meaning::Command(Command::Redo)),
    (Word::Hint, Meaning::Command(Command::Hint)),
    (Word::Analyse, Meaning::Command(Command::ToggleAnalysis)),
    (Word::Skip, Meaning::Command(Command::NextPuzzle)),
    (Word::Board, Meaning::Query(Query::Board)),
    (Word::Score, Meaning::Query(Query::Score)),
    (Word::Card, Meaning::Query(Query::Card)),
    (Word::Continue, Meaning::Continue),
    (Word::Level(Level::Hard), Meaning::PlayHard),
    (Word::Help, Meaning::Help),
    (Word::Quit, Meaning::Quit),
];

impl Question {
    pub const fn prompt(self) -> Phrase {
        match self {
            Self::Row => Phrase::RowPrompt,
            Self::Column { .. } => Phrase::ColumnPrompt,
            Self::Cell => Phrase::CellPrompt,
        }
    }
}

pub fn understand(line: &str, question: Question, rules: Rules) -> Result<Meaning, BadLine> {
    let words: Vec<&str> = typed::words(line).collect();
    if let [typed] = words[..]
        && let Some((_, meaning)) = WORDS.iter().find(|(word, _)| word.is(typed))
    {
        return Ok(meaning.clone());
    }
    if let [typed, number] = words[..]
        && let Some(number) = Ordinal::of_number(number)
    {
        if Word::Board.is(typed) {
            return row_index(number, rules).map(|row| Meaning::Query(Query::Row(row)));
        }
        if Word::Delete.is(typed) {
            return Ok(Meaning::Delete(number));
        }
    }
    if moves::has_letters(line) {
        return lettered(line, rules);
    }
    let numbers: Option<Vec<Ordinal>> = words.into_iter().map(Ordinal::of_number).collect();
    let cell = match (question, numbers.unwrap_or_default().as_slice()) {
        (_, []) => return Err(BadLine::NotUnderstood),
        (Question::Cell, &[number]) => number
            .cell_of(rules)
            .ok_or(BadLine::NoSuchCell(rules.cell_count()))?,
        (Question::Cell, _) => return Err(BadLine::SeveralCells),
        (Question::Row, &[row]) => return row_index(row, rules).and(Ok(Meaning::Row(row))),
        (Question::Column { row }, &[column]) | (_, &[row, column]) => {
            cell(Move { row, column }, rules)?
        }
        (_, _) => return Err(BadLine::TooManyNumbers),
    };
    Ok(Meaning::Command(Command::Play(cell)))
}

/// The one word of `line`, unless it has more.
pub fn lone_word(line: &str) -> Option<&str> {
    let mut words = typed::words(line);
    words.next().filter(|_| words.next().is_none())
}

fn lettered(line: &str, rules: Rules) -> Result<Meaning, BadLine> {
    let moves = moves::read(line).or(Err(BadLine::NotUnderstood))?;
    match moves[..] {
        [single] => Ok(Meaning::Command(Command::Play(cell(single, rules)?))),
        _ => Ok(Meaning::Paste(moves)),
    }
}

fn cell(typed: Move, rules: Rules) -> Result<Cell, BadLine> {
    let row = row_index(typed.row, rules)?;
    let column = typed.column.index_among(rules.columns());
    let column = column.ok_or(BadLine::NoSuchColumn(rules.columns()))?;
    Ok(Cell::new(row, column))
}

fn row_index(row: Ordinal, rules: Rules) -> Result<usize, BadLine> {
    let index = row.index_among(rules.rows());
    index.ok_or(BadLine::NoSuchRow(rules.rows()))
}
