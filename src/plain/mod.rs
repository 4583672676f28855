//! Line mode: the game as questions and answers, with no escape sequence.

mod console;
mod entry;

use std::io;

use anyhow::{Result, bail};

use crate::exit;
use crate::game::Status;
use crate::notation::{moves, resume};
use crate::options::{Ask, Options};
use crate::saved::Saver;
use crate::series::{Notice, Series};
use crate::text::printout;
use crate::text::spoken::{self, Naming};
use crate::text::{self, Phrase, Text};
use console::{Console, say};
use entry::{Command, Entry, Query, Question};

const HELP_WIDTH: usize = 79;

pub fn run(options: Options, series: Series, saver: Saver) -> Result<()> {
    // After Ctrl-C, the last words must not land on the prompt's line.
    exit::guard(|| drop(say("")))?;
    let text = options.lang.text();
    let mut dialogue = Dialogue {
        console: Console::new(),
        text,
        options,
        series,
        saver,
    };
    let outcome = dialogue.play_match();
    let said = exit::say_last_words();
    match outcome {
        Ok(()) | Err(Stop::Quit) => Ok(said?),
        Err(Stop::InputEnded) => bail!(text.phrase(Phrase::InputEnded)),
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
    text: &'static dyn Text,
    options: Options,
    series: Series,
    saver: Saver,
}

impl Dialogue {
    /// One round, or as many as the match takes.
    fn play_match(&mut self) -> Result<(), Stop> {
        if let Notice::WonToss(_) = self.series.notice() {
            self.say_notice()?;
        }
        if self.options.words && !self.series.game().moves().is_empty() {
            self.say_marks()?;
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
            self.keep();
            self.show_grid()?;
            if self.series.is_computers_turn() {
                self.series.think();
                self.say_notice()?;
            } else {
                self.say_banner()?;
                self.take_turn()?;
            }
        }
        self.keep();
        self.say_result()?;
        Ok(self.say_review()?)
    }

    /// Asks the same player until there is a new grid to show.
    fn take_turn(&mut self) -> Result<(), Stop> {
        loop {
            let command = self.ask()?;
            let outcome = match command {
                Command::Play(cell) => self.series.play(cell),
                Command::PlayAll(ref list) => match moves::play(list, &mut self.series) {
                    Ok(()) => Ok(()),
                    Err(complaint) => {
                        say(self.text.complaint(&complaint))?;
                        continue;
                    }
                },
                Command::Undo => self.series.undo(),
                Command::Redo => self.series.redo(),
                Command::Hint => self.series.ask_for_hint(),
                Command::Analyse => {
                    self.series.toggle_analysis();
                    Ok(())
                }
                Command::Help => Ok(()),
                Command::Quit => return Err(Stop::Quit),
            };
            match (outcome, command) {
                (Err(refusal), _) => say(self.text.refusal(refusal))?,
                (_, Command::Hint) => self.say_hint()?,
                (_, Command::Help) => self.say_help()?,
                (_, Command::Undo | Command::Redo) => return Ok(self.say_notice()?),
                (_, Command::Play(_)) if self.options.words => return Ok(self.say_notice()?),
                (_, Command::PlayAll(_)) if self.options.words => return Ok(self.say_marks()?),
                _ => return Ok(()),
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
            match reply.and_then(|line| entry::understand(&line, question, rules)) {
                Ok(Entry::Command(command)) => return Ok(command),
                Ok(Entry::Row(row)) => question = Question::Column { row },
                Ok(Entry::Query(Query::Board)) => self.say_marks()?,
                Ok(Entry::Query(Query::Score)) => say(printout::score(self.text, &self.series))?,
                Err(bad_line) => say(self.text.bad_line(bad_line))?,
            }
        }
    }

    /// Makes the game safe from any ending: saves it, and readies the way to resume it.
    fn keep(&mut self) {
        let Self {
            options,
            series,
            saver,
            ..
        } = self;
        saver.keep(options.lang, series);
        exit::set_last_words([resume::offer(options, series), saver.warning(options.lang)]);
    }

    const fn naming(&self) -> Naming {
        match self.options.ask {
            Ask::RowAndColumn => Naming::RowAndColumn,
            Ask::Cell => Naming::Number(self.series.game().rules()),
        }
    }

    fn say_marks(&self) -> io::Result<()> {
        let Self { text, series, .. } = self;
        say(spoken::marks(
            *text,
            self.naming(),
            series.settings(),
            series.game(),
        ))
    }

    fn say_result(&self) -> io::Result<()> {
        let (game, heading) = (self.series.game(), self.text.phrase(Phrase::WinningCells));
        if !self.options.words {
            say_grid(&printout::grid(game))?;
        } else if let Status::Won(_) = game.status() {
            say(self.naming().list(self.text, heading, game.winning_cells()))?;
        }
        self.say_banner()
    }

    fn show_grid(&mut self) -> io::Result<()> {
        if self.series.analysis().is_some() {
            self.series.think();
        }
        let (game, analysis) = (self.series.game(), self.series.analysis());
        if self.options.words {
            return Ok(());
        }
        if let Some(analysis) = analysis {
            say_grid(&printout::analysed_grid(self.text, game, analysis))?;
        }
        match self.options.ask {
            Ask::Cell => say_grid(&printout::numbered_grid(game)),
            Ask::RowAndColumn if analysis.is_none() => say_grid(&printout::grid(game)),
            Ask::RowAndColumn => Ok(()),
        }
    }

    fn say_hint(&mut self) -> io::Result<()> {
        self.series.think();
        let Some(hint) = self.series.coach().hint() else {
            return Ok(());
        };
        let mut sentences = vec![self.text.hint(hint)];
        if self.options.ask == Ask::Cell {
            let number = printout::number(self.series.game().rules(), hint.cell);
            sentences.push(self.text.cell_number(&number));
        }
        say(sentences.join(" "))?;
        say(self.text.outlook(hint.verdict))
    }

    /// With the analysis on, what lost the round. The dialogue asks nothing after the end, so the
    /// way back there is a command.
    fn say_review(&mut self) -> io::Result<()> {
        self.series.think();
        let Some(review) = self.series.coach().review() else {
            return Ok(());
        };
        say(self.text.review(review))?;
        let mut retried = self.series.clone();
        if retried.try_again().is_ok() {
            say(self.text.phrase(Phrase::ToTryAgain))?;
            say(resume::command(&self.options, &retried))?;
        }
        Ok(())
    }

    fn say_banner(&self) -> io::Result<()> {
        let Self { text, series, .. } = self;
        say(text.banner(series.settings(), series.game().status()))
    }

    fn say_notice(&self) -> io::Result<()> {
        let Self { text, series, .. } = self;
        say(text.notice(series.settings(), series.notice()))
    }

    fn say_help(&self) -> io::Result<()> {
        let how = match self.options.ask {
            Ask::RowAndColumn => Phrase::HowToTypeAMove,
            Ask::Cell => Phrase::HowToTypeACell,
        };
        let rules = self.text.rules(self.series.game().rules());
        say(textwrap::fill(&rules, HELP_WIDTH))?;
        say(self.text.phrase(how))?;
        say(self.text.phrase(Phrase::Commands))?;
        say(self.text.phrase(Phrase::MoreCommands))
    }
}

fn say_grid(grid: &str) -> io::Result<()> {
    say(format!("\n{grid}"))
}
