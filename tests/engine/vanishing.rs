//! Three marks each, against a naive search that knows the limit on moves.

use std::collections::HashMap;

use fastrand::Rng;
use morpion::engine::coach::Reason;
use morpion::engine::{Level, Verdict};
use morpion::game::{Cell, Game, Player, Rules, Status};

use super::review::{assert_review_is_exact, review};
use super::{after, engine, to_move};

/// Only the last six moves and their number matter. Each is tried up to the limit.
#[derive(Default)]
struct Naive(HashMap<(usize, Vec<Cell>), Verdict>);

impl Naive {
    fn of_move(&mut self, game: &Game, cell: Cell) -> Verdict {
        let next = after(game, cell);
        let moves = next.moves();
        let key = (moves.len(), moves[moves.len().saturating_sub(6)..].to_vec());
        match (next.status(), self.0.get(&key)) {
            (Status::Won(_), _) => Verdict::Win(Some(1)),
            (Status::Draw, _) => Verdict::Draw,
            (_, Some(&known)) => known,
            (Status::Turn(_), None) => {
                let verdict = match next
                    .legal_moves()
                    .map(|reply| self.of_move(&next, reply))
                    .max()
                    .unwrap()
                {
                    Verdict::Win(moves) => Verdict::Loss(moves),
                    Verdict::Draw => Verdict::Draw,
                    Verdict::Loss(moves) => Verdict::Win(moves.map(|moves| moves + 1)),
                };
                *self.0.entry(key).or_insert(verdict)
            }
        }
    }
}

fn start() -> Game {
    Game::new(Rules::VANISHING, Player::X)
}

fn verdicts(game: &Game) -> Vec<(Cell, Verdict)> {
    let marks = engine(1).analyse(game, None, |_| ()).marks.into_iter();
    marks
        .map(|(cell, verdict)| (cell, verdict.unwrap()))
        .collect()
}

fn wins_at_once(game: &Game) -> Vec<Cell> {
    game.legal_moves()
        .filter(|&cell| matches!(after(game, cell).status(), Status::Won(_)))
        .collect()
}

/// Takes wins, avoids losing at once, and otherwise plays at random.
fn sensible(game: &Game, rng: &mut Rng) -> Cell {
    let safe = game
        .legal_moves()
        .filter(|&cell| wins_at_once(&after(game, cell)).is_empty());
    let options = [
        wins_at_once(game),
        safe.collect(),
        game.legal_moves().collect(),
    ];
    options
        .into_iter()
        .find_map(|cells| rng.choice(cells))
        .unwrap()
}

/// Every position of a round that nobody wins before move `quiet`, if they can help it.
fn positions(quiet: usize, rng: &mut Rng) -> Vec<Game> {
    let mut games = vec![start()];
    while let Some(game) = games.last().filter(|game| !game.status().is_over()) {
        let harmless: Vec<Cell> = game
            .legal_moves()
            .filter(|cell| !wins_at_once(game).contains(cell))
            .collect();
        let cell = rng.choice(harmless).filter(|_| game.moves().len() < quiet);
        games.push(after(game, cell.unwrap_or_else(|| sensible(game, rng))));
    }
    games
}

#[test]
fn the_starter_wins_in_seven_from_a_side_and_only_draws_otherwise() {
    for (cell, verdict) in verdicts(&start()) {
        let is_side = (cell.row + cell.column) % 2 == 1;
        assert_eq!(
            verdict,
            if is_side {
                Verdict::Win(Some(7))
            } else {
                Verdict::Draw
            }
        );
    }
}

#[test]
fn the_positions_and_the_longest_win_are_the_known_ones() {
    let (mut games, mut seen, mut visited) = (vec![start()], std::collections::HashSet::new(), 0);
    while let Some(game) = games.get(visited).cloned() {
        let is_new = |next: &Game| {
            seen.insert(next.moves()[next.moves().len().saturating_sub(6)..].to_vec())
        };
        games.extend(
            game.legal_moves()
                .map(|cell| after(&game, cell))
                .filter(is_new),
        );
        visited += 1;
    }
    let (finished, open): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.status().is_over());
    assert_eq!((games.len(), finished.len()), (73_450, 6_768));
    let best = open
        .into_iter()
        .filter_map(|game| engine(1).hint(game, None).verdict);
    assert_eq!(
        best.filter(|&verdict| verdict > Verdict::Draw).min(),
        Some(Verdict::Win(Some(9)))
    );
}

#[test]
fn verdicts_and_reviews_are_exact_up_to_the_last_move() {
    let (mut naive, mut rng) = (Naive::default(), Rng::with_seed(1));
    // From move 40 on, the naive search is short enough. No win takes more than 17 moves.
    for game in (0..30)
        .flat_map(|_| positions(58, &mut rng))
        .filter(|game| game.moves().len() >= 40 && !game.status().is_over())
    {
        let truth: Vec<_> = game
            .legal_moves()
            .map(|cell| (cell, naive.of_move(&game, cell)))
            .collect();
        assert_eq!(verdicts(&game), truth, "{game:?}");
    }
    for quiet in (0..60).step_by(3) {
        let of_move = |game: &Game, cell| {
            verdicts(game)
                .into_iter()
                .find(|&(at, _)| at == cell)
                .unwrap()
                .1
        };
        assert_review_is_exact(&positions(quiet, &mut rng).pop().unwrap(), of_move);
    }
}

#[test]
fn reasons_stay_true() {
    let mut rng = Rng::with_seed(1);
    for game in (0..200)
        .flat_map(|_| positions(59, &mut rng))
        .filter(|game| !game.status().is_over())
    {
        let hint = engine(1).hint(&game, None);
        let lines_after = |cell| {
            let next = after(&game, cell);
            wins_at_once(&next)
                .into_iter()
                .map(|win| after(&next, win).winning_cells())
                .collect::<Vec<_>>()
        };
        let (open, mut others) = (
            lines_after(hint.impact.cell),
            game.legal_moves().filter(|&cell| cell != hint.impact.cell),
        );
        let is_true = match hint.reason {
            Reason::Wins => {
                after(&game, hint.impact.cell).winning_cells() == hint.about
                    && hint.about.len() == 3
            }
            Reason::Blocks => {
                open.is_empty()
                    && others.all(|cell| {
                        lines_after(cell).contains(&hint.about)
                            || wins_at_once(&game).contains(&cell)
                    })
            }
            Reason::CannotBlock => {
                open == [hint.about.clone()] && others.all(|cell| lines_after(cell) == open)
            }
            Reason::ForcesWin => matches!(hint.verdict, Some(Verdict::Win(Some(2..)))),
            Reason::HoldsDraw => hint.verdict == Some(Verdict::Draw),
            Reason::DelaysLoss => matches!(hint.verdict, Some(Verdict::Loss(Some(2..)))),
            _ => false,
        };
        assert!(is_true, "{hint:?} in {game:?}");

        // A threat wins unless the reply takes its gap, or wins first.
        let next = after(&game, hint.impact.cell);
        for reply in next.legal_moves() {
            let (then, mut gaps) = (after(&next, reply), hint.impact.gaps());
            gaps.retain(|&gap| gap != reply && !then.status().is_over());
            assert_eq!(wins_at_once(&then), gaps, "{hint:?} in {game:?}");
        }
    }
}

#[test]
fn a_sensible_player_beats_easy_often_medium_sometimes_and_hard_only_by_perfect_play() {
    let wins = |level| {
        let mut rng = Rng::with_seed(1);
        let mut play = |first| {
            let mut game = Game::new(Rules::VANISHING, first);
            while !game.status().is_over() {
                let is_mine = to_move(&game) == Player::X;
                let cell = if is_mine {
                    sensible(&game, &mut rng)
                } else {
                    engine(rng.u64(..)).choose(&game, level)
                };
                game.play(cell).unwrap();
            }
            Some(game).filter(|game| game.status() == Status::Won(Player::X))
        };
        let starters = [Player::X, Player::O].into_iter().cycle().take(1000);
        let won: Vec<Game> = starters.filter_map(&mut play).collect();
        println!(
            "won {} of 1000 against {level:?}, with three marks each",
            won.len()
        );
        won
    };
    assert!(wins(Level::Easy).len() >= 500);
    assert!((50..=400).contains(&wins(Level::Medium).len()));
    // The starter has a forced win, and chance now and then finds all its moves.
    let against_hard = wins(Level::Hard);
    assert!(against_hard.len() < 10);
    for game in against_hard {
        assert_eq!(review(&game).mistakes, [], "{game:?}");
    }
}
