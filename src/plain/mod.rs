//! Line mode: the game as questions and answers, with no escape sequence.

mod console;
mod games;
mod meaning;
mod opening;
mod report;
mod turn;

use std::{io, mem};

use anyhow::{Result, bail};

use crate::cli::resume;
use crate::exit;
use crate::keeper::Keeper;
use crate::play::{Command, Phase, Session};
use crate::saved::Failure;
use crate::text::Phrase;
use console::{Console, print};
use meaning::{Meaning, Question};
use report::Report;

pub fn run(keeper: Keeper) -> Result<()> {
    // After Ctrl-C, the last words must not land on the prompt's line.
    exit::guard(|| drop(print("")))?;
    let mut dialogue = Dialogue {
        console: Console::new(),
        keeper,
        took_the_offer: false,
        last_round: None,
        last_puzzle: None,
        is_first_round: true,
    };
    let outcome = dialogue.play_match();
    dialogue.save();
    let said = exit::say_last_words();
    match outcome {
        Ok(()) | Err(Stop::Quit) => Ok(said?),
        Err(Stop::InputEnded) => bail!(dialogue.keeper.text().phrase(Phrase::InputEnded)),
        Err(Stop::Failed(error)) => Err(error.into()),
    }
}

/// Why the dialogue ended before the game did.
enum Stop {
    Quit,
    InputEnded,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

struct Dialogue {
    console: Console,
    keeper: Keeper,
    /// Whether the player went from the puzzles to a round against hard.
    took_the_offer: bool,
    /// The session as the previous round of the match ended, kept until a person moves in the new
    /// one. A result has no prompt, so `analyse` reviews this round from the new round's prompt.
    last_round: Option<Session>,
    /// The number of the puzzle that was introduced last, unless a game has been since.
    last_puzzle: Option<u32>,
    /// Whether no round has followed another since the launch.
    is_first_round: bool,
}

impl Dialogue {
    /// Says what a game or a puzzle opens with, where the grid will not show it.
    fn introduce(&mut self) -> io::Result<()> {
        self.last_round = None;
        if self.session().phase() == Phase::Composing {
            self.keeper.think();
        }
        let is_continued = self.keeper.saver().has_saved(&self.session().activity());
        let opening = self.report().opening(is_continued, self.last_puzzle);
        self.last_puzzle = self.session().puzzle_number();
        self.say_all(opening)
    }

    /// Introduces a game or a puzzle that follows another, after a blank line that sets it apart.
    fn introduce_the_next(&mut self) -> io::Result<()> {
        print("")?;
        self.introduce()
    }

    /// One round, or as many as the match takes.
    fn play_match(&mut self) -> Result<(), Stop> {
        self.introduce()?;
        self.play_round()?;
        while self.session().series().settings().wins.is_some() {
            self.say_all(self.report().match_score())?;
            if self.session().phase() == Phase::Finale {
                break;
            }
            self.next_round()?;
            self.play_round()?;
        }
        Ok(())
    }

    fn next_round(&mut self) -> io::Result<()> {
        self.last_round = Some(self.session().clone());
        self.keeper.next_round();
        print("")?;
        self.say_all(self.report().notice())?;
        if mem::take(&mut self.is_first_round) && !self.session().coach().is_analysing() {
            self.tell(Phrase::ReviewExists)?;
        }
        Ok(())
    }

    /// Plays to the end of the round. Puzzles have no end: each leads to the next.
    fn play_round(&mut self) -> Result<(), Stop> {
        let mut was_analysing = false;
        loop {
            if let Some(failure) = self.save() {
                self.say_all(failure.in_full(self.keeper.text()))?;
            }
            if self.session().has_persons_move() {
                self.last_round = None;
            }
            let is_analysing = self.session().coach().is_analysing();
            if mem::replace(&mut was_analysing, is_analysing) && !is_analysing {
                self.tell(Phrase::AnalysisOff)?;
            }
            let is_computers_turn = self.session().computers_task().is_some();
            if is_computers_turn && self.session().phase() == Phase::Playing {
                self.show_position()?;
            }
            let before = self.session().shown().into_owned();
            // This gets the computer's reply, or else the analysis or the review if that is on.
            self.keeper.think();
            match self.session().phase() {
                Phase::Refuted => {
                    self.show_result()?;
                    self.go_on(Command::TryAgain)?;
                }
                Phase::Solved => {
                    self.show_result()?;
                    self.go_on(Command::NextPuzzle)?;
                }
                Phase::Card => self.end_the_lessons()?,
                _ if is_computers_turn => {
                    self.say_all(self.report().changes(&before))?;
                    self.say_all(self.report().fork())?;
                }
                Phase::Playing | Phase::Puzzle => {
                    self.show_position()?;
                    self.console.say(self.report().banner())?;
                    self.take_turn()?;
                }
                _ => {
                    self.show_result()?;
                    let prize = self.report().narrator().prize();
                    return Ok(self.say_all(prize.filter(|_| self.took_the_offer))?);
                }
            }
        }
    }

    fn show_position(&self) -> io::Result<()> {
        let report = self.report();
        print_grids(report.grids())?;
        self.say_all(report.position())
    }

    fn show_result(&self) -> io::Result<()> {
        let report = self.report();
        print_grids(report.final_grid())?;
        self.say_all(report.result())?;
        report.retry().map_or(Ok(()), print)
    }

    /// Gives the review that the last round would have had with the analysis on.
    fn review_last_round(&self) -> io::Result<()> {
        let Some(mut ended) = self.last_round.clone() else {
            return Ok(());
        };
        if !ended.coach().is_analysing() {
            let _ = ended.obey(Command::ToggleAnalysis);
        }
        ended.think();
        let report = Report::new(self.keeper.options(), &ended);
        self.tell(Phrase::LastRound)?;
        self.say_all(report.review())?;
        report.retry().map_or(Ok(()), print)?;
        self.tell(Phrase::AnalysisStaysOn)
    }

    /// Says the card, and takes its offer or else goes on to the next puzzle.
    fn end_the_lessons(&mut self) -> Result<(), Stop> {
        print("")?;
        self.say_all(self.report().card())?;
        self.tell(Phrase::CardOffer)?;
        self.tell(Phrase::HardCommand)?;
        let prompt = self.keeper.text().phrase(Phrase::GoOnPrompt);
        let reply = self.ask_aside(|| Ok(self.console.pause(prompt)?))?;
        match self.understand(reply, Question::Row) {
            Ok(Meaning::PlayHard) => self.play_hard()?,
            _ => self.go_on(Command::NextPuzzle)?,
        }
        Ok(())
    }

    /// Leaves the end of a try in a puzzle, and introduces the next puzzle if one follows.
    fn go_on(&mut self, command: Command) -> io::Result<()> {
        let puzzle = self.session().puzzle_number();
        if self.keeper.obey(command).is_ok() && self.session().puzzle_number() != puzzle {
            self.introduce_the_next()?;
        }
        Ok(())
    }

    fn play_hard(&mut self) -> io::Result<()> {
        self.keeper.play_hard();
        self.took_the_offer = true;
        self.introduce_the_next()
    }

    /// Makes the game safe from any ending: saves it, and readies the way to resume it.
    fn save(&mut self) -> Option<Failure> {
        // A signal's exit waits for this lock, so that its last save is never an earlier state.
        let _screen = io::stdout().lock();
        let new_failure = self.keeper.save();
        // No prompt follows a last result, so to continue it would only say it again.
        let advice = match self.session().coach().review() {
            None if self.session().phase().is_a_result() => resume::way_to_the_review,
            _ => resume::way_back,
        };
        exit::set_last_words(self.keeper.way_out(advice, console::fill));
        new_failure
    }

    fn tell(&self, phrase: Phrase) -> io::Result<()> {
        self.console.say(self.keeper.text().phrase(phrase))
    }

    fn say_all(&self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines
            .into_iter()
            .try_for_each(|line| self.console.say(line))
    }

    const fn session(&self) -> &Session {
        self.keeper.session()
    }

    fn report(&self) -> Report<'_> {
        Report::new(self.keeper.options(), self.session())
    }
}

fn print_grids(grids: impl IntoIterator<Item = String>) -> io::Result<()> {
    grids
        .into_iter()
        .try_for_each(|grid| print(format!("\n{grid}")))
}
