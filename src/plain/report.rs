//! What line mode says of the game, as lines of text.

use crate::cli::resume;
use crate::cli::{Ask, Options};
use crate::engine::coach::{Hint, Reason};
use crate::engine::puzzle::PER_LESSON;
use crate::game::Status;
use crate::series::{Activity, Notice, Phase, Session};
use crate::text::{self, Naming, Phrase, Text, coaching, printout, puzzles, spoken};

const HELP_WIDTH: usize = 79;

#[derive(Clone, Copy)]
pub struct Report<'a> {
    options: &'a Options,
    session: &'a Session,
    text: &'static dyn Text,
}

impl<'a> Report<'a> {
    pub const fn new(options: &'a Options, session: &'a Session) -> Self {
        Self {
            options,
            session,
            text: options.lang.text(),
        }
    }

    /// What comes before the first position.
    pub fn opening(self) -> Vec<String> {
        let (round, attempt) = (self.session.round(), self.session.attempt());
        let mut lines = Vec::new();
        // The puzzles of a lesson share their board, so one that follows another skips this.
        let is_new =
            attempt.is_none_or(|attempt| !attempt.is_touched || attempt.number % PER_LESSON == 1);
        if self.options.words && is_new {
            lines = spoken::game(self.text, self.session.settings(), round.game().rules());
        }
        lines.extend(attempt.and_then(|attempt| puzzles::lesson(self.text, attempt.number)));
        match round.notice() {
            Notice::WonToss(_) => lines.push(self.notice()),
            _ if self.options.words && !round.game().moves().is_empty() => lines.push(self.marks()),
            _ => {}
        }
        lines
    }

    /// The board with the reply to a wrong move in a puzzle, and why the move fails.
    pub fn refutation(self) -> Vec<String> {
        let Self {
            options,
            session,
            text,
        } = self;
        let grid = [String::new(), printout::grid(session.round().game())];
        let mut lines = if options.words {
            Vec::new()
        } else {
            grid.to_vec()
        };
        lines.push(text.phrase(Phrase::DoesNotWork).into());
        let judgement = session
            .attempt()
            .and_then(|attempt| attempt.refutation.as_ref());
        lines.extend(judgement.map(|judgement| {
            puzzles::refutation(text, self.naming(), session, judgement).join(" ")
        }));
        lines
    }

    /// What comes before each move.
    pub fn position(self) -> Vec<String> {
        let Self {
            options,
            session,
            text,
        } = self;
        let (game, analysis) = (session.round().game(), session.coach().analysis());
        let mut lines = Vec::new();
        if options.words {
            lines.extend(spoken::next_to_vanish(text, self.naming(), game));
            lines.extend(
                analysis
                    .into_iter()
                    .flat_map(|analysis| spoken::verdicts(text, self.naming(), analysis)),
            );
        } else {
            if let Some(analysis) = analysis {
                lines.extend([String::new(), printout::analysed_grid(text, game, analysis)]);
            }
            match options.ask {
                Ask::Cell => lines.extend([String::new(), printout::numbered_grid(game)]),
                Ask::RowAndColumn if analysis.is_none() => {
                    lines.extend([String::new(), printout::grid(game)]);
                }
                Ask::RowAndColumn => {}
            }
        }
        lines.extend(text::countdown(text, game));
        lines
    }

    /// The end of a round and, with the analysis on, its review.
    pub fn result(self) -> Vec<String> {
        let (game, heading) = (
            self.session.round().game(),
            self.text.phrase(Phrase::WinningCells),
        );
        let mut lines = match game.status() {
            _ if !self.options.words => vec![String::new(), printout::grid(game)],
            Status::Won(_) => vec![
                self.naming()
                    .list(self.text, heading, &game.winning_cells()),
            ],
            _ => Vec::new(),
        };
        lines.push(self.banner());
        lines.extend(self.review());
        lines
    }

    pub fn banner(self) -> String {
        let Self { session, text, .. } = self;
        match session.attempt() {
            Some(_) if session.phase() == Phase::Solved => text.phrase(Phrase::Solved).into(),
            Some(attempt) => puzzles::goal(text, attempt),
            None => text.banner(session.settings(), session.round().game().status()),
        }
    }

    /// The last thing that happened and, in words, the mark that vanished with it.
    pub fn notice(self) -> String {
        let (text, round) = (self.text, self.session.round());
        let mut lines = vec![text.notice(
            self.session.settings(),
            round.notice(),
            Naming::RowAndColumn,
        )];
        if self.options.words && matches!(round.notice(), Notice::Played(..)) {
            lines.extend(spoken::vanished(text, self.naming(), round.game()));
        }
        lines.join("\n")
    }

    /// The answer to `board`, which no position follows to say what is next to vanish.
    pub fn board(self) -> Vec<String> {
        let fading = spoken::next_to_vanish(self.text, self.naming(), self.session.round().game());
        [vec![self.marks()], fading].concat()
    }

    pub fn marks(self) -> String {
        spoken::marks(
            self.text,
            self.naming(),
            self.session.settings(),
            self.session.round().game(),
        )
    }

    pub fn score(self) -> String {
        match self.session.attempt() {
            Some(_) => self.banner(),
            None => printout::score(self.text, self.session.series()),
        }
    }

    pub fn hint(self, hint: &Hint) -> Vec<String> {
        let (text, naming, cell) = (self.text, self.naming(), hint.impact.cell);
        let suggestion = text.labelled(
            text.phrase(Phrase::HintHeading),
            &[text.row_and_column(cell)],
        );
        let mut advice = format!("{suggestion}. {}", text.reason(hint.reason));
        if let Naming::Number(rules) = naming {
            advice = format!("{advice} {}", text.cell_number(&text::number(rules, cell)));
        }
        let mut lines = vec![advice, text.outlook(hint.verdict)];
        let heading = match hint.reason {
            Reason::MakesFork | Reason::Threatens => Phrase::TheThreats,
            Reason::StopsFork | Reason::PreparesFork => Phrase::TheFork,
            _ => Phrase::TheLine,
        };
        if !hint.about.is_empty() {
            lines.push(naming.list(text, text.phrase(heading), &hint.about));
        }
        if heading != Phrase::TheThreats && !hint.impact.threats.is_empty() {
            lines.push(coaching::impact(text, naming, &hint.impact).join(" "));
        }
        lines.extend(
            hint.trap
                .iter()
                .map(|trap| coaching::trap(text, naming, trap)),
        );
        lines
    }

    pub fn help(self, can_continue: bool) -> Vec<String> {
        let how = match self.options.ask {
            Ask::RowAndColumn => Phrase::HowToTypeAMove,
            Ask::Cell => Phrase::HowToTypeACell,
        };
        let rules = textwrap::fill(
            &self.text.rules(self.session.round().game().rules()),
            HELP_WIDTH,
        );
        let mut phrases = vec![how, Phrase::Commands, Phrase::MoreCommands];
        phrases.extend(can_continue.then_some(Phrase::ContinueCommand));
        phrases.extend(self.session.attempt().map(|_| Phrase::SkipCommand));
        let typing = phrases
            .into_iter()
            .map(|phrase| self.text.phrase(phrase).into());
        [rules].into_iter().chain(typing).collect()
    }

    /// The dialogue asks nothing after the end, so the way back to a mistake is a command.
    fn review(self) -> Vec<String> {
        let Self {
            options,
            session,
            text,
        } = self;
        let (Some(review), None) = (session.coach().review(), session.attempt()) else {
            return Vec::new();
        };
        let mut lines = coaching::flawless(text, review, session.round().game());
        for mistake in &review.mistakes {
            let (best, others) = (text.row_and_column(mistake.better[0]), &mistake.better[1..]);
            let played = text.row_and_column(mistake.played);
            let fault = text.mistake(mistake.moves_before + 1, &played, mistake.fault);
            lines.push(format!(
                "{fault} {}",
                text.better_move(&best, mistake.instead)
            ));
            if !others.is_empty() {
                lines.push(
                    self.naming()
                        .list(text, text.phrase(Phrase::SameFor), others),
                );
            }
            if let Some(reply) = &mistake.punishment {
                lines.push(coaching::allowed(
                    text,
                    self.naming(),
                    mistake.played,
                    reply,
                ));
            }
        }
        let mut retried = session.series().clone();
        if let Some(mistake) = review.deciding() {
            retried.round = retried.round.branch_after(mistake.moves_before);
        }
        if retried.round.check_persons_turn().is_ok() {
            lines.extend([
                text.phrase(Phrase::ToTryAgain).into(),
                resume::command(options, &Activity::Rounds(retried)),
            ]);
        }
        lines
    }

    const fn naming(self) -> Naming {
        match self.options.ask {
            Ask::RowAndColumn => Naming::RowAndColumn,
            Ask::Cell => Naming::Number(self.session.round().game().rules()),
        }
    }
}
