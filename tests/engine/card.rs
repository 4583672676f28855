//! The card of how never to lose, played with every choice that it leaves, against every defence.

use morpion::game::Player::{O, X};
use morpion::game::{Cell, Game, Rules, Status};
use morpion::text::{Lang, puzzles};

use super::{after, winning_cells, winning_cells_with};

/// The moves that a rule allows, read from its very words, so that the two cannot drift apart.
fn allowed_by(rule: &str, game: &Game) -> Vec<Cell> {
    let free = |middles| {
        let is_of_the_kind =
            |cell: &Cell| u8::from(cell.row == 1) + u8::from(cell.column == 1) == middles;
        game.legal_moves()
            .filter(is_of_the_kind)
            .collect::<Vec<_>>()
    };
    let (corners, sides, centre) = (free(0), free(1), free(2));
    let is_os = |row, column| game.at(Cell::new(row, column)) == Some(O);
    match rule {
        "Win." => winning_cells(game, X),
        "Block O." => winning_cells(game, O),
        "Take the centre." => centre,
        "If O has two opposite corners, take a side." => {
            let applies = is_os(0, 0) && is_os(2, 2) || is_os(0, 2) && is_os(2, 0);
            if applies { sides } else { Vec::new() }
        }
        "Take a corner: first, one where O would fork." => {
            let mut forks = corners.clone();
            forks.retain(|&corner| winning_cells_with(game, O, Some(corner)).len() > 1);
            if forks.is_empty() { corners } else { forks }
        }
        "Take any cell." => game.legal_moves().collect(),
        _ => panic!("the test does not know the rule {rule:?}"),
    }
}

fn can_lose(rules: &[&str], game: &Game) -> bool {
    let moves = match game.status() {
        Status::Turn(X) => {
            let mut allowed = rules.iter().map(|rule| allowed_by(rule, game));
            allowed.find(|moves| !moves.is_empty()).unwrap()
        }
        Status::Turn(O) => game.legal_moves().collect(),
        over => return over == Status::Won(O),
    };
    moves
        .into_iter()
        .any(|cell| can_lose(rules, &after(game, cell)))
}

fn never_loses(rules: &[&str]) -> bool {
    [X, O]
        .iter()
        .all(|&first| !can_lose(rules, &Game::new(Rules::CLASSIC, first)))
}

#[test]
fn its_rules_never_lose_whoever_starts_and_none_can_be_dropped() {
    let rules = puzzles::card_rules(Lang::English.text());
    assert!(never_loses(&rules));
    for dropped in 0..rules.len() - 1 {
        let mut fewer = rules.to_vec();
        let rule = fewer.remove(dropped);
        assert!(!never_loses(&fewer), "{rule}");
    }
}
