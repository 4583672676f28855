//! Each kind of value that a flag takes, from text and back.

use std::ops::RangeInclusive;

use crate::engine::Level;
use crate::game::{Player, Rules};
use crate::notation::typed;
use crate::play::Score;
use crate::text::{self, Complaint, Lang, Word};

/// A flag's value. `read` takes all that `write` gives, and the other spellings that people use.
pub trait Value: Sized {
    fn read(text: &str) -> Result<Self, Complaint>;
    fn write(&self) -> String;
}

impl Value for String {
    fn read(text: &str) -> Result<Self, Complaint> {
        Ok(text.into())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl Value for u64 {
    fn read(text: &str) -> Result<Self, Complaint> {
        text.parse().or(Err(Complaint::NotInRange(0, Self::MAX)))
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Value for Lang {
    fn read(text: &str) -> Result<Self, Complaint> {
        Self::from_tag(text).ok_or_else(|| not_among(&Self::ALL))
    }

    fn write(&self) -> String {
        self.tag().into()
    }
}

impl Value for Player {
    fn read(text: &str) -> Result<Self, Complaint> {
        choose(&[Self::X, Self::O], |player| {
            text == player.write() || text.eq_ignore_ascii_case(&player.to_string())
        })
    }

    fn write(&self) -> String {
        (self.index() + 1).to_string()
    }
}

impl Value for Level {
    fn read(text: &str) -> Result<Self, Complaint> {
        choose(&Self::ALL, |level| Word::Level(level).is(text))
    }

    fn write(&self) -> String {
        Word::Level(*self).in_english().into()
    }
}

/// A board is written as columns by rows, or as one side for a square. Reading it gives the default
/// alignment for its size.
impl Value for Rules {
    fn read(text: &str) -> Result<Self, Complaint> {
        let sides: Result<Vec<usize>, _> = text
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
        Self::new(rows, columns, alignment).or(Err(Complaint::MalformedBoard))
    }

    fn write(&self) -> String {
        text::size(*self)
    }
}

impl Value for Score {
    fn read(text: &str) -> Result<Self, Complaint> {
        let counts: Result<Vec<u32>, _> = typed::words(text).map(str::parse).collect();
        match counts.as_deref() {
            Ok(&[x, o, draws]) => Ok(Self {
                wins: [x, o],
                draws,
            }),
            _ => Err(Complaint::MalformedScore(u32::MAX)),
        }
    }

    fn write(&self) -> String {
        let [x, o] = self.wins;
        format!("{x},{o},{}", self.draws)
    }
}

pub fn number_in(range: RangeInclusive<u32>, text: &str) -> Result<u32, Complaint> {
    let complaint = Complaint::NotInRange((*range.start()).into(), (*range.end()).into());
    let number = text.trim().parse().ok();
    number.filter(|it| range.contains(it)).ok_or(complaint)
}

/// The first of `choices` that the user means, or a complaint that lists them all.
pub fn choose<T: Value + Copy>(
    choices: &[T],
    is_meant: impl Fn(T) -> bool,
) -> Result<T, Complaint> {
    let meant = choices.iter().copied().find(|&choice| is_meant(choice));
    meant.ok_or_else(|| not_among(choices))
}

fn not_among(choices: &[impl Value]) -> Complaint {
    let spellings: Vec<String> = choices.iter().map(Value::write).collect();
    Complaint::NotAmong(spellings.join(", "))
}
