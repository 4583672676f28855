//! Line mode: the game as questions and answers, with no escape sequence.

mod answer;
mod console;

use std::io;

use anyhow::{Result, bail};

use crate::options::{Ask, Options};
use crate::series::{Notice, Series};
use crate::text::{self, Phrase, Text};
use crate::{exit, printout, resume};
use answer::{Answer, Command, Question};
use console::{Console, say};

pub fn run(options: Options, series: Series) -> Result<()> {
    // After Ctrl-C, the last words must not land on the prompt's line.
    exit::guard(|| drop(say("")))?;
    let text = options.lang.text();
    let mut dialogue = Dialogue {
        console: Console::new(),
        text,
        options,
        series,
    };
    let Err(stop) = dialogue.play_match() else {
        return Ok(());
    };
    let offered = exit::say_last_words();
    match stop {
        Stop::Quit => Ok(offered?),
        Stop::InputEnded => bail!(text.phrase(Phrase::InputEnded)),
        Stop::Failed(error) => Err(error.into()),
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
    text: &'static dyn Text,
    options: Options,
    series: Series,
}

impl Dialogue {
    /// One round, or as many as the match takes.
    fn play_match(&mut self) -> Result<(), Stop> {
        if let Notice::WonToss(_) = self.series.notice() {
            self.say_notice()?;
        }
        self.play_round()?;
        while self.series.settings().wins.is_some() {
            say(printout::score(self.text, &self.series))?;
            if let Some(result) = text::match_result(self.text, &self.series) {
                return Ok(say(result)?);
            }
            self.series.next_round();
            say("")?;
            self.say_notice()?;
            self.play_round()?;
        }
        Ok(())
    }

    fn play_round(&mut self) -> Result<(), Stop> {
        while !self.series.game().status().is_over() {
            exit::set_last_words(resume::offer(&self.options, &self.series));
            self.show_grid()?;
            self.say_banner()?;
            self.take_turn()?;
        }
        say(format!("\n{}", printout::grid(self.series.game())))?;
        Ok(self.say_banner()?)
    }

    /// Asks the same player until the position changes.
    fn take_turn(&mut self) -> Result<(), Stop> {
        loop {
            let command = self.ask()?;
            let outcome = match command {
                Command::Play(cell) => self.series.play(cell),
                Command::Undo => self.series.undo(),
                Command::Redo => self.series.redo(),
                Command::Help => {
                    self.say_help()?;
                    continue;
                }
                Command::Quit => return Err(Stop::Quit),
            };
            match (outcome, command) {
                (Ok(()), Command::Play(_)) => return Ok(()),
                (Ok(()), _) => return Ok(self.say_notice()?),
                (Err(refusal), _) => say(self.text.refusal(refusal))?,
            }
        }
    }

    /// Asks until it has a whole move, or another command.
    fn ask(&self) -> Result<Command, Stop> {
        let rules = self.series.game().rules();
        let mut question = match self.options.ask {
            Ask::RowAndColumn => Question::Row,
            Ask::Cell => Question::Cell,
        };
        loop {
            let prompt = self.text.phrase(question.prompt());
            let reply = self.console.ask(prompt)?.ok_or(Stop::InputEnded)?;
            match reply.and_then(|line| answer::understand(&line, question, rules)) {
                Ok(Answer::Command(command)) => return Ok(command),
                Ok(Answer::Row(row)) => question = Question::Column { row },
                Err(mistake) => say(self.text.mistake(mistake))?,
            }
        }
    }

    fn show_grid(&self) -> io::Result<()> {
        let grid = match self.options.ask {
            Ask::RowAndColumn => printout::grid(self.series.game()),
            Ask::Cell => printout::numbered_grid(self.series.game()),
        };
        say(format!("\n{grid}"))
    }

    fn say_banner(&self) -> io::Result<()> {
        say(self
            .text
            .banner(self.series.settings(), self.series.game().status()))
    }

    fn say_notice(&self) -> io::Result<()> {
        say(self
            .text
            .notice(self.series.settings(), self.series.notice()))
    }

    fn say_help(&self) -> io::Result<()> {
        let how = match self.options.ask {
            Ask::RowAndColumn => Phrase::HowToTypeAMove,
            Ask::Cell => Phrase::HowToTypeACell,
        };
        say(textwrap::fill(
            &self.text.rules(self.series.game().rules()),
            79,
        ))?;
        say(self.text.phrase(how))?;
        say(self.text.phrase(Phrase::Commands))
    }
}
