//! What the status line says: what just happened, where the match stands, or what the coach found.

use crate::game::{Game, Player, Status};
use crate::series::{self, Notice, Series, Task};
use crate::text::{self, Phrase, Text};
use crate::tui::app::App;
use crate::tui::layout::Grid;

#[derive(Default)]
pub struct News {
    /// What the board shows too. It comes first, and goes first where room is short.
    pub recap: Option<String>,
    /// The most important first.
    pub sentences: Vec<String>,
    pub is_urgent: bool,
}

impl News {
    pub fn new(app: &App, grid: Grid) -> Self {
        let (series, text) = (&app.series, app.text());
        let is_waiting = series
            .ticket()
            .is_some_and(|ticket| matches!(ticket.task, Task::Hint | Task::Review));
        if let Some(refusal) = app.refusal {
            Self {
                is_urgent: true,
                ..Self::of(vec![text.refusal(refusal)])
            }
        } else if let Some(review) = series.coach().review() {
            Self::of(vec![text.review(review)])
        } else if is_waiting {
            Self::of(vec![text.phrase(Phrase::Thinking).into()])
        } else if let Some(hint) = series.coach().hint() {
            Self::of(vec![text.hint(hint), text.outlook(hint.verdict)])
        } else {
            let needs_legend = series.analysis().is_some() && !grid.has_room_for_words();
            let legend = needs_legend.then(|| text.phrase(Phrase::Legend).into());
            let offer = app
                .offer
                .as_ref()
                .map(|_| text.phrase(Phrase::SavedGame).into());
            Self {
                recap: Some(recap(series, &series.shown(), text)),
                ..Self::of(
                    [legend, standing(series, text), offer]
                        .into_iter()
                        .flatten()
                        .collect(),
                )
            }
        }
    }

    fn of(sentences: Vec<String>) -> Self {
        Self {
            sentences,
            ..Self::default()
        }
    }
}

/// How the position shown came about.
fn recap(series: &Series, shown: &Game, text: &dyn Text) -> String {
    let notice = match (shown.status(), shown.moves().last()) {
        (Status::Won(_), _) => {
            let lines = series::winning_lines(shown);
            return text.winning_lines(&lines.iter().map(|line| line.course).collect::<Vec<_>>());
        }
        (Status::Draw, _) => return text.phrase(Phrase::GridIsFull).into(),
        _ if series.looking_at().is_none() => series.notice(),
        (Status::Turn(next), Some(&last)) => Notice::Played(next.opponent(), last),
        (Status::Turn(first), None) => Notice::Starts(first),
    };
    text.notice(series.settings(), notice)
}

/// Who has won the match, or is one round from it.
fn standing(series: &Series, text: &dyn Text) -> Option<String> {
    let settings = series.settings();
    let has_match_point = |player| series.score().has_match_point(player, settings.wins);
    match [Player::X, Player::O].map(has_match_point) {
        _ if series.looking_at().is_some() => None,
        [true, true] => Some(text.phrase(Phrase::MatchPointForBoth).into()),
        [true, false] => Some(text.match_point(settings.who(Player::X))),
        [false, true] => Some(text.match_point(settings.who(Player::O))),
        [false, false] => text::match_result(text, series),
    }
}
