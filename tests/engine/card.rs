//! The card of how never to lose, played with every choice that it leaves, against every defence.

use morpion::game::Player::{O, X};
use morpion::game::{Cell, Game, Rules, Status};
use morpion::text::{Lang, puzzles};

use super::{after, winning_cells};

/// The moves that a rule allows, read from its very words, so that the two cannot drift apart.
/// `reach` is the square of the distance that counts as "next to": 2 takes in the diagonal.
fn allowed_by(rule: &str, reach: usize, game: &Game) -> Vec<Cell> {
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
        "Two Xs in a line, and its third cell free? Take it." => winning_cells(game, X),
        "The same with Os? Take it." => winning_cells(game, O),
        "Centre free? Take it." => centre,
        "O has two opposite corners? Take a side." => {
            let applies = is_os(0, 0) && is_os(2, 2) || is_os(0, 2) && is_os(2, 0);
            if applies { sides } else { Vec::new() }
        }
        "A free corner? Take one, next to an O if you can." => {
            let is_next_to_an_o = |corner: &Cell| {
                let distance = |cell: Cell| {
                    cell.row.abs_diff(corner.row).pow(2)
                        + cell.column.abs_diff(corner.column).pow(2)
                };
                game.rules()
                    .cells()
                    .any(|cell| game.at(cell) == Some(O) && distance(cell) <= reach)
            };
            let near: Vec<Cell> = corners.iter().copied().filter(is_next_to_an_o).collect();
            if near.is_empty() { corners } else { near }
        }
        "All no? Take any cell." => game.legal_moves().collect(),
        _ => panic!("the test does not know the rule {rule:?}"),
    }
}

fn can_lose(rules: &[&str], reach: usize, game: &Game) -> bool {
    let moves = match game.status() {
        Status::Turn(X) => {
            let mut allowed = rules.iter().map(|rule| allowed_by(rule, reach, game));
            allowed.find(|moves| !moves.is_empty()).unwrap()
        }
        Status::Turn(O) => game.legal_moves().collect(),
        over => return over == Status::Won(O),
    };
    moves
        .into_iter()
        .any(|cell| can_lose(rules, reach, &after(game, cell)))
}

fn never_loses(rules: &[&str]) -> bool {
    let mut readings = [(X, 1), (X, 2), (O, 1), (O, 2)].into_iter();
    readings.all(|(first, reach)| !can_lose(rules, reach, &Game::new(Rules::CLASSIC, first)))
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
