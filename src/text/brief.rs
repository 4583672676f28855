//! A whole game in a few words.

use std::time::Duration;

use super::{Phrase, Text, Word, puzzles};
use crate::engine::puzzle::Lesson;
use crate::game::{Player, Rules};
use crate::play::{Activity, Score, Who};

/// The units in which the age of a game is told.
#[derive(Clone, Copy)]
pub enum Period {
    Minute,
    Hour,
    Day,
    Month,
    Year,
}

impl Period {
    const LONGEST_FIRST: [Self; 5] = [Self::Year, Self::Month, Self::Day, Self::Hour, Self::Minute];

    const fn seconds(self) -> u64 {
        match self {
            Self::Minute => 60,
            Self::Hour => 60 * Self::Minute.seconds(),
            Self::Day => 24 * Self::Hour.seconds(),
            Self::Month => Self::Year.seconds() / 12,
            Self::Year => 365 * Self::Day.seconds(),
        }
    }
}

/// A game at a glance: who plays and the score, then the board and how far the game is.
pub fn glance(text: &dyn Text, activity: &Activity) -> [String; 2] {
    let series = match activity {
        Activity::Rounds(series) => series,
        &Activity::Puzzles(number) => {
            let title = puzzles::title(text, Lesson::of(number)).into();
            return [puzzles::name(text, number), title];
        }
    };
    let (settings, score) = (series.settings(), series.score());
    let mut details = vec![size(settings.rules)];
    if settings.rules == Rules::VANISHING {
        details.push(text.rule(settings.rules));
    }
    if let Some(level) = settings.opponent {
        details.push(Word::Level(level).spelling(text).into());
    }
    if series.round.is_over() && !series.is_match_under_way() {
        details.push(text.phrase(Phrase::Finished).into());
    } else if settings.wins.is_some() {
        details.push(text.match_length(settings.wins));
    }
    let players = [Player::X, Player::O].map(|player| settings.who(player));
    [sides(text, players, score).join(", "), details.join(", ")]
}

/// Each of the `players` with their wins, X first. If either name ends in a digit, both scores are
/// in brackets, since "Player 1 1" reads as player eleven.
pub fn sides(text: &dyn Text, players: [Who; 2], score: Score) -> [String; 2] {
    let names = players.map(|who| text.label(who));
    let needs_brackets = names.iter().any(|name| name.ends_with(char::is_numeric));
    let (open, close) = if needs_brackets { ("(", ")") } else { ("", "") };
    [0, 1].map(|index| format!("{} {open}{}{close}", names[index], score.wins[index]))
}

/// What tells alike games apart: how far the round on the board is, and the `age` of its last save.
pub fn last_played(text: &dyn Text, activity: &Activity, age: Duration) -> String {
    let moves = match activity {
        Activity::Rounds(series) if series.round.is_under_way() => {
            Some(series.round.game().moves().len())
        }
        _ => None,
    };
    let fitting = Period::LONGEST_FIRST
        .into_iter()
        .find(|period| age.as_secs() >= period.seconds());
    let when = match fitting {
        Some(period) => text.ago(age.as_secs() / period.seconds(), period),
        None => text.phrase(Phrase::JustNow).into(),
    };
    match moves {
        Some(moves) => format!("{}, {when}", text.moves(moves)),
        None => when,
    }
}

/// Asks whether to delete a game, and describes it, a line each.
pub fn deletion_question(text: &dyn Text, activity: &Activity, age: Duration) -> String {
    let [who, details] = glance(text, activity);
    let details = match activity {
        Activity::Rounds(_) => &details,
        Activity::Puzzles(_) => text.phrase(Phrase::SolvedStay),
    };
    let when = last_played(text, activity, age);
    [text.phrase(Phrase::DeleteQuestion), &who, details, &when].join("\n")
}

/// Columns by rows.
pub fn size(rules: Rules) -> String {
    format!("{}x{}", rules.columns(), rules.rows())
}
