//! What line mode says of the game, as lines of text.

use std::borrow::Cow;

use super::console;
use super::meaning::Query;
use crate::cli::resume::{self, way_to};
use crate::cli::{Arguments, Ask, Flag, Options};
use crate::engine::Level;
use crate::engine::coach::Reason;
use crate::engine::puzzle::{Flaw, Refutation};
use crate::game::{Game, Player, Rules};
use crate::play::{self, Activity, Notice, Phase, Refusal, Session};
use crate::text::puzzles::Rebuttal;
use crate::text::{self, Naming, Narrator, Phrase, Text, printout, puzzles};

pub struct Report<'a> {
    pub(super) options: &'a Options,
    pub(super) session: &'a Session,
    pub(super) game: Cow<'a, Game>,
    pub(super) text: &'a dyn Text,
}

impl<'a> Report<'a> {
    pub fn new(options: &'a Options, session: &'a Session) -> Self {
        Self {
            options,
            session,
            game: session.shown(),
            text: options.lang.text(),
        }
    }

    /// A narrator that names cells the way that the prompt asks for them.
    pub fn narrator(&self) -> Narrator<'_> {
        let naming = match self.options.ask {
            Ask::RowAndColumn => Naming::RowAndColumn,
            Ask::Cell => Naming::Number(self.game.rules()),
        };
        Narrator {
            text: self.text,
            naming,
            session: self.session,
            game: &self.game,
        }
    }

    /// The grids that come before each move, unless all is said in words.
    pub fn grids(&self) -> Vec<String> {
        let (game, analysis) = (&*self.game, self.session.coach().analysis());
        let analysed = analysis.map(|it| printout::analysed_grid(self.text, game, it));
        match self.options.ask {
            _ if self.options.words => Vec::new(),
            Ask::Cell => analysed
                .into_iter()
                .chain([printout::numbered_grid(game)])
                .collect(),
            Ask::RowAndColumn => vec![analysed.unwrap_or_else(|| printout::grid(game))],
        }
    }

    /// The sentences that come before each move.
    pub fn position(&self) -> Vec<String> {
        let (narrator, mut lines) = (self.narrator(), Vec::new());
        if self.options.words {
            let analysis = self.session.coach().analysis();
            lines = narrator.next_to_vanish();
            lines.extend(analysis.map_or(Vec::new(), |it| narrator.verdicts(it)));
        }
        lines.extend(narrator.countdown());
        lines
    }

    /// The grid that comes before a result, unless all is said in words.
    pub fn final_grid(&self) -> Option<String> {
        (!self.options.words).then(|| printout::grid(&self.game))
    }

    /// The end of a round or of a try in a puzzle, with the reason if there is one to give.
    pub fn result(&self) -> Vec<String> {
        let (winning, mut lines) = (self.game.winning_cells(), Vec::new());
        if self.options.words && !winning.is_empty() && self.session.phase() != Phase::Refuted {
            let heading = self.text.phrase(Phrase::WinningCells);
            lines.push(self.narrator().list(heading, &winning));
        }
        match self.session.phase() {
            Phase::Refuted => lines.extend(self.refutation().unwrap_or_default()),
            Phase::Solved => {
                lines.push(self.narrator().phrase(Phrase::Success));
                lines.extend(self.narrator().why_it_holds().map(|why| why.join(" ")));
            }
            _ => lines.extend([vec![self.banner()], self.review()].concat()),
        }
        lines
    }

    /// The card of how never to lose.
    pub fn card(&self) -> Vec<String> {
        let said = |phrase| self.text.phrase(phrase).to_owned();
        let rules = (1..).zip(puzzles::card_rules(self.text));
        let mut lines = vec![said(Phrase::CardTitle), said(Phrase::CardOpening)];
        lines.extend(rules.map(|(number, rule)| format!("{number}. {rule}")));
        lines.extend((self.game.rules() != Rules::CLASSIC).then(|| said(Phrase::CardIsFor3x3)));
        lines
    }

    pub fn banner(&self) -> String {
        let Self { session, text, .. } = *self;
        match session.attempt() {
            Some(attempt) => puzzles::goal(text, attempt),
            None => text.banner(
                text::players(text, session.series().settings()),
                self.game.status(),
            ),
        }
    }

    /// Who starts, or whatever else happened last.
    pub fn notice(&self) -> Option<String> {
        self.session
            .notice()
            .map(|notice| self.narrator().notice(notice))
    }

    /// Each move that was played or taken back since the position `before` and, in words, the mark
    /// that vanished or came back with it.
    pub fn changes(&self, before: &Game) -> Vec<String> {
        let is_undone = self.game.moves().len() < before.moves().len();
        let (mut game, shorter) = if is_undone {
            (before.clone(), &*self.game)
        } else {
            (self.game.clone().into_owned(), before)
        };
        let mut moves = Vec::new();
        while let [.., cell] = game.moves()[shorter.moves().len()..] {
            let narrator = Narrator {
                game: &game,
                ..self.narrator()
            };
            let (notice, mark) = if is_undone {
                (Notice::Undone(cell), narrator.returned())
            } else {
                let player = play::mover(&game, game.moves().len() - 1);
                (Notice::Played(player, cell), narrator.vanished())
            };
            let mark = mark.filter(|_| self.options.words);
            moves.push([Some(narrator.notice(notice)), mark]);
            game.undo();
        }
        moves.into_iter().rev().flatten().flatten().collect()
    }

    /// The player's fork in a puzzle, once O has replied to it.
    pub fn fork(&self) -> Vec<String> {
        let narrator = self.narrator();
        self.session.answered_fork().map_or(Vec::new(), |fork| {
            let threats = narrator.list(self.text.phrase(Phrase::TheThreats), &fork.gaps());
            vec![narrator.phrase(Phrase::YourFork), threats]
        })
    }

    pub fn answer(&self, query: Query) -> Vec<String> {
        match query {
            Query::Board => [self.narrator().marks(), self.narrator().next_to_vanish()].concat(),
            Query::Row(row) => self.narrator().marks_in_row(row),
            Query::Score => self.score(),
            Query::Card => self.card(),
        }
    }

    pub fn refusal(&self, refusal: Refusal) -> Vec<String> {
        self.narrator().refusal(refusal)
    }

    fn score(&self) -> Vec<String> {
        if self.session.attempt().is_some() {
            let solved = puzzles::solved_numbers(self.text, &self.session.progress);
            return vec![self.banner(), solved];
        }
        let score = printout::score(self.text, self.session.series());
        [score].into_iter().chain(self.goal()).collect()
    }

    /// How many wins take the match, if a match is on show.
    pub fn goal(&self) -> Option<String> {
        let Self { session, text, .. } = *self;
        let wins = session.series().settings().wins;
        let goal = text.labelled(text.phrase(Phrase::MatchField), &text.match_length(wins));
        (wins.is_some() && session.attempt().is_none()).then(|| goal + ".")
    }

    /// What follows a round of a match: the score, and the winner once there is one.
    pub fn match_score(&self) -> Vec<String> {
        let series = self.session.series();
        let score = series
            .settings()
            .wins
            .map(|_| printout::score(self.text, series));
        score
            .into_iter()
            .chain(text::match_result(self.text, series))
            .collect()
    }

    /// The hint in full. In a puzzle too it gives the cell at once, and not the idea first.
    pub fn hint(&self) -> Vec<String> {
        let Some(hint) = self.session.coach().hint() else {
            return Vec::new();
        };
        let (text, narrator) = (self.text, self.narrator());
        let advice = narrator.suggestion(hint) + " " + text.reason(hint.reason);
        let mut lines = vec![advice, text.outlook(hint.verdict)];
        let heading = match hint.reason {
            Reason::Threatens => Phrase::TheThreat,
            Reason::MakesFork => Phrase::TheThreats,
            Reason::StopsFork | Reason::PreparesFork => Phrase::TheFork,
            Reason::SpoilsLine | Reason::ExtendsLine => Phrase::AlreadyInThatLine,
            _ => Phrase::TheLine,
        };
        if !hint.about.is_empty() {
            lines.push(narrator.list(text.phrase(heading), &hint.about));
        }
        let has_listed_threats = matches!(heading, Phrase::TheThreat | Phrase::TheThreats);
        if !has_listed_threats && !hint.impact.threats.is_empty() {
            lines.push(narrator.prospect(&hint.impact).join(" "));
        }
        lines.extend(hint.trap.iter().map(|trap| narrator.trap(trap)));
        lines
    }

    pub fn help(&self, is_at_a_terminal: bool) -> Vec<String> {
        let how = match self.options.ask {
            Ask::RowAndColumn => Phrase::HowToTypeAMove,
            Ask::Cell => Phrase::HowToTypeACell,
        };
        let mut phrases = vec![
            how,
            Phrase::Commands,
            Phrase::BoardCommand,
            Phrase::CardCommand,
        ];
        phrases.extend(is_at_a_terminal.then_some(Phrase::ContinueCommand));
        let options = self.options;
        let said = |phrase| self.narrator().phrase(phrase);
        let mut lines = vec![console::fill(&self.text.rules(self.game.rules()))];
        lines.extend(phrases.into_iter().map(said));
        let first_puzzle = Arguments::default().with(Flag::Puzzle, Some(1));
        lines.push(match self.session.attempt() {
            Some(_) => said(Phrase::PuzzleCommands),
            None => way_to(options, first_puzzle, Phrase::OpensThePuzzles),
        });
        if !self.session.is_computer(Player::O) {
            let easy = Arguments::default().with(Flag::Vs, Some(Level::Easy));
            lines.push(way_to(options, easy, Phrase::PlaysTheComputer));
        }
        let a_match = Arguments::default()
            .with(Flag::Vs, self.session.series().settings().opponent)
            .with(Flag::Wins, Some(3));
        lines.push(way_to(options, a_match, Phrase::PlaysAMatch));
        lines.push(resume::way_to_the_options(options));
        lines
    }

    /// Why a try in a puzzle fails, where O's fork threatens, and the moves that are taken back.
    fn refutation(&self) -> Option<Vec<String>> {
        let (narrator, text) = (self.narrator(), self.text);
        let Rebuttal {
            missed,
            steps,
            lack,
            conclusion,
        } = narrator.rebuttal()?;
        let why = [Vec::from_iter(missed), steps, vec![conclusion]].concat();
        let mut lines = vec![narrator.phrase(Phrase::DoesNotWork), why.join(" ")];
        lines.extend(lack);

        let Refutation { flaw, moves, .. } = self.session.refutation()?;
        let fork = moves
            .last()
            .filter(|last| *flaw == Flaw::Loses && last.is_fork());
        lines.extend(fork.map(|fork| narrator.list(text.phrase(Phrase::TheThreats), &fork.gaps())));

        let kept = self.session.attempt()?.board()?.sound_moves();
        let heading = text.phrase(Phrase::MovesTakenBack);
        lines.push(narrator.list(heading, &self.game.moves()[kept..]));
        Some(lines)
    }

    /// The mistakes of the round, each with the better moves and its punishment.
    pub fn review(&self) -> Vec<String> {
        let (text, narrator) = (self.text, self.narrator());
        let mut lines = Vec::from_iter(narrator.flawless());
        let review = self.session.coach().review();
        for mistake in review.iter().flat_map(|review| &review.mistakes) {
            let [played, best] = [mistake.played, mistake.better[0]].map(|it| narrator.cell(it));
            let (heading, number) = (text.phrase(Phrase::MoveHeading), mistake.moves_before + 1);
            let fault = text.mistake(narrator.who(mistake.player), &played, mistake.fault);
            let better = text.better_move(&best, mistake.instead);
            lines.push(format!("{heading} {number}. {fault} {better}"));
            if let others @ [_, ..] = &mistake.better[1..] {
                lines.push(narrator.list(text.phrase(Phrase::SameFor), others));
            }
            if let Some(reply) = &mistake.punishment {
                lines.push(narrator.allowed(mistake.played, reply));
            }
        }
        lines
    }

    /// A shell command that replays the reviewed round from the mistake to retry, under its
    /// heading. It stands in for a practice, since line mode has no prompt after a round.
    pub fn retry(&self) -> Option<String> {
        let mistake = self.session.coach().mistake_to_retry()?;
        let mut retried = self.session.series().clone();
        retried.round = retried.round.branch_after(mistake.moves_before);
        retried.round.check_persons_turn().ok()?;
        let command = resume::command(self.options, &Activity::Rounds(retried));
        Some(format!(
            "{}\n{command}",
            self.text.phrase(Phrase::ToTryAgain)
        ))
    }
}
