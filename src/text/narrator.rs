//! Which sentences tell where a round stands. `coaching`, `puzzles` and `spoken` add their own.

use super::{Naming, Phrase, Text, players};
use crate::game::{Cell, Game, Player, Rules, Status};
use crate::play::{self, Notice, Refusal, Series, Session, Who};

/// With three marks each, the number of last moves before a draw that are counted down.
const COUNTDOWN: usize = 10;

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub text: &'a dyn Text,
    pub naming: Naming,
    pub session: &'a Session,
    /// The position on show.
    pub game: &'a Game,
}

impl<'a> Narrator<'a> {
    /// What a sentence calls `player`, with the mark if the name alone would not tell.
    pub fn who(self, player: Player) -> Who<'a> {
        match self.session.attempt() {
            Some(_) => self.session.who(player),
            None => players(self.text, self.session.series().settings())[player.index()],
        }
    }

    pub fn phrase(self, phrase: Phrase) -> String {
        self.text.phrase(phrase).into()
    }

    pub fn cell(self, cell: Cell) -> String {
        self.naming.cell(self.text, cell)
    }

    /// A sentence that lists `cells` after `heading`.
    pub fn list(self, heading: &str, cells: &[Cell]) -> String {
        let names: Vec<String> = cells.iter().map(|&cell| self.cell(cell)).collect();
        let names = names.join(self.text.phrase(Phrase::Semicolon));
        self.text.labelled(heading, &names) + "."
    }

    pub fn notice(self, notice: Notice) -> String {
        let Self { text, session, .. } = self;
        match notice {
            Notice::WonToss(player) => text.won_toss(self.who(player)),
            Notice::Starts(player) => text.starts(self.who(player)),
            Notice::Played(player, cell) if session.is_computer(player) => {
                text.plays(self.who(player), &self.cell(cell))
            }
            Notice::Played(player, cell) => text.played(self.who(player), &self.cell(cell)),
            Notice::Undone(cell) => self.list(text.phrase(Phrase::MoveTakenBack), &[cell]),
            Notice::Practice(_) => self.phrase(Phrase::CountsForNobody),
        }
    }

    /// Why a command changed nothing.
    pub fn refusal(self, refusal: Refusal) -> Vec<String> {
        let mut sentences = vec![self.text.refusal(refusal, self.naming)];
        let fading = [Player::X, Player::O].map(|player| self.game.next_to_vanish(player));
        if matches!(refusal, Refusal::Taken(cell) if fading.contains(&Some(cell))) {
            sentences.push(self.phrase(Phrase::StillThere));
        }
        sentences
    }

    /// How the round ended, or else the last thing that happened in it.
    pub fn recap(self) -> Option<String> {
        let lines = play::winning_lines(self.game);
        let names: Vec<_> = lines.iter().map(|line| line.name).collect();
        match self.game.status() {
            Status::Won(_) => Some(self.text.winning_lines(&names)),
            Status::Draw => Some(self.text.draw(self.game.rules())),
            Status::Turn(_) => self.session.notice().map(|notice| self.notice(notice)),
        }
    }

    /// Who has won the match or, as a round starts, who is one win from it.
    pub fn standing(self) -> Option<String> {
        let (text, series) = (self.text, self.session.series());
        let settings = series.settings();
        let has_match_point = |player| series.score().has_match_point(player, settings.wins);
        match [Player::X, Player::O].map(has_match_point) {
            _ if series.round.last_persons_move().is_some() => match_result(text, series),
            [true, true] => Some(self.phrase(Phrase::MatchPointForBoth)),
            [true, false] => Some(text.match_point(self.who(Player::X))),
            [false, true] => Some(text.match_point(self.who(Player::O))),
            [false, false] => None,
        }
    }

    /// What a draw is worth against hard on 3x3, where nothing better can be had.
    pub fn prize(self) -> Option<String> {
        let is_unbeatable = self.session.series().settings().is_the_cards_game();
        (is_unbeatable && self.game.status() == Status::Draw).then(|| self.phrase(Phrase::Prize))
    }

    pub fn countdown(self) -> Option<String> {
        let rules = self.game.rules();
        let left = rules.move_limit() - self.game.moves().len();
        let is_running = rules == Rules::VANISHING && !self.game.status().is_over();
        (is_running && left <= COUNTDOWN).then(|| self.text.moves_left(left))
    }

    /// Why a mark fades, while each player's first one does.
    pub fn fading(self) -> Option<String> {
        let first = self.game.next_to_vanish(self.game.first());
        (first.is_some() && self.game.moves().len() <= 6).then(|| self.phrase(Phrase::WhyItFades))
    }
}

/// Announces the winner of the match, once there is one.
pub fn match_result(text: &dyn Text, series: &Series) -> Option<String> {
    let (winner, score) = (series.champion()?, series.score());
    let (won, lost) = (score.of(winner), score.of(winner.opponent()));
    let who = players(text, series.settings())[winner.index()];
    Some(text.champion(who, won, lost))
}
