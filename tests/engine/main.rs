//! The engine, against a naive minimax and against other players.

mod card;
mod coach;
mod impact;
mod levels;
mod minimax;
mod puzzles;
mod refutations;
mod review;
mod search;
mod solver;
mod vanishing;

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use morpion::game::{Cell, Game, Player, Rules, Status};

use morpion::engine::Engine;

static NEVER: AtomicBool = AtomicBool::new(false);

fn engine(seed: u64) -> Engine<'static> {
    Engine::new(seed, &NEVER)
}

fn empty(columns: usize, rows: usize, alignment: usize) -> Game {
    Game::new(Rules::new(rows, columns, alignment).unwrap(), Player::X)
}

fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

/// A 15x15 game after `list`, written as for `--moves`.
fn five_in_a_row(list: &str) -> Game {
    after_all(empty(15, 15, 5), list)
}

/// The game `start` after `list`, written as for `--moves`.
fn after_all(start: Game, list: &str) -> Game {
    let index = |number: &str| number.parse::<usize>().unwrap() - 1;
    let pairs = list.split(' ').filter_map(|pair| pair.split_once(','));
    pairs.fold(start, |game, (row, column)| {
        after(&game, Cell::new(index(row), index(column)))
    })
}

fn marks(game: &Game) -> Vec<Option<Player>> {
    game.rules().cells().map(|cell| game.at(cell)).collect()
}

/// One game for each 3x3 position that X can start, finished or not.
fn classic_positions() -> Vec<Game> {
    let (mut games, mut seen) = (vec![empty(3, 3, 3)], HashSet::new());
    let mut visited = 0;
    while let Some(game) = games.get(visited).cloned() {
        games.extend(
            game.legal_moves()
                .map(|cell| after(&game, cell))
                .filter(|next| seen.insert(marks(next))),
        );
        visited += 1;
    }
    games
}

fn open_classic_positions() -> Vec<Game> {
    let open: Vec<Game> = classic_positions()
        .into_iter()
        .filter(|game| !game.status().is_over())
        .collect();
    assert_eq!(open.len(), 4_520);
    open
}

/// Seeded positions on small boards of several shapes, with nine cells left.
fn small_positions() -> Vec<Game> {
    let mut rng = Rng::with_seed(1);
    let boards = [
        (4, 3, 3),
        (3, 5, 3),
        (4, 4, 3),
        (4, 4, 4),
        (5, 4, 4),
        (5, 5, 4),
        (3, 7, 4),
        (6, 5, 5),
    ];
    let mut fill = |mut game: Game| {
        while game.legal_moves().count() > 9 {
            let quiet: Vec<Cell> = game
                .legal_moves()
                .filter(|&cell| !after(&game, cell).status().is_over())
                .collect();
            game.play(rng.choice(quiet)?).unwrap();
        }
        Some(game)
    };
    let starts = boards
        .into_iter()
        .cycle()
        .map(|(columns, rows, alignment)| empty(columns, rows, alignment));
    starts.filter_map(&mut fill).take(240).collect()
}

/// The free cells that would complete a line for `player`, whoever is to move.
fn winning_cells(game: &Game, player: Player) -> Vec<Cell> {
    winning_cells_with(game, player, None)
}

/// The same, if `player` also had a mark in `extra`.
fn winning_cells_with(game: &Game, player: Player, extra: Option<Cell>) -> Vec<Cell> {
    let rules = game.rules();
    let run = |from: Cell, down, right| {
        let cells = std::iter::successors(Some(from), |&cell| rules.step(cell, down, right));
        cells
            .skip(1)
            .take_while(|&cell| game.at(cell) == Some(player) || Some(cell) == extra)
            .count()
    };
    let completes = |&cell: &Cell| {
        let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
        directions.iter().any(|&(down, right)| {
            run(cell, down, right) + 1 + run(cell, -down, -right) >= rules.alignment()
        })
    };
    game.legal_moves()
        .filter(|&cell| Some(cell) != extra)
        .filter(completes)
        .collect()
}

fn to_move(game: &Game) -> Player {
    match game.status() {
        Status::Turn(player) => player,
        over => panic!("nobody is to move after {over:?}"),
    }
}
