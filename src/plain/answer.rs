//! From a typed line to what the player means.

use crate::game::{Cell, Rules};
use crate::notation::typed;
use crate::text::{Mistake, Phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Row,
    Column { row: usize },
    Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Half a move: the column is still to come.
    Row(usize),
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Cell),
    Undo,
    Redo,
    Hint,
    Analyse,
    Help,
    Quit,
}

impl Question {
    pub const fn prompt(self) -> Phrase {
        match self {
            Self::Row => Phrase::RowPrompt,
            Self::Column { .. } => Phrase::ColumnPrompt,
            Self::Cell => Phrase::CellPrompt,
        }
    }
}

pub fn understand(line: &str, question: Question, rules: Rules) -> Result<Answer, Mistake> {
    let words: Vec<&str> = typed::words(line).collect();
    if let [word] = words[..]
        && let Some(command) = command(word)
    {
        return Ok(Answer::Command(command));
    }
    let places: Option<Vec<usize>> = words.into_iter().map(typed::place).collect();
    let row = |row| {
        (row < rules.rows())
            .then_some(row)
            .ok_or(Mistake::NoSuchRow(rules.rows()))
    };
    let column = |column| {
        (column < rules.columns())
            .then_some(column)
            .ok_or(Mistake::NoSuchColumn(rules.columns()))
    };
    let cell = match (question, places.unwrap_or_default().as_slice()) {
        (_, []) => return Err(Mistake::NotUnderstood),
        (Question::Cell, &[place]) => rules
            .cells()
            .nth(place)
            .ok_or(Mistake::NoSuchCell(rules.cell_count()))?,
        (Question::Cell, _) => return Err(Mistake::SeveralCells),
        (Question::Row, &[place]) => return Ok(Answer::Row(row(place)?)),
        (Question::Column { row }, &[place]) => Cell::new(row, column(place)?),
        (_, &[first, second]) => Cell::new(row(first)?, column(second)?),
        (_, _) => return Err(Mistake::TooManyNumbers),
    };
    Ok(Answer::Command(Command::Play(cell)))
}

/// Both languages are understood, whichever is spoken, and accents are optional.
fn command(word: &str) -> Option<Command> {
    match word
        .to_lowercase()
        .replace('é', "e")
        .replace('\u{301}', "")
        .as_str()
    {
        "undo" | "annuler" => Some(Command::Undo),
        "redo" | "retablir" | "refaire" => Some(Command::Redo),
        "hint" | "indice" => Some(Command::Hint),
        "analyse" | "analyze" | "analyser" => Some(Command::Analyse),
        "help" | "aide" | "?" => Some(Command::Help),
        "quit" | "quitter" | "q" => Some(Command::Quit),
        _ => None,
    }
}
