//! What the status line says: what just happened, where the match stands, or what the coach found.

use crate::engine::coach::Analysis;
use crate::game::{Player, Status};
use crate::series::{self, Notice, Series, Task};
use crate::text::Naming;
use crate::text::{self, Phrase, Text};
use crate::tui::app::App;
use crate::tui::keys;
use crate::tui::layout::Grid;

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
        let mut sentences = match app.refusal {
            Some(refusal) => vec![text.refusal(refusal)],
            None => advice(series, text),
        };
        let is_routine = sentences.is_empty();
        sentences.extend(text::countdown(text, &series.shown()));
        if app.refusal.is_none() {
            sentences.extend(progress(series, text));
            sentences.extend(
                series
                    .coach()
                    .analysis()
                    .map_or(Vec::new(), |analysis| legend(analysis, grid, text)),
            );
        }
        if is_routine {
            sentences.extend(standing(series, text));
            sentences.extend(
                app.offer
                    .as_ref()
                    .map(|_| text.offer(&keys::name(&[keys::Action::Continue], text))),
            );
        }
        Self {
            recap: is_routine.then(|| recap(series, text)),
            sentences,
            is_urgent: app.refusal.is_some(),
        }
    }
}

/// The hint, or the mistake that comes next, or that the round had none.
fn advice(series: &Series, text: &dyn Text) -> Vec<String> {
    let (coach, rules) = (series.coach(), series.game().rules());
    let naming = if keys::has_digits(rules) {
        Naming::Number(rules)
    } else {
        Naming::RowAndColumn
    };
    let is_at_the_end = coach.looking_at() == Some(series.game().moves().len());
    if let Some(hint) = coach.hint() {
        let outlook = hint.verdict_is_news().then(|| text.outlook(hint.verdict));
        [text.hint(&naming.cell(text, hint.cell), hint.reason)]
            .into_iter()
            .chain(outlook)
            .collect()
    } else if let Some(mistake) = coach.mistake() {
        let (who, played) = (
            series.settings().who(mistake.player),
            naming.cell(text, mistake.played),
        );
        vec![
            text.coming_mistake(who, &played, mistake.fault),
            text::better_move(text, naming, mistake),
        ]
    } else if coach.is_analysing() && is_at_the_end && !coach.is_reviewing() {
        coach.review().map_or(Vec::new(), |review| {
            text::flawless(text, review, series.game())
        })
    } else {
        Vec::new()
    }
}

/// What the coach is still working on.
fn progress(series: &Series, text: &dyn Text) -> Option<String> {
    let coach = series.coach();
    match series.ticket()?.task {
        Task::Review if coach.is_reviewing() => {
            let checked = coach.review().map_or(0, |review| review.checked);
            Some(text.reviewing(checked, series.game().moves().len()))
        }
        Task::Hint | Task::Analysis(_) => Some(text.phrase(Phrase::Thinking).into()),
        Task::Review | Task::Reply(_) => None,
    }
}

/// What the analysis leaves out, and what its signs mean.
fn legend(analysis: &Analysis, grid: Grid, text: &dyn Text) -> Vec<String> {
    let has_signs = !grid.has_room_for_words() && analysis.marks.values().any(Option::is_some);
    let signs = has_signs.then(|| text.phrase(Phrase::Legend).into());
    text::summary(text, analysis)
        .into_iter()
        .chain(signs)
        .collect()
}

/// How the position on show came about.
fn recap(series: &Series, text: &dyn Text) -> String {
    let shown = series.shown();
    let notice = match (shown.status(), shown.moves().last()) {
        (Status::Won(_), _) => {
            let lines = series::winning_lines(&shown);
            return text.winning_lines(&lines.iter().map(|line| line.course).collect::<Vec<_>>());
        }
        (Status::Draw, _) => return text.draw(shown.rules()),
        _ if series.coach().looking_at().is_none() => series.notice(),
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
        _ if series.coach().looking_at().is_some() => None,
        [true, true] => Some(text.phrase(Phrase::MatchPointForBoth).into()),
        [true, false] => Some(text.match_point(settings.who(Player::X))),
        [false, true] => Some(text.match_point(settings.who(Player::O))),
        [false, false] => text::match_result(text, series),
    }
}
