//! What the status line says: what just happened, where the match stands, or what the coach found.

use crate::engine::coach::{Analysis, Reason};
use crate::game::{Player, Status};
use crate::series::{self, Notice, Phase, Session, Task};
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
        let (session, text) = (&app.session, app.text());
        let mut sentences = match app.refusal {
            Some(refusal) => vec![text.refusal(refusal, Naming::on_screen(app.rules()))],
            None => advice(session, text),
        };
        // The finale says by itself how the match ended.
        let is_routine = sentences.is_empty() && app.phase() != Phase::Finale;
        sentences.extend(text::countdown(text, &session.shown()));
        if app.refusal.is_none() {
            sentences.extend(progress(session, text));
            sentences.extend(
                session
                    .coach()
                    .analysis()
                    .map_or(Vec::new(), |analysis| legend(analysis, grid, text)),
            );
        }
        if is_routine {
            sentences.extend(standing(session, text));
            sentences.extend(app.offer.as_ref().map(|saved| {
                let [who, _] = text::glance(text, &saved.series);
                text.offer(&keys::name(&[keys::Action::Continue], text), &who)
            }));
        }
        Self {
            recap: is_routine.then(|| recap(session, text)),
            sentences,
            is_urgent: app.refusal.is_some(),
        }
    }
}

/// The hint, or the mistake that comes next, or that the round had none.
fn advice(session: &Session, text: &dyn Text) -> Vec<String> {
    let (coach, rules) = (session.coach(), session.round().game().rules());
    let naming = Naming::on_screen(rules);
    let is_at_the_end = session.phase() == Phase::LookingBack(session.round().game().moves().len());
    if let Some(hint) = coach.hint() {
        let outlook = hint
            .verdict
            .filter(|_| {
                !matches!(
                    hint.reason,
                    Reason::Wins | Reason::HoldsDraw | Reason::CannotBlock
                )
            })
            .map(|_| text.outlook(hint.verdict));
        [text.hint(&naming.cell(text, hint.impact.cell), hint.reason)]
            .into_iter()
            .chain(outlook)
            .collect()
    } else if let Some(mistake) = session.coming_mistake() {
        let (who, played) = (
            session.settings().who(mistake.player),
            naming.cell(text, mistake.played),
        );
        vec![
            text.coming_mistake(who, &played, mistake.fault),
            text::better_move(text, naming, mistake),
        ]
    } else if coach.is_analysing() && is_at_the_end && !coach.is_reviewing() {
        coach.review().map_or(Vec::new(), |review| {
            text::flawless(text, review, session.round().game())
        })
    } else {
        Vec::new()
    }
}

/// What the coach is still working on.
fn progress(session: &Session, text: &dyn Text) -> Option<String> {
    let coach = session.coach();
    match session.ticket()?.task {
        Task::Review
            if session.awaits_mistake() || matches!(session.phase(), Phase::LookingBack(_)) =>
        {
            let checked = coach.review().map_or(0, |review| review.checked);
            Some(text.reviewing(checked, session.round().game().moves().len()))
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
fn recap(session: &Session, text: &dyn Text) -> String {
    let shown = session.shown();
    let notice = match (shown.status(), shown.moves().last()) {
        (Status::Won(_), _) => {
            let lines = series::winning_lines(&shown);
            return text.winning_lines(&lines.iter().map(|line| line.name).collect::<Vec<_>>());
        }
        (Status::Draw, _) => return text.draw(shown.rules()),
        _ if !matches!(session.phase(), Phase::LookingBack(_)) => session.round().notice(),
        (Status::Turn(next), Some(&last)) => Notice::Played(next.opponent(), last),
        (Status::Turn(first), None) => Notice::Starts(first),
    };
    text.notice(session.settings(), notice, Naming::on_screen(shown.rules()))
}

/// Who has won the match, or is one round from it.
fn standing(session: &Session, text: &dyn Text) -> Option<String> {
    let settings = session.settings();
    let has_match_point = |player| {
        session
            .series()
            .score()
            .has_match_point(player, settings.wins)
    };
    match [Player::X, Player::O].map(has_match_point) {
        _ if !matches!(
            session.phase(),
            Phase::Playing | Phase::Result | Phase::Finale
        ) =>
        {
            None
        }
        [true, true] => Some(text.phrase(Phrase::MatchPointForBoth).into()),
        [true, false] => Some(text.match_point(settings.who(Player::X))),
        [false, true] => Some(text.match_point(settings.who(Player::O))),
        [false, false] => text::match_result(text, session.series()),
    }
}
