//! Line mode: the game as questions and answers, with no escape sequence.

mod console;
mod entry;
mod report;

use std::io;

use anyhow::{Result, bail};

use crate::cli::{Ask, Options};
use crate::exit;
use crate::notation::moves;
use crate::saved::Saver;
use crate::series::{Phase, Refusal, Round, Session};
use crate::text::{self, BadLine, Naming, Phrase, Text, Word};
use console::{Console, say};
use entry::{Command, Entry, Query, Question};
use report::Report;

pub fn run(options: Options, session: Session, saver: Saver) -> Result<()> {
    // After Ctrl-C, the last words must not land on the prompt's line.
    exit::guard(|| drop(say("")))?;
    let mut dialogue = Dialogue {
        console: Console::new(),
        options,
        session,
        saver,
    };
    let outcome = dialogue.play_match();
    let said = exit::say_last_words();
    match outcome {
        Ok(()) | Err(Stop::Quit) => Ok(said?),
        Err(Stop::InputEnded) => bail!(dialogue.text().phrase(Phrase::InputEnded)),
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

/// What follows a command.
#[derive(PartialEq, Eq)]
enum Next {
    AskAgain,
    ShowPosition,
}

struct Dialogue {
    console: Console,
    options: Options,
    session: Session,
    saver: Saver,
}

impl Dialogue {
    /// Says what a game or a puzzle opens with, where the grid will not show it.
    fn introduce(&mut self) -> io::Result<()> {
        if self
            .session
            .attempt()
            .is_some_and(|attempt| attempt.goal.is_none())
        {
            self.session.think();
        }
        say_all(&self.report().opening())
    }

    /// One round, or as many as the match takes.
    fn play_match(&mut self) -> Result<(), Stop> {
        self.introduce()?;
        self.play_round()?;
        while self.session.settings().wins.is_some() {
            say(self.report().score())?;
            if let Some(result) = text::match_result(self.text(), self.session.series()) {
                return Ok(say(result)?);
            }
            self.session.next_round();
            say(format!("\n{}", self.report().notice()))?;
            self.play_round()?;
        }
        Ok(())
    }

    fn play_round(&mut self) -> Result<(), Stop> {
        loop {
            self.save();
            if self.session.attempt().is_none() && self.session.round().computer_to_move().is_some()
            {
                say_all(&self.report().position())?;
                self.session.think();
                say(self.report().notice())?;
                continue;
            }
            // This gets the judgement of a move in a puzzle, or else the analysis or the review.
            let is_judged = self.session.round().computer_to_move().is_some();
            self.session.think();
            match self.session.phase() {
                Phase::Solved => {
                    say_all(&self.report().result())?;
                    self.session.next_puzzle();
                    self.introduce()?;
                    continue;
                }
                Phase::Refuted => {
                    say_all(&self.report().refutation())?;
                    self.session.try_again();
                    continue;
                }
                Phase::Puzzle if is_judged => {
                    say(self.report().notice())?;
                    continue;
                }
                Phase::Playing | Phase::Puzzle => {}
                _ => return Ok(say_all(&self.report().result())?),
            }
            say_all(&self.report().position())?;
            say(self.report().banner())?;
            while self.obey(self.ask()?)? == Next::AskAgain {}
        }
    }

    fn obey(&mut self, command: Command) -> Result<Next, Stop> {
        let (text, session) = (self.text(), &mut self.session);
        let game = session.round().game().clone();
        let refused =
            |refusal| text::refusal(text, Naming::RowAndColumn, &game, refusal).join("\n");
        let puzzle = session.attempt().map(|attempt| attempt.number);
        let outcome = match &command {
            Command::PlayAll(_) if puzzle.is_some() => Err(text.bad_line(BadLine::TooManyNumbers)),
            Command::Play(cell) => session.command(|round| round.play(*cell)).map_err(refused),
            Command::PlayAll(list) => session
                .command(|round| moves::play(list, round))
                .map_err(|complaint| text.complaint(&complaint)),
            Command::Undo => session.undo().map_err(refused),
            Command::Redo => session.command(Round::redo).map_err(refused),
            Command::Hint => session
                .ask_for_hint()
                .map(|()| session.think())
                .map_err(refused),
            Command::Analyse => {
                session.toggle_analysis();
                Ok(())
            }
            Command::Help => Ok(()),
            Command::Continue if self.saver.is_on() => return self.continue_saved_game(),
            Command::Skip if puzzle.is_some() => {
                session.next_puzzle();
                Ok(())
            }
            Command::Continue | Command::Skip => Err(text.bad_line(BadLine::NotUnderstood)),
            Command::Quit => return Err(Stop::Quit),
        };
        if self.session.attempt().map(|attempt| attempt.number) != puzzle {
            self.introduce()?;
            return Ok(Next::ShowPosition);
        }
        let report = self.report();
        let (lines, next) = match (outcome, command, self.session.coach().hint()) {
            (Err(refusal), ..) => (vec![refusal], Next::AskAgain),
            (_, Command::Hint, Some(hint)) => (report.hint(hint), Next::AskAgain),
            (_, Command::Help, _) => (report.help(self.saver.is_on()), Next::AskAgain),
            (_, Command::Undo | Command::Redo, _) => (vec![report.notice()], Next::ShowPosition),
            (_, Command::Play(_), _) if self.options.words => {
                (vec![report.notice()], Next::ShowPosition)
            }
            (_, Command::PlayAll(_), _) if self.options.words => {
                (vec![report.marks()], Next::ShowPosition)
            }
            _ => (Vec::new(), Next::ShowPosition),
        };
        say_all(&lines)?;
        Ok(next)
    }

    /// Lists the other saved games, and goes on with the one whose number is typed.
    fn continue_saved_game(&mut self) -> Result<Next, Stop> {
        let text = self.text();
        let mut entries: Vec<_> = self.saver.other_games(&self.session).collect();
        if entries.is_empty() {
            say(text.refusal(Refusal::NoOtherGame, Naming::RowAndColumn))?;
            return Ok(Next::AskAgain);
        }
        for (number, entry) in (1..).zip(&entries) {
            let [who, details] = text::glance(text, &entry.game.activity);
            say(format!("{number}. {}", text.labelled(&who, &[details])))?;
        }
        let reply = self
            .console
            .ask(text.phrase(Phrase::GamePrompt))?
            .ok_or(Stop::InputEnded)?;
        if reply.as_ref().is_ok_and(|line| Word::Quit.is(line.trim())) {
            return Err(Stop::Quit);
        }
        match reply.and_then(|line| entry::listed_game(&line, entries.len())) {
            Ok(index) => {
                self.saver.take_up(
                    entries.remove(index),
                    &mut self.session,
                    &mut self.options.lang,
                );
                self.introduce()?;
            }
            Err(bad_line) => say(text.bad_line(bad_line))?,
        }
        Ok(Next::ShowPosition)
    }

    /// Asks until it has a whole move, or another command.
    fn ask(&self) -> Result<Command, Stop> {
        let rules = self.session.round().game().rules();
        let mut question = match self.options.ask {
            Ask::RowAndColumn => Question::Row,
            Ask::Cell => Question::Cell,
        };
        loop {
            let prompt = self.text().phrase(question.prompt());
            let reply = self.console.ask(prompt)?.ok_or(Stop::InputEnded)?;
            match reply.and_then(|line| entry::understand(&line, question, rules)) {
                Ok(Entry::Command(command)) => return Ok(command),
                Ok(Entry::Row(row)) => question = Question::Column { row },
                Ok(Entry::Query(Query::Board)) => say_all(&self.report().board())?,
                Ok(Entry::Query(Query::Score)) => say(self.report().score())?,
                Err(bad_line) => say(self.text().bad_line(bad_line))?,
            }
        }
    }

    /// Makes the game safe from any ending: saves it, and readies the way to resume it.
    fn save(&mut self) {
        self.saver.save(self.options.lang, &self.session);
        let (options, activity) = (self.options.clone(), self.session.activity());
        let saver = self.saver.clone();
        exit::set_last_words(move || saver.last_words(&options, &activity));
    }

    const fn text(&self) -> &'static dyn Text {
        self.options.lang.text()
    }

    const fn report(&self) -> Report<'_> {
        Report::new(&self.options, &self.session)
    }
}

fn say_all(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(say)
}
