//! Whole boards in words, with no grid to look at.

use std::cmp::Reverse;

use super::{Naming, Narrator, Phrase, size};
use crate::engine::coach::Analysis;
use crate::game::{Cell, Player, Rules};

const PLAYERS: [Player; 2] = [Player::X, Player::O];

impl Narrator<'_> {
    /// The size of the board, and what wins on it.
    pub fn board(self) -> String {
        let (text, rules) = (self.text, self.game.rules());
        let mut board = vec![size(rules), text.rule(rules)];
        if rules == Rules::VANISHING {
            board.insert(1, text.rule(Rules::CLASSIC));
        }
        text.labelled(text.phrase(Phrase::BoardSize), &board.join(", ")) + "."
    }

    /// What is being played: the board, what wins, who has which mark, and how cells are numbered.
    pub fn introduction(self) -> Vec<String> {
        let text = self.text;
        let side = |player: Player| text.labelled(&player.to_string(), &self.label(player)) + ".";
        let mut lines = vec![self.board(), PLAYERS.map(side).join(" ")];
        let is_by_number = self.naming != Naming::RowAndColumn;
        lines.extend(is_by_number.then(|| self.phrase(Phrase::HowToTypeACell)));
        lines.push(self.phrase(Phrase::HelpExists));
        lines
    }

    /// A line for each player who has a mark.
    pub fn marks(self) -> Vec<String> {
        self.marks_where(|_| true)
            .unwrap_or_else(|| vec![self.phrase(Phrase::GridIsEmpty)])
    }

    /// A line for each player who has a mark in the row with this index.
    pub fn marks_in_row(self, row: usize) -> Vec<String> {
        self.marks_where(|cell| cell.row == row)
            .unwrap_or_else(|| vec![self.text.empty_row(row + 1)])
    }

    /// The lines for the cells that are `wanted`, or `None` if those hold no mark.
    fn marks_where(self, wanted: impl Fn(Cell) -> bool) -> Option<Vec<String>> {
        let line = |player| {
            let is_own = |&cell: &Cell| wanted(cell) && self.game.at(cell) == Some(player);
            let own: Vec<Cell> = self.game.rules().cells().filter(is_own).collect();
            (!own.is_empty()).then(|| self.list(&format!("{player}, {}", self.label(player)), &own))
        };
        let lines: Vec<String> = PLAYERS.into_iter().filter_map(line).collect();
        (!lines.is_empty()).then_some(lines)
    }

    /// A line for each player who has three marks, and is about to lose one.
    pub fn next_to_vanish(self) -> Vec<String> {
        let line = |player| {
            let heading = format!("{player}, {}", self.phrase(Phrase::NextToVanish));
            Some(self.list(&heading, &[self.game.next_to_vanish(player)?]))
        };
        PLAYERS.into_iter().filter_map(line).collect()
    }

    /// The mark that vanished with the last move, if one did.
    pub fn vanished(self) -> Option<String> {
        self.oldest_mark(Phrase::Vanished)
    }

    /// The mark that comes back when the last move is taken back, if one does.
    pub fn returned(self) -> Option<String> {
        self.oldest_mark(Phrase::Returned)
    }

    fn oldest_mark(self, fate: Phrase) -> Option<String> {
        let mut before = self.game.clone();
        let player = self.game.at(before.undo()?)?;
        let heading = format!("{player}, {}", self.phrase(fate));
        Some(self.list(&heading, &[before.next_to_vanish(player)?]))
    }

    /// A line for each verdict with its cells, the best first, then what is left out.
    pub fn verdicts(self, analysis: &Analysis) -> Vec<String> {
        let mut marks: Vec<_> = analysis.marks.iter().collect();
        marks.sort_by_key(|&(_, verdict)| Reverse(verdict));
        let mut lines = Vec::new();
        for group in marks.chunk_by(|a, b| a.1 == b.1) {
            let verdict = group[0].1.map(|verdict| self.text.verdict(verdict));
            let cells: Vec<Cell> = group.iter().map(|&(&cell, _)| cell).collect();
            lines.push(self.list(&verdict.unwrap_or(self.phrase(Phrase::Unproved)), &cells));
        }
        lines.extend(analysis.summary.map(|rest| self.text.summary(rest, None)));
        lines
    }

    fn label(self, player: Player) -> String {
        self.text.label(self.session.who(player))
    }
}
