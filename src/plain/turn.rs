//! One turn of a person in line mode: the prompts, and what each command does.

use super::console::Reply;
use super::meaning::{self, Command, Meaning, Question};
use super::{Dialogue, Stop};
use crate::cli::Ask;
use crate::notation::moves;
use crate::text::{BadLine, Phrase};

/// What follows a command.
pub(super) enum Next {
    /// The command was a word that cannot be obeyed. A row that was typed before it still stands.
    SameQuestion,
    FirstQuestion,
    ShowPosition,
}

impl Dialogue {
    /// Asks and obeys until there is a position to show.
    pub(super) fn take_turn(&mut self) -> Result<(), Stop> {
        let first = match self.options.ask {
            Ask::RowAndColumn => Question::Row,
            Ask::Cell => Question::Cell,
        };
        let mut question = first;
        loop {
            let reply = self.prompt(question.prompt())?;
            match self.understand(reply, question) {
                Ok(Meaning::Row(row)) => question = Question::Column { row },
                Ok(Meaning::Query(query)) => self.console.say_all(self.report().answer(query))?,
                Ok(Meaning::Command(command)) => match self.obey(command)? {
                    Next::SameQuestion => {}
                    Next::FirstQuestion => question = first,
                    Next::ShowPosition => return Ok(()),
                },
                Err(bad_line) => self.console.say(self.text().bad_line(bad_line))?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<Next, Stop> {
        let (text, puzzle) = (self.text(), self.session.puzzle_number());
        let before = self.session.shown().into_owned();
        let session = &mut self.session;
        let outcome = match &command {
            Command::Play(cell) => session.play(*cell),
            Command::PlayAll(_) if puzzle.is_some() => {
                return self.again(text.bad_line(BadLine::TooManyNumbers));
            }
            Command::PlayAll(list) => match session.in_real_round(|round| moves::play(list, round))
            {
                Ok(()) => Ok(()),
                Err(complaint) => return self.again(text.complaint(&complaint)),
            },
            Command::Undo => session.undo(),
            Command::Redo => session.redo(),
            Command::Hint => session.ask_for_hint().map(|()| session.think()),
            Command::Analyse => {
                session.toggle_analysis();
                Ok(())
            }
            Command::Skip if puzzle.is_some() => {
                session.next_puzzle();
                Ok(())
            }
            Command::PlayHard if puzzle.is_some() => {
                self.play_hard();
                Ok(())
            }
            Command::Continue if self.saver.is_on() => return self.pick_a_game(),
            &Command::Delete(number) if self.saver.is_on() => return self.delete_unlisted(number),
            Command::Continue | Command::Delete(_) | Command::Skip | Command::PlayHard => {
                return self.refuse_word(text.bad_line(BadLine::NotUnderstood));
            }
            Command::Help => return self.again(self.report().help(self.saver.is_on()).join("\n")),
            Command::Quit => return Err(Stop::Quit),
        };
        let report = self.report();
        match (outcome, command, self.session.coach().hint()) {
            // Even with no move to undo, `undo` takes back a row that was typed.
            (Err(refusal), ..) => return self.again(report.refusal(refusal)),
            (_, Command::Hint, Some(hint)) => return self.again(report.hint(hint).join("\n")),
            _ if self.session.puzzle_number() != puzzle => self.introduce_the_next()?,
            (_, Command::Undo | Command::Redo, _) => {
                self.console.say_all(report.changes(&before))?;
            }
            (_, Command::Play(_), _) if self.options.words => {
                self.console.say_all(report.changes(&before))?;
            }
            (_, Command::PlayAll(_), _) if self.options.words => {
                self.console.say_all(report.as_asked().marks())?;
            }
            _ => {}
        }
        Ok(Next::ShowPosition)
    }

    /// The reply to a question that is not about a move. Queries and `quit` work there too.
    pub(super) fn ask_aside(&self, ask: impl Fn() -> Result<Reply, Stop>) -> Result<Reply, Stop> {
        loop {
            let reply = ask()?;
            match self.understand(reply.clone(), Question::Row) {
                Ok(Meaning::Query(query)) => self.console.say_all(self.report().answer(query))?,
                Ok(Meaning::Command(Command::Quit)) => return Err(Stop::Quit),
                _ => return Ok(reply),
            }
        }
    }

    pub(super) fn understand(&self, reply: Reply, question: Question) -> Result<Meaning, BadLine> {
        meaning::understand(&reply?, question, self.session.rules())
    }

    pub(super) fn prompt(&self, prompt: Phrase) -> Result<Reply, Stop> {
        let reply = self.console.ask(self.text().phrase(prompt))?;
        reply.ok_or(Stop::InputEnded)
    }

    /// Says `answer`, and asks for the move from its start.
    fn again(&self, answer: String) -> Result<Next, Stop> {
        self.console.say(answer)?;
        Ok(Next::FirstQuestion)
    }

    pub(super) fn refuse_word(&self, why: String) -> Result<Next, Stop> {
        self.console.say(why)?;
        Ok(Next::SameQuestion)
    }
}
