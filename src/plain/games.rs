//! The saved games in line mode: listing them, continuing one, and deleting one.

use std::io;

use super::meaning::{self, Meaning, Question};
use super::turn::Next;
use super::{Dialogue, Stop};
use crate::notation::typed::Ordinal;
use crate::play::Refusal;
use crate::saved::SavedGame;
use crate::text::{self, BadLine, Phrase, Word};

impl Dialogue {
    /// Lists the other saved games, until one is continued or the answer is no game's number.
    pub(super) fn pick_a_game(&mut self) -> Result<Next, Stop> {
        loop {
            let games: Vec<_> = self.keeper.other_games().collect();
            if games.is_empty() {
                self.say_all(self.report().refusal(Refusal::NoOtherGame))?;
                if !self.keeper.listed_games().is_empty() {
                    self.tell(Phrase::HowToDeleteThis)?;
                }
                return Ok(Next::SameQuestion);
            }
            self.list(&games)?;
            let reply = self.ask_aside(|| self.prompt(Phrase::GamePrompt))?;
            if let Ok(Meaning::Delete(number)) = self.understand(reply.clone(), Question::Row) {
                self.delete(&games, number)?;
                continue;
            }
            let index = reply.and_then(|line| {
                let number = meaning::lone_word(&line).and_then(Ordinal::of_number);
                let index = number.and_then(|number| number.index_among(games.len()));
                index.ok_or(BadLine::NoSuchGame)
            });
            return match index {
                Ok(index) => self.continue_with(&games[index]),
                Err(bad_line) => self.refuse(bad_line),
            };
        }
    }

    /// Takes `delete N` at a move's prompt, where N is the number that the list would give.
    pub(super) fn delete_unlisted(&mut self, number: Ordinal) -> Result<Next, Stop> {
        let revision = self.session().revision();
        self.delete(&self.keeper.listed_games(), number)?;
        if self.session().revision() == revision {
            return Ok(Next::SameQuestion);
        }
        self.introduce_the_next()?;
        Ok(Next::ShowPosition)
    }

    fn list(&self, games: &[SavedGame]) -> io::Result<()> {
        let text = self.keeper.text();
        for (number, game) in (1..).zip(games) {
            let [who, details] = text::glance(text, &game.activity);
            let when = text::last_played(text, &game.activity, game.age);
            let game = text.labelled(&who, &details);
            self.say_all([format!("{number}. {game}"), format!("   {when}")])?;
        }
        self.tell(Phrase::HowToPickAGame)
    }

    /// Names the game with this `number` among `games`, and deletes it on a yes.
    fn delete(&mut self, games: &[SavedGame], number: Ordinal) -> Result<(), Stop> {
        let text = self.keeper.text();
        let Some(game) = number.index_among(games.len()).map(|index| &games[index]) else {
            return Ok(self.tell(Phrase::NothingDeleted)?);
        };
        self.console
            .say(text::deletion_question(text, &game.activity, game.age))?;
        let reply = self.ask_aside(|| self.prompt(Phrase::YesOrNoPrompt))?;
        let is_yes =
            reply.is_ok_and(|line| meaning::lone_word(&line).is_some_and(|it| Word::Yes.is(it)));
        match is_yes.then(|| self.keeper.delete(game)) {
            Some(Ok(())) => self.tell(Phrase::Deleted)?,
            Some(Err(_)) => self.say_all(self.report().refusal(Refusal::NotDeleted))?,
            None => self.tell(Phrase::Kept)?,
        }
        Ok(())
    }

    /// Goes on with a `saved` game, at its next round if the last one is over.
    fn continue_with(&mut self, saved: &SavedGame) -> Result<Next, Stop> {
        self.keeper.continue_with(saved);
        self.introduce_the_next()?;
        if self.session().phase().is_a_result() {
            self.keeper.think();
            self.show_result()?;
            self.say_all(self.report().match_score())?;
            self.next_round()?;
        }
        Ok(Next::ShowPosition)
    }
}
