//! How long the engine takes to answer.

use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use fastrand::Rng;
use morpion::game::{Game, Player, Rules};

use crate::median;
use morpion::engine::exact::Solver;
use morpion::engine::position::Position;
use morpion::engine::search::{FULL, Search};
use morpion::engine::{Engine, Level};

static NEVER: AtomicBool = AtomicBool::new(false);

pub fn measure() {
    let classic = Game::new(Rules::CLASSIC, Player::X);
    let answer = |seed| time(|| Engine::new(seed, &NEVER).choose(&classic, Level::Hard)).0;
    println!(
        "hard's move on the empty 3x3: {:.2?}",
        median((0..1001).map(answer).collect())
    );

    let vanishing = Game::new(Rules::VANISHING, Player::X);
    let (first_move, _) = time(|| Engine::new(1, &NEVER).choose(&vanishing, Level::Hard));
    println!("hard's first move with three marks each: {first_move:.1?}");

    for (columns, rows, alignment) in [(4, 4, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4), (6, 5, 4)] {
        let game = Game::new(Rules::new(rows, columns, alignment).unwrap(), Player::X);
        summarise(
            &format!("solver, empty {columns}x{rows} with {alignment}"),
            &[solve(&game)],
        );
    }
    summarise(
        "solver, 5x5 with 4, after two marks",
        &early_positions()
            .map(|game| solve(&game))
            .collect::<Vec<_>>(),
    );
    summarise("search, 15x15 with 5, in self-play", &self_play());

    let hint = |game| time(|| Engine::new(1, &NEVER).hint(&game, None)).0;
    let times = middling_openings().map(hint).collect();
    println!("hint on 26 to 32 cells: {}", median_and_slowest(times));

    let compose = |number| (time(|| Engine::new(1, &NEVER).compose(number)).0, number);
    let (slowest, number) = (31..=300).map(compose).max().unwrap();
    println!("slowest of puzzles 31 to 300: {slowest:.1?}, number {number}");
}

/// Every opening of two marks whose first is in one eighth of the board: the rest mirror them.
fn early_positions() -> impl Iterator<Item = Game> {
    let rules = Rules::new(5, 5, 4).unwrap();
    let firsts = rules
        .cells()
        .filter(|cell| cell.row <= cell.column && cell.column <= 2);
    firsts.flat_map(move |first| {
        rules.cells().filter_map(move |second| {
            let mut game = Game::new(rules, Player::X);
            game.play(first)
                .and_then(|_| game.play(second))
                .ok()
                .map(|_| game)
        })
    })
}

/// Seeded openings of up to five marks, on the boards where the solver may run out of budget.
fn middling_openings() -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(1);
    let sizes = [(9, 3), (7, 4), (6, 5), (10, 3), (8, 4)];
    let boards = sizes.into_iter().cycle().take(90);
    boards
        .zip((0..=5).cycle())
        .map(move |((columns, rows), marks)| {
            let mut game = Game::new(Rules::new(rows, columns, 4).unwrap(), Player::X);
            for _ in 0..marks {
                let free: Vec<_> = game.legal_moves().collect();
                game.play(rng.choice(free).unwrap()).unwrap();
            }
            game
        })
}

fn solve(game: &Game) -> (Duration, u64) {
    time(|| {
        let position = Position::of(game).unwrap();
        let mut solver = Solver::new(&position, &NEVER).unwrap();
        black_box(solver.best(&mut Rng::with_seed(1)).unwrap());
        solver.nodes()
    })
}

fn self_play() -> Vec<(Duration, u64)> {
    let mut game = Game::new(Rules::new(15, 15, 5).unwrap(), Player::X);
    let mut runs = Vec::new();
    while !game.status().is_over() && runs.len() < 40 {
        runs.push(time(|| {
            let position = Position::of(&game).unwrap();
            let mut search = Search::new(&position, &NEVER);
            game.play(position.cell(search.best(None, FULL, &mut Rng::with_seed(1)).spots[0]))
                .unwrap();
            search.budget.spent()
        }));
    }
    runs
}

fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

fn summarise(what: &str, runs: &[(Duration, u64)]) {
    let (times, nodes): (Vec<Duration>, Vec<u64>) = runs.iter().copied().unzip();
    let total: Duration = times.iter().sum();
    let rate = u128::from(nodes.iter().sum::<u64>()) * 1_000_000 / total.as_nanos();
    println!(
        "{what}: {} of {}, {rate}k nodes/s",
        median_and_slowest(times),
        runs.len()
    );
}

fn median_and_slowest(times: Vec<Duration>) -> String {
    let slowest = times.iter().copied().max().unwrap();
    format!("median {:.1?}, slowest {slowest:.1?}", median(times))
}
