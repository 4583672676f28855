//! The table of lessons: the title, numbers and goal of each, and what each puzzle teaches.

use std::ops::RangeInclusive;

use super::{Goal, compose};
use crate::game::Rules;

pub const NUMBERS: RangeInclusive<u32> = 1..=9999;
/// The puzzles come in sets of this size. Each lesson on 3x3 is one set.
const PER_SET: u32 = 6;

/// Teachers write the numbers 1 to 30 on worksheets, so those boards never change.
#[rustfmt::skip]
pub static LESSONS: [Lesson; 6] = [
    Lesson { title: Title::Winning, numbers: 1..=6, puzzles: Puzzles::Listed(Goal::WinIn(1), [
        ("XO.X.O...", Tip::TwoInALine),
        ("X.....XOO", Tip::WinOnASide),
        ("X...XO.O.", Tip::Diagonal),
        ("...XO.X.O", Tip::WinFirst),
        (".OOX.XO..", Tip::CentreHasFourLines),
        ("XX.OO...O", Tip::WinFirst),
    ]) },
    Lesson { title: Title::Blocking, numbers: 7..=12, puzzles: Puzzles::Listed(Goal::NotLose, [
        ("..O.O...X", Tip::Block),
        ("..OX.O...", Tip::Threat),
        (".O..O...X", Tip::BlockOppositeSide),
        ("X..XO.O..", Tip::BlockOppositeCorner),
        ("..XXO..O.", Tip::BlockOppositeSide),
        ("...O.XOXO", Tip::CheckEveryLine),
    ]) },
    Lesson { title: Title::Forks, numbers: 13..=18, puzzles: Puzzles::Listed(Goal::WinIn(2), [
        ("O..O.XX..", Tip::Fork),
        ("...XXO.O.", Tip::ForkInACorner),
        (".O.X.O.X.", Tip::ForkBetweenSides),
        (".O..OX.X.", Tip::ForkBetweenSides),
        (".OXX...O.", Tip::BlockAndFork),
        (".X.OOX.O.", Tip::ForkBetweenSides),
    ]) },
    Lesson { title: Title::Holding, numbers: 19..=24, puzzles: Puzzles::Listed(Goal::NotLose, [
        ("........O", Tip::AgainstACorner),
        ("....O....", Tip::AgainstTheCentre),
        ("...O.....", Tip::AgainstASide),
        (".O....O.X", Tip::CentreLoses),
        ("..O.O.X..", Tip::TakeTheForkFromO),
        ("O...X...O", Tip::AgainstOppositeCorners),
    ]) },
    Lesson { title: Title::WinningIn3, numbers: 25..=30, puzzles: Puzzles::Listed(Goal::WinIn(3), [
        ("X.O......", Tip::ThreatThenFork),
        (".O....X..", Tip::CentreThenFork),
        ("O.......X", Tip::CornerThenFork),
        ("..XO..O..", Tip::BlockInTheCornerThenFork),
        (".O.X...O.", Tip::BlockInTheCentreThenFork),
        ("...O.O..X", Tip::BlockInTheCentreThenFork),
    ]) },
    Lesson { title: Title::FiveInARow, numbers: 31..=9999, puzzles: Puzzles::Composed(&[
        (31..=36, [2, 2], Tip::FiveWins),
        (37..=42, [3, 3], Tip::FoursThenFork),
        (43..=48, [4, 4], Tip::FoursThenFork),
        (49..=54, [5, 5], Tip::FoursThenFork),
        (55..=9999, [5, 6], Tip::FoursThenFork),
    ]) },
];

#[derive(PartialEq, Eq)]
pub struct Lesson {
    pub title: Title,
    pub numbers: RangeInclusive<u32>,
    puzzles: Puzzles,
}

#[derive(PartialEq, Eq)]
enum Puzzles {
    /// One goal, and boards of 3x3 that are written row by row.
    Listed(Goal, [(&'static str, Tip); PER_SET as usize]),
    /// Ranges of numbers, each with the moves that it takes to win an odd and an even puzzle.
    Composed(&'static [(RangeInclusive<u32>, [u8; 2], Tip)]),
}

/// What the table says of one puzzle.
pub struct Outline {
    pub goal: Goal,
    pub tip: Tip,
    /// The board, row by row, or `None` where the engine composes it.
    pub board: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Winning,
    Blocking,
    Forks,
    Holding,
    WinningIn3,
    FiveInARow,
}

/// The sentence that a puzzle teaches. It must be true of every board that it stands beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    TwoInALine,
    WinOnASide,
    Diagonal,
    WinFirst,
    CentreHasFourLines,
    Block,
    Threat,
    BlockOppositeSide,
    BlockOppositeCorner,
    CheckEveryLine,
    Fork,
    ForkInACorner,
    ForkBetweenSides,
    BlockAndFork,
    AgainstACorner,
    AgainstTheCentre,
    AgainstASide,
    CentreLoses,
    TakeTheForkFromO,
    AgainstOppositeCorners,
    ThreatThenFork,
    CentreThenFork,
    CornerThenFork,
    BlockInTheCornerThenFork,
    BlockInTheCentreThenFork,
    FiveWins,
    FoursThenFork,
}

impl Lesson {
    /// The lesson of a puzzle. A `number` outside [`NUMBERS`] is a fault of the caller.
    pub fn of(number: u32) -> &'static Self {
        let lesson = LESSONS.iter().find(|it| it.numbers.contains(&number));
        lesson.expect("the lessons cover every number")
    }

    pub fn rules(&self) -> Rules {
        if self.is_on_3x3() {
            Rules::CLASSIC
        } else {
            compose::rules()
        }
    }

    pub const fn is_on_3x3(&self) -> bool {
        matches!(self.puzzles, Puzzles::Listed(..))
    }
}

impl Outline {
    pub fn of(number: u32) -> Self {
        let lesson = Lesson::of(number);
        match lesson.puzzles {
            Puzzles::Listed(goal, boards) => {
                let (board, tip) = boards[(number - lesson.numbers.start()) as usize];
                let board = Some(board);
                Self { goal, tip, board }
            }
            Puzzles::Composed(ranges) => {
                let row = ranges.partition_point(|(numbers, ..)| *numbers.end() < number);
                let (_, [odd, even], tip) = ranges[row];
                let goal = Goal::WinIn(if number.is_multiple_of(2) { even } else { odd });
                let board = None;
                Self { goal, tip, board }
            }
        }
    }
}

/// The numbers of the set that a puzzle is in.
pub fn set_of(number: u32) -> RangeInclusive<u32> {
    let first = number - (number - 1) % PER_SET;
    first..=(first + PER_SET - 1).min(*NUMBERS.end())
}

/// The next puzzle up the ladder, and from its top the first again.
pub const fn after(number: u32) -> u32 {
    number % *NUMBERS.end() + 1
}

/// Whether a puzzle is the last one on 3x3.
pub fn ends_the_lessons(number: u32) -> bool {
    let last = LESSONS.iter().rfind(|lesson| lesson.is_on_3x3());
    last.is_some_and(|last| *last.numbers.end() == number)
}
