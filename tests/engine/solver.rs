//! The exact solver.

use std::collections::{BTreeMap, HashSet};
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use morpion::game::{Cell, Game, Player, Rules, Status};

use super::minimax::Minimax;
use super::{NEVER, after, empty, engine, open_classic_positions, small_positions};
use morpion::engine::Verdict;
use morpion::engine::exact::{Solver, is_always_solved};
use morpion::engine::position::Position;

/// Every move that hard might choose, and its verdict.
fn solve(game: &Game) -> (Vec<Cell>, Verdict) {
    let position = Position::of(game).unwrap();
    let best = Solver::new(&position, &NEVER)
        .unwrap()
        .best(&mut Rng::with_seed(1))
        .unwrap();
    (
        best.spots.iter().map(|&spot| position.cell(spot)).collect(),
        best.verdict.unwrap(),
    )
}

fn assert_agrees_with_minimax(games: Vec<Game>) {
    let mut minimax = Minimax::default();
    for game in games {
        let truth: BTreeMap<_, _> = game
            .legal_moves()
            .map(|cell| (cell, Some(minimax.of_move(&game, cell))))
            .collect();
        let marks = engine(1).analyse(&game, None, |_| ()).marks;
        let is_whole = marks.len() == truth.len() || !is_always_solved(game.rules());
        assert!(
            is_whole && marks.iter().all(|(cell, mark)| truth[cell] == *mark),
            "{game:?}"
        );
        assert_eq!(marks.values().max(), truth.values().max(), "{game:?}");

        let (cells, verdict) = solve(&game);
        assert_eq!(verdict, minimax.of_position(&game), "{game:?}");
        assert!(
            cells.iter().all(|cell| truth[cell] == Some(verdict)),
            "{game:?}"
        );
    }
}

#[test]
fn it_agrees_with_minimax_in_every_open_3x3_position() {
    assert_agrees_with_minimax(open_classic_positions());
}

#[test]
fn it_agrees_with_minimax_on_other_small_boards() {
    assert_agrees_with_minimax(small_positions());
}

#[test]
fn hard_never_loses_whatever_either_side_chooses() {
    fn walk(game: &Game, endings: &mut HashSet<Status>) {
        let choices = match game.status() {
            Status::Turn(Player::X) => game.legal_moves().collect(),
            Status::Turn(Player::O) => solve(game).0,
            over => {
                endings.insert(over);
                return;
            }
        };
        for cell in choices {
            walk(&after(game, cell), endings);
        }
    }
    for first in [Player::X, Player::O] {
        let mut endings = HashSet::new();
        walk(&Game::new(Rules::CLASSIC, first), &mut endings);
        assert_eq!(
            endings,
            HashSet::from([Status::Won(Player::O), Status::Draw])
        );
    }
}

#[test]
fn among_draws_it_leaves_the_most_ways_to_go_wrong() {
    // Seven of the eight replies to a corner lose, against four for the centre or an edge.
    let corners = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(row, column)| Cell::new(row, column));
    assert_eq!(
        HashSet::from_iter(solve(&empty(3, 3, 3)).0),
        HashSet::from(corners)
    );
}

#[test]
fn empty_boards_have_their_published_results() {
    assert!(matches!(solve(&empty(4, 4, 3)).1, Verdict::Win(_)));
    assert_eq!(solve(&empty(4, 4, 4)).1, Verdict::Draw);
    assert_eq!(solve(&empty(5, 4, 4)).1, Verdict::Draw);
    assert_eq!(solve(&empty(5, 5, 4)).1, Verdict::Draw);
    assert!(matches!(solve(&empty(6, 5, 4)).1, Verdict::Win(_)));
}

#[test]
fn once_cancelled_it_looks_at_nothing() {
    let (position, cancelled) = (
        Position::of(&empty(5, 5, 4)).unwrap(),
        AtomicBool::new(true),
    );
    let mut solver = Solver::new(&position, &cancelled).unwrap();
    assert!(solver.best(&mut Rng::with_seed(1)).is_err());
    assert_eq!(solver.nodes(), 0);
}
