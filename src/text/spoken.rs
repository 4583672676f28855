//! Whole boards in words, with no grid to look at.

use std::cmp::Reverse;

use super::{Naming, Phrase, Text};
use crate::engine::coach::Analysis;
use crate::game::{Cell, Game, Player, Rules};
use crate::series::Settings;

/// What is being played: the board, what wins, and who has which mark.
pub fn game(text: &dyn Text, settings: &Settings, rules: Rules) -> Vec<String> {
    let mut board = vec![format!("{}x{}", rules.columns(), rules.rows())];
    if rules == Rules::VANISHING {
        board.push(text.rule(Rules::CLASSIC));
    }
    board.push(text.rule(rules));
    let side =
        |player: Player| text.labelled(&player.to_string(), &[text.label(settings.who(player))]);
    vec![
        text.labelled(text.phrase(Phrase::BoardSize), &board) + ".",
        format!("{}. {}.", side(Player::X), side(Player::O)),
        text.phrase(Phrase::HelpExists).into(),
    ]
}

/// The mark that vanished with the last move, if one did.
pub fn vanished(text: &dyn Text, naming: Naming, game: &Game) -> Option<String> {
    let mut before = game.clone();
    let player = game.at(before.undo()?)?;
    let heading = format!("{player}, {}", text.phrase(Phrase::Vanished));
    Some(naming.list(text, &heading, &[before.next_to_vanish(player)?]))
}

/// A line for each player who has a mark.
pub fn marks(text: &dyn Text, naming: Naming, settings: &Settings, game: &Game) -> String {
    let line = |player: Player| {
        let cells: Vec<Cell> = game
            .rules()
            .cells()
            .filter(|&cell| game.at(cell) == Some(player))
            .collect();
        let heading = format!("{player}, {}", text.label(settings.who(player)));
        (!cells.is_empty()).then(|| naming.list(text, &heading, &cells))
    };
    let lines: Vec<String> = [Player::X, Player::O]
        .into_iter()
        .filter_map(line)
        .collect();
    if lines.is_empty() {
        text.phrase(Phrase::GridIsEmpty).into()
    } else {
        lines.join("\n")
    }
}

/// A line for each player who has three marks, and is about to lose one.
pub fn next_to_vanish(text: &dyn Text, naming: Naming, game: &Game) -> Vec<String> {
    let line = |player| {
        let heading = format!("{player}, {}", text.phrase(Phrase::NextToVanish));
        Some(naming.list(text, &heading, &[game.next_to_vanish(player)?]))
    };
    [Player::X, Player::O]
        .into_iter()
        .filter_map(line)
        .collect()
}

/// A line for each verdict with its cells, the best first, then what is left out.
pub fn verdicts(text: &dyn Text, naming: Naming, analysis: &Analysis) -> Vec<String> {
    let mut marks: Vec<_> = analysis.marks.iter().collect();
    marks.sort_by_key(|&(_, verdict)| Reverse(verdict));
    let groups = marks.chunk_by(|a, b| a.1 == b.1).map(|group| {
        let heading = group[0]
            .1
            .map_or(text.phrase(Phrase::Unproved).into(), |verdict| {
                text.verdict(verdict)
            });
        let cells: Vec<Cell> = group.iter().map(|&(&cell, _)| cell).collect();
        naming.list(text, &heading, &cells)
    });
    groups
        .chain(analysis.summary.map(|summary| text.summary(summary, None)))
        .collect()
}
