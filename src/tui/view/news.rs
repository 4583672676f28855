//! What the status line says: what just happened, where the match stands, or what the coach found.

use super::looks::verdict_label;
use crate::engine::Verdict;
use crate::engine::coach::{Hint, Impact, Mistake, Reason};
use crate::game::{Game, Player, Status};
use crate::series::{self, Notice, Phase, Session, Task};
use crate::text::{self, Naming, Phrase, Text, coaching, puzzles};
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::layout::Grid;

pub struct News {
    /// The last move. The board shows that too, so this is dropped first in a narrow window.
    pub recap: Option<String>,
    /// The most important first.
    pub sentences: Vec<String>,
    pub is_urgent: bool,
}

/// What the sentences are made from.
struct Reporter<'a> {
    session: &'a Session,
    shown: &'a Game,
    text: &'a dyn Text,
    naming: Naming,
}

impl News {
    pub fn new(app: &App, grid: Grid) -> Self {
        let (session, text, shown) = (&app.session, app.text(), &app.session.shown());
        let naming = Naming::on_screen(shown.rules());
        let reporter = Reporter {
            session,
            shown,
            text,
            naming,
        };
        let (recap, mut sentences) = match (app.refusal, session.hint(), app.phase()) {
            (Some(refusal), ..) => (None, text::refusal(text, naming, shown, refusal)),
            (_, Some(hint), _) => (None, reporter.hint(hint)),
            (.., Phase::LookingBack(_)) => reporter.look_back(),
            (.., Phase::Puzzle | Phase::Refuted) => reporter.puzzle(),
            (.., Phase::Solved) => (None, reporter.solution()),
            (.., Phase::Finale) => (None, Vec::new()),
            (.., Phase::Practice | Phase::PracticeOver) => (Some(reporter.recap()), Vec::new()),
            (.., Phase::Playing | Phase::Result) => {
                let offer = app.offer.as_ref().map(|activity| {
                    let [who, _] = text::glance(text, activity);
                    text.offer(&keys::name(&[Action::Continue], text), &who)
                });
                (
                    Some(reporter.recap()),
                    offer.into_iter().chain(reporter.standing()).collect(),
                )
            }
        };
        sentences.extend(text::countdown(text, shown));
        if app.refusal.is_none() {
            // The first mark fades with the fifth move, and the second with the sixth.
            if shown.next_to_vanish(shown.first()).is_some() && shown.moves().len() <= 6 {
                sentences.push(text.phrase(Phrase::WhyItFades).into());
            }
            sentences.extend(reporter.progress());
            sentences.extend(reporter.legend(grid));
        }
        Self {
            recap,
            sentences,
            is_urgent: app.refusal.is_some() || app.phase() == Phase::Refuted,
        }
    }
}

impl Reporter<'_> {
    /// The move, what it does, where it leads, and what other moves would allow.
    fn hint(&self, hint: &Hint) -> Vec<String> {
        let (&Self { text, naming, .. }, impact) = (self, &hint.impact);
        let cell = naming.cell(text, impact.cell) + ".";
        let mut sentences = vec![text.labelled(text.phrase(Phrase::HintHeading), &[cell])];
        if impact.is_quiet() || matches!(hint.reason, Reason::StopsFork | Reason::CannotBlock) {
            sentences.push(text.reason(hint.reason).into());
        }
        match hint.reason {
            Reason::BlocksOneOfSeveral => sentences.push(text.reason(hint.reason).into()),
            _ => sentences.extend(coaching::impact(text, naming, impact)),
        }
        let winner = hint
            .verdict
            .and_then(|verdict| verdict.winner(impact.player));
        let outlook = winner.filter(|_| impact.wins.is_empty());
        sentences.extend(outlook.map(|(winner, moves)| text.wins_in(winner, moves) + "."));
        sentences.extend(
            hint.trap
                .iter()
                .map(|trap| coaching::trap(text, naming, trap)),
        );
        sentences
    }

    /// The mistake that comes next or, if there is none, what the last move did.
    fn look_back(&self) -> (Option<String>, Vec<String>) {
        let &Self {
            session,
            shown,
            text,
            naming,
        } = self;
        if let Some(mistake) = session.coming_mistake() {
            return (None, self.mistake(mistake));
        }
        let impact = Impact::of_last_move(shown);
        let notice = impact
            .as_ref()
            .map_or(Notice::Starts(shown.first()), |impact| {
                Notice::Played(impact.player, impact.cell)
            });
        let mut sentences =
            impact.map_or(Vec::new(), |impact| coaching::impact(text, naming, &impact));
        if shown.status().is_over() {
            let coach = session.coach();
            let review = coach
                .review()
                .filter(|_| coach.is_analysing() && !coach.is_reviewing());
            let flawless =
                review.map_or(Vec::new(), |review| coaching::flawless(text, review, shown));
            if !flawless.is_empty() {
                return (None, flawless);
            }
            sentences.push(self.recap());
        }
        (
            Some(text.notice(session.settings(), notice, naming)),
            sentences,
        )
    }

    /// The idea that was asked for, why the last try failed, the last move, or else the lesson.
    fn puzzle(&self) -> (Option<String>, Vec<String>) {
        let &Self {
            session,
            text,
            naming,
            ..
        } = self;
        let Some(attempt) = session.attempt() else {
            return (None, Vec::new());
        };
        let sentences = match (
            session.coach().hint(),
            &attempt.refutation,
            session.round().notice(),
        ) {
            (Some(hint), ..) => vec![puzzles::idea(text, &hint.impact, attempt.goal)],
            (_, Some(judgement), _) => {
                let why = puzzles::refutation(text, naming, session, judgement);
                [vec![text.phrase(Phrase::DoesNotWork).into()], why].concat()
            }
            (.., Notice::Starts(_)) => puzzles::lesson(text, attempt.number).into_iter().collect(),
            (.., Notice::Played(Player::X, _)) => Vec::new(),
            _ => vec![self.recap()],
        };
        (None, sentences)
    }

    /// The line that solved a puzzle, or what the move that held does.
    fn solution(&self) -> Vec<String> {
        match Impact::of_last_move(self.shown) {
            Some(impact) if impact.is_quiet() => vec![self.text.reason(Reason::HoldsDraw).into()],
            Some(impact) if impact.wins.is_empty() => {
                coaching::impact(self.text, self.naming, &impact)
            }
            _ => vec![self.recap()],
        }
    }

    fn mistake(&self, mistake: &Mistake) -> Vec<String> {
        let &Self { text, naming, .. } = self;
        let who = self.session.settings().who(mistake.player);
        let mut sentences =
            vec![text.mistake_by(who, &naming.cell(text, mistake.played), mistake.fault)];
        sentences.extend(
            mistake
                .punishment
                .iter()
                .map(|reply| coaching::punishment(text, naming, reply)),
        );
        let mut better = mistake.better.clone();
        better.sort_unstable();
        let better = match naming {
            Naming::Number(_) => naming.any_of(text, &better),
            Naming::RowAndColumn if mistake.instead.is_none() => naming.cell(text, better[0]),
            Naming::RowAndColumn => format!(
                "{} ({})",
                naming.cell(text, better[0]),
                text.phrase(Phrase::ForExample)
            ),
        };
        sentences.push(text.better_move(&better, mistake.instead));
        sentences
    }

    /// How the position on show came about.
    fn recap(&self) -> String {
        let &Self {
            session,
            shown,
            text,
            naming,
        } = self;
        match shown.status() {
            Status::Won(_) => {
                let lines = series::winning_lines(shown).into_iter();
                text.winning_lines(&lines.map(|line| line.name).collect::<Vec<_>>())
            }
            Status::Draw => text.draw(shown.rules()),
            Status::Turn(_) => text.notice(session.settings(), session.round().notice(), naming),
        }
    }

    /// Who has won the match or, as a round starts, who is one win from it.
    fn standing(&self) -> Option<String> {
        let (text, series) = (self.text, self.session.series());
        let settings = series.settings();
        let has_match_point = |player| series.score().has_match_point(player, settings.wins);
        match [Player::X, Player::O].map(has_match_point) {
            _ if series.round.last_persons_move().is_some() => text::match_result(text, series),
            [true, true] => Some(text.phrase(Phrase::MatchPointForBoth).into()),
            [true, false] => Some(text.match_point(settings.who(Player::X))),
            [false, true] => Some(text.match_point(settings.who(Player::O))),
            [false, false] => None,
        }
    }

    /// What the coach is still working on.
    fn progress(&self) -> Option<String> {
        let &Self { session, text, .. } = self;
        let is_awaited =
            session.awaits_mistake() || matches!(session.phase(), Phase::LookingBack(_));
        match session.ticket()?.task {
            Task::Review if is_awaited => {
                let checked = session.coach().review().map_or(0, |review| review.checked);
                Some(text.reviewing(checked, session.round().game().moves().len()))
            }
            Task::Hint(_) | Task::Analysis(_) | Task::Compose(_) => {
                Some(text.phrase(Phrase::Thinking).into())
            }
            Task::Review | Task::Reply(_) | Task::Judge(_) => None,
        }
    }

    /// What the analysis leaves out and, if a small cell shows a count, what that means.
    fn legend(&self, grid: Grid) -> Vec<String> {
        let (Some(analysis), Status::Turn(to_move)) =
            (self.session.coach().analysis(), self.shown.status())
        else {
            return Vec::new();
        };
        let mut sentences = coaching::summary(self.text, analysis, Some(to_move));
        let has_count = |verdict: &Verdict| matches!(verdict.winner(to_move), Some((_, Some(_))));
        let counted = analysis.marks.values().flatten().copied().find(has_count);
        if counted.is_some() && !grid.has_room_for_words() {
            let [sign, words] =
                [false, true].map(|in_words| verdict_label(self.text, counted, to_move, in_words));
            sentences.push(self.text.labelled(&sign, &[words + "."]));
        }
        sentences
    }
}
