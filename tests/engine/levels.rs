//! How strong each level is, with fixed seeds.

use std::collections::HashSet;

use fastrand::Rng;
use morpion::game::{Cell, Game, Player, Rules, Status};

use super::{empty, engine, open_classic_positions, to_move, winning_cells};
use morpion::engine::Level;

/// Takes wins, blocks threats, and otherwise plays at random.
fn sensible(game: &Game, rng: &mut Rng) -> Cell {
    let me = to_move(game);
    let options = [
        winning_cells(game, me),
        winning_cells(game, me.opponent()),
        game.legal_moves().collect(),
    ];
    options
        .into_iter()
        .find_map(|cells| rng.choice(cells))
        .unwrap()
}

fn computer(level: Level) -> impl Fn(&Game, &mut Rng) -> Cell {
    move |game, rng| engine(rng.u64(..)).choose(game, level)
}

/// How many of `rounds` X wins against `level`, starting every other one.
fn wins(rules: Rules, rounds: usize, x: impl Fn(&Game, &mut Rng) -> Cell, level: Level) -> usize {
    let (mut rng, o) = (Rng::with_seed(1), computer(level));
    let won = [Player::X, Player::O]
        .into_iter()
        .cycle()
        .take(rounds)
        .filter(|&first| {
            let mut game = Game::new(rules, first);
            while let Status::Turn(player) = game.status() {
                let cell = if player == Player::X {
                    x(&game, &mut rng)
                } else {
                    o(&game, &mut rng)
                };
                game.play(cell).unwrap();
            }
            game.status() == Status::Won(Player::X)
        });
    let won = won.count();
    println!("won {won} of {rounds} against {level:?}");
    won
}

#[test]
fn a_sensible_player_beats_easy_often_medium_sometimes_and_hard_never() {
    assert!(wins(Rules::CLASSIC, 2000, sensible, Level::Easy) >= 1000);
    assert!((100..=600).contains(&wins(Rules::CLASSIC, 2000, sensible, Level::Medium)));
    assert_eq!(wins(Rules::CLASSIC, 2000, sensible, Level::Hard), 0);
}

#[test]
fn each_level_beats_the_one_below_on_15x15() {
    let rules = empty(15, 15, 5).rules();
    assert!(wins(rules, 200, computer(Level::Medium), Level::Easy) >= 160);
    assert_eq!(wins(rules, 2, computer(Level::Hard), Level::Medium), 2);
}

#[test]
fn no_level_passes_up_a_win_in_one() {
    for (seed, game) in (0..).zip(open_classic_positions()) {
        let wins = winning_cells(&game, to_move(&game));
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            assert!(
                wins.is_empty() || wins.contains(&engine(seed).choose(&game, level)),
                "{game:?}"
            );
        }
    }
}

#[test]
fn every_level_varies_its_opening() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let openings: HashSet<Cell> = (0..40)
            .map(|seed| engine(seed).choose(&empty(3, 3, 3), level))
            .collect();
        assert!(openings.len() >= 4, "{level:?}");
    }
}

#[test]
fn easy_and_medium_play_near_the_action() {
    for level in [Level::Easy, Level::Medium] {
        let (mut game, mut rng) = (empty(19, 19, 5), Rng::with_seed(1));
        game.play(Cell::new(3, 15)).unwrap();
        while !game.status().is_over() {
            let cell = computer(level)(&game, &mut rng);
            let is_near = |mark: &Cell| {
                mark.row.abs_diff(cell.row) <= 2 && mark.column.abs_diff(cell.column) <= 2
            };
            assert!(
                game.moves().iter().any(is_near),
                "{level:?} played {cell:?}"
            );
            game.play(cell).unwrap();
        }
    }
}
