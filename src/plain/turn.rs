//! One turn of a person in line mode: the prompts, and what each command does.

use super::console::Reply;
use super::meaning::{self, Meaning, Question};
use super::{Dialogue, Stop};
use crate::cli::Ask;
use crate::notation::moves::Move;
use crate::notation::typed::Ordinal;
use crate::play::Command;
use crate::text::{BadLine, Phrase};

/// What follows a typed line.
pub(super) enum Next {
    /// The line changed nothing, and a row that was typed before it still stands.
    SameQuestion,
    FirstQuestion,
    Column {
        row: Ordinal,
    },
    ShowPosition,
}

impl Dialogue {
    /// Asks and obeys until there is a position to show.
    pub(super) fn take_turn(&mut self) -> Result<(), Stop> {
        let first = match self.keeper.options().ask {
            Ask::RowAndColumn => Question::Row,
            Ask::Cell => Question::Cell,
        };
        let mut question = first;
        loop {
            let reply = self.prompt(question.prompt())?;
            let next = match self.understand(reply, question) {
                Ok(meaning) => self.act_on(meaning)?,
                Err(bad_line) => self.refuse(bad_line)?,
            };
            match next {
                Next::SameQuestion => {}
                Next::FirstQuestion => question = first,
                Next::Column { row } => question = Question::Column { row },
                Next::ShowPosition => return Ok(()),
            }
        }
    }

    fn act_on(&mut self, meaning: Meaning) -> Result<Next, Stop> {
        let is_in_a_puzzle = self.session().phase().is_of_a_puzzle();
        let has_games = self.keeper.saver().is_on();
        match meaning {
            Meaning::Row(row) => Ok(Next::Column { row }),
            Meaning::Query(query) => self.answer(self.report().answer(query), Next::SameQuestion),
            Meaning::Help => self.answer(self.report().help(has_games), Next::FirstQuestion),
            Meaning::Quit => Err(Stop::Quit),
            Meaning::Paste(list) => self.play_all(&list),
            Meaning::Continue if has_games => self.pick_a_game(),
            Meaning::Delete(number) if has_games => self.delete_unlisted(number),
            Meaning::PlayHard if is_in_a_puzzle => {
                self.play_hard()?;
                Ok(Next::ShowPosition)
            }
            Meaning::Command(command) if is_in_a_puzzle || command != Command::NextPuzzle => {
                self.obey(command)
            }
            Meaning::Continue | Meaning::Delete(_) | Meaning::PlayHard | Meaning::Command(_) => {
                self.refuse(BadLine::NotUnderstood)
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<Next, Stop> {
        let (puzzle, before) = (
            self.session().puzzle_number(),
            self.session().shown().into_owned(),
        );
        if let Err(refusal) = self.keeper.obey(command) {
            // Even with no move to undo, `undo` takes back a row that was typed.
            return self.answer(self.report().refusal(refusal), Next::FirstQuestion);
        }
        match command {
            Command::Hint => {
                self.keeper.think();
                return self.answer(self.report().hint(), Next::FirstQuestion);
            }
            Command::ToggleAnalysis if self.session().coach().is_analysing() => {
                self.review_last_round()?;
            }
            _ if self.session().puzzle_number() != puzzle => self.introduce_the_next()?,
            // The grid that follows shows a person their own move.
            Command::Play(_) if !self.keeper.options().words => {}
            _ => self.say_all(self.report().changes(&before))?,
        }
        Ok(Next::ShowPosition)
    }

    fn play_all(&mut self, list: &[Move]) -> Result<Next, Stop> {
        let (text, naming) = (self.keeper.text(), self.report().narrator().naming);
        if self.session().phase().is_of_a_puzzle() {
            let bad_line = match self.keeper.options().ask {
                Ask::RowAndColumn => BadLine::TooManyNumbers,
                Ask::Cell => BadLine::SeveralCells,
            };
            return self.answer([text.bad_line(bad_line)], Next::FirstQuestion);
        }
        match self.keeper.play_all(list, naming) {
            Err(complaint) => self.answer([text.complaint(&complaint)], Next::FirstQuestion),
            Ok(()) if self.keeper.options().words => {
                self.answer(self.report().narrator().marks(), Next::ShowPosition)
            }
            Ok(()) => Ok(Next::ShowPosition),
        }
    }

    /// The reply to a question that is not about a move. Queries and `quit` work there too.
    pub(super) fn ask_aside(&self, ask: impl Fn() -> Result<Reply, Stop>) -> Result<Reply, Stop> {
        loop {
            let reply = ask()?;
            match self.understand(reply.clone(), Question::Row) {
                Ok(Meaning::Query(query)) => self.say_all(self.report().answer(query))?,
                Ok(Meaning::Quit) => return Err(Stop::Quit),
                _ => return Ok(reply),
            }
        }
    }

    pub(super) fn understand(&self, reply: Reply, question: Question) -> Result<Meaning, BadLine> {
        meaning::understand(&reply?, question, self.session().rules())
    }

    pub(super) fn prompt(&self, prompt: Phrase) -> Result<Reply, Stop> {
        let reply = self.console.ask(self.keeper.text().phrase(prompt))?;
        reply.ok_or(Stop::InputEnded)
    }

    /// Says `lines`, and goes on with what comes `next`.
    fn answer(&self, lines: impl IntoIterator<Item = String>, next: Next) -> Result<Next, Stop> {
        self.say_all(lines)?;
        Ok(next)
    }

    pub(super) fn refuse(&self, bad_line: BadLine) -> Result<Next, Stop> {
        self.answer([self.keeper.text().bad_line(bad_line)], Next::SameQuestion)
    }
}
