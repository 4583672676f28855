//! Line mode: the game as questions and answers, with no escape sequence.

mod console;
mod meaning;
mod report;

use std::io;

use anyhow::{Result, bail};

use crate::cli::{Ask, Options};
use crate::exit;
use crate::notation::moves;
use crate::play::{Phase, Refusal, Session};
use crate::saved::{SavedGame, Saver};
use crate::text::{self, BadLine, Phrase, Text, Word};
use console::{Console, Reply, say};
use meaning::{Command, Meaning, Question};
use report::Report;

pub fn run(options: Options, session: Session, saver: Saver) -> Result<()> {
    // After Ctrl-C, the last words must not land on the prompt's line.
    exit::guard(|| drop(say("")))?;
    let mut dialogue = Dialogue {
        console: Console::new(),
        options,
        session,
        saver,
        took_the_offer: false,
    };
    let outcome = dialogue.play_match();
    let said = dialogue.save().and(exit::say_last_words());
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
enum Next {
    /// The command was a word that cannot be obeyed. A row that was typed before it still stands.
    SameQuestion,
    FirstQuestion,
    ShowPosition,
}

struct Dialogue {
    console: Console,
    options: Options,
    session: Session,
    saver: Saver,
    /// Whether the player went from the puzzles to a round against hard.
    took_the_offer: bool,
}

impl Dialogue {
    /// Says what a game or a puzzle opens with, where the grid will not show it.
    fn introduce(&mut self) -> io::Result<()> {
        if self.session.phase() == Phase::Composing {
            self.session.think();
        }
        say_all(&self.report().opening())
    }

    /// One round, or as many as the match takes.
    fn play_match(&mut self) -> Result<(), Stop> {
        self.introduce()?;
        self.play_round()?;
        while self.session.series().settings().wins.is_some() {
            say_all(&self.report().match_score())?;
            if self.session.phase() == Phase::Finale {
                break;
            }
            self.next_round()?;
            self.play_round()?;
        }
        Ok(())
    }

    fn next_round(&mut self) -> io::Result<()> {
        self.saver.set_aside_if_won(self.session.series());
        self.session.next_round();
        say("")?;
        say_all(&self.report().notice())
    }

    /// Plays to the end of the round. Puzzles have no end: each leads to the next.
    fn play_round(&mut self) -> Result<(), Stop> {
        loop {
            self.save()?;
            let is_computers_turn = self.session.computers_task().is_some();
            if is_computers_turn && self.session.phase() == Phase::Playing {
                say_all(&self.report().position())?;
            }
            // This gets the computer's reply, or else the analysis or the review if that is on.
            self.session.think();
            match self.session.phase() {
                Phase::Refuted => {
                    say_all(&self.report().result())?;
                    self.session.try_again();
                }
                Phase::Solved => {
                    say_all(&self.report().result())?;
                    self.session.next_puzzle();
                    self.introduce()?;
                }
                Phase::LessonsOver => self.end_the_lessons()?,
                _ if is_computers_turn => say_all(&self.report().notice())?,
                Phase::Playing | Phase::Puzzle => {
                    say_all(&self.report().position())?;
                    say(self.report().banner())?;
                    self.take_turn()?;
                }
                _ => {
                    let report = self.report();
                    let prize = report.as_asked().prize().filter(|_| self.took_the_offer);
                    return Ok(say_all(&[report.result(), Vec::from_iter(prize)].concat())?);
                }
            }
        }
    }

    /// Says the card, and takes its offer or else goes on to the next puzzle.
    fn end_the_lessons(&mut self) -> Result<(), Stop> {
        say_all(&[self.report().result(), self.report().card()].concat())?;
        self.save()?;
        let reply = self.console.pause(self.text().phrase(Phrase::GoOnPrompt))?;
        let rules = self.session.rules();
        match meaning::understand(&reply.unwrap_or_default(), Question::Row, rules) {
            Ok(Meaning::Command(Command::PlayHard)) => self.play_hard(),
            Ok(Meaning::Command(Command::Quit)) => return Err(Stop::Quit),
            _ => self.session.next_puzzle(),
        }
        say("")?;
        Ok(self.introduce()?)
    }

    fn play_hard(&mut self) {
        self.saver.set_aside(self.session.series());
        self.session.play_hard();
        self.took_the_offer = true;
    }

    /// Asks and obeys until there is a position to show.
    fn take_turn(&mut self) -> Result<(), Stop> {
        let first = match self.options.ask {
            Ask::RowAndColumn => Question::Row,
            Ask::Cell => Question::Cell,
        };
        let mut question = first;
        loop {
            let reply = self.prompt(question.prompt())?;
            let rules = self.session.rules();
            match reply.and_then(|line| meaning::understand(&line, question, rules)) {
                Ok(Meaning::Row(row)) => question = Question::Column { row },
                Ok(Meaning::Query(query)) => say_all(&self.report().answer(query))?,
                Ok(Meaning::Command(command)) => match self.obey(command)? {
                    Next::SameQuestion => {}
                    Next::FirstQuestion => question = first,
                    Next::ShowPosition => return Ok(()),
                },
                Err(bad_line) => say(self.text().bad_line(bad_line))?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<Next, Stop> {
        let (text, puzzle) = (self.text(), self.session.puzzle_number());
        let session = &mut self.session;
        let outcome = match &command {
            Command::Play(cell) => session.play(*cell),
            Command::PlayAll(_) if puzzle.is_some() => {
                return again(text.bad_line(BadLine::TooManyNumbers));
            }
            Command::PlayAll(list) => match session.in_real_round(|round| moves::play(list, round))
            {
                Ok(()) => Ok(()),
                Err(complaint) => return again(text.complaint(&complaint)),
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
            Command::Continue if self.saver.is_on() => return self.continue_saved_game(),
            Command::Continue | Command::Skip | Command::PlayHard => {
                return refuse_word(text.bad_line(BadLine::NotUnderstood));
            }
            Command::Help => return again(self.report().help(self.saver.is_on()).join("\n")),
            Command::Quit => return Err(Stop::Quit),
        };
        let report = self.report();
        match (outcome, command, self.session.coach().hint()) {
            (Err(refusal), Command::Play(_), _) => return again(report.refusal(refusal)),
            (Err(refusal), ..) => return refuse_word(report.refusal(refusal)),
            (_, Command::Hint, Some(hint)) => return again(report.hint(hint).join("\n")),
            _ if self.session.puzzle_number() != puzzle => self.introduce()?,
            (_, Command::Undo | Command::Redo, _) => say_all(&report.notice())?,
            (_, Command::Play(_), _) if self.options.words => say_all(&report.notice())?,
            (_, Command::PlayAll(_), _) if self.options.words => {
                say_all(&report.as_asked().marks())?;
            }
            _ => {}
        }
        Ok(Next::ShowPosition)
    }

    /// Lists the other saved games, and goes on with the one whose number is typed.
    fn continue_saved_game(&mut self) -> Result<Next, Stop> {
        let text = self.text();
        let mut games: Vec<_> = self.saver.other_games(&self.session).collect();
        if games.is_empty() {
            return refuse_word(self.report().refusal(Refusal::NoOtherGame));
        }
        for (number, game) in (1..).zip(&games) {
            let [who, details] = text::glance(text, &game.activity);
            say(format!("{number}. {}", text.labelled(&who, &details)))?;
            say(format!(
                "   {}",
                text::last_played(text, &game.activity, game.age)
            ))?;
        }
        let reply = self.prompt(Phrase::GamePrompt)?;
        if reply.as_ref().is_ok_and(|line| Word::Quit.is(line.trim())) {
            return Err(Stop::Quit);
        }
        match reply.and_then(|line| meaning::listed_game(&line, games.len())) {
            Ok(index) => self.continue_with(games.remove(index))?,
            Err(bad_line) => return refuse_word(text.bad_line(bad_line)),
        }
        Ok(Next::ShowPosition)
    }

    /// Goes on with a `saved` game, at its next round if the last one is over.
    fn continue_with(&mut self, saved: SavedGame) -> io::Result<()> {
        self.options.follow_saved(saved.lang);
        self.saver
            .switch(self.session.series(), &saved, self.options.lang);
        self.session.open(saved.activity);
        self.introduce()?;
        if matches!(self.session.phase(), Phase::Result | Phase::Finale) {
            self.session.think();
            say_all(&[self.report().result(), self.report().match_score()].concat())?;
            self.next_round()?;
        }
        Ok(())
    }

    fn prompt(&self, prompt: Phrase) -> Result<Reply, Stop> {
        let reply = self.console.ask(self.text().phrase(prompt))?;
        reply.ok_or(Stop::InputEnded)
    }

    /// Makes the game safe from any ending: saves it, and readies the way to resume it.
    fn save(&mut self) -> io::Result<()> {
        let began_to_fail = self.saver.save(self.options.lang, &self.session);
        let (options, activity) = (self.options.clone(), self.session.activity());
        exit::set_last_words(self.saver.way_back(options, activity));
        let warning = self.saver.warning(self.text()).filter(|_| began_to_fail);
        warning.map_or(Ok(()), say)
    }

    const fn text(&self) -> &'static dyn Text {
        self.options.lang.text()
    }

    fn report(&self) -> Report<'_> {
        Report::new(&self.options, &self.session)
    }
}

/// Says `answer`, and asks for the move from its start.
fn again(answer: String) -> Result<Next, Stop> {
    say(answer)?;
    Ok(Next::FirstQuestion)
}

fn refuse_word(why: String) -> Result<Next, Stop> {
    say(why)?;
    Ok(Next::SameQuestion)
}

fn say_all(lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(say)
}
