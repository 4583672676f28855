//! A review finds every mistake, and nothing else.

use fastrand::Rng;
use morpion::engine::coach::{Fault, Mistake, Proofs, Review, Summary};
use morpion::engine::{Level, Verdict};
use morpion::game::Player::{O, X};
use morpion::game::{Cell, Game, Rules, Status};

use super::minimax::Minimax;
use super::{after, after_all, empty, engine, five_in_a_row, to_move};

const fn outcome(verdict: Verdict) -> i8 {
    match verdict {
        Verdict::Win(_) => 1,
        Verdict::Draw => 0,
        Verdict::Loss(_) => -1,
    }
}

/// The first review of a finished `game`.
pub fn review(game: &Game) -> Review {
    engine(1).review(game, Proofs::default(), |_| ())
}

/// The fault of each mistake, after the number of its move.
fn faults(review: &Review) -> Vec<(usize, Fault)> {
    let numbered = |mistake: &Mistake| (mistake.moves_before + 1, mistake.fault);
    review.mistakes.iter().map(numbered).collect()
}

/// Checks the review of a finished `game` against `of_move`, which knows where each move leads.
pub fn assert_review_is_exact(game: &Game, mut of_move: impl FnMut(&Game, Cell) -> Verdict) {
    let review = review(game);
    let (mut replay, mut expected) = (Game::new(game.rules(), game.first()), Vec::new());
    for (index, &played) in game.moves().iter().enumerate() {
        let best = replay
            .legal_moves()
            .map(|cell| outcome(of_move(&replay, cell)))
            .max();
        let reached = outcome(of_move(&replay, played));
        if Some(reached) < best {
            let fault = if reached == 0 {
                Fault::MissedWin
            } else {
                Fault::AllowedWin
            };
            expected.push((index, to_move(&replay), played, fault));
            let mistake = review.mistake_after(index).unwrap();
            let mut better = mistake.better.clone();
            better.sort();
            let as_good = replay
                .legal_moves()
                .filter(|&cell| Some(outcome(of_move(&replay, cell))) == best);
            assert_eq!(better, as_good.collect::<Vec<_>>(), "{game:?}");
            assert_eq!(mistake.instead.map(outcome), best, "{game:?}");
            let punished = mistake
                .punishment
                .as_ref()
                .map(|reply| outcome(of_move(&after(&replay, played), reply.cell)));
            assert_eq!(punished, (reached < 0).then_some(1), "{game:?}");
        }
        replay.play(played).unwrap();
    }
    if let (Status::Won(_), Some((.., fault))) = (game.status(), expected.last_mut()) {
        *fault = Fault::Lost;
    }
    let found = review.mistakes.iter();
    let found: Vec<_> = found
        .map(|mistake| {
            (
                mistake.moves_before,
                mistake.player,
                mistake.played,
                mistake.fault,
            )
        })
        .collect();
    assert_eq!((found, review.is_exact), (expected, true), "{game:?}");
}

#[test]
fn it_agrees_with_minimax_over_seeded_rounds() {
    let (mut minimax, mut rng) = (Minimax::default(), Rng::with_seed(1));
    for (board, rounds) in [(empty(3, 3, 3), 2000), (empty(4, 3, 3), 100)] {
        for _ in 0..rounds {
            let mut game = board.clone();
            while let Some(cell) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
                game.play(cell).unwrap();
            }
            assert_review_is_exact(&game, |game, cell| minimax.of_move(game, cell));
        }
    }
}

#[test]
fn on_a_large_board_it_tells_proofs_from_guesses_and_shows_its_progress() {
    // X, then O, could win at once and does not. Then X does.
    let game = five_in_a_row("8,5 10,5 8,6 10,6 8,7 10,7 8,8 10,8 1,1 15,15 8,9");
    let mut checked = Vec::new();
    let review = engine(1).review(&game, Proofs::default(), |so_far| {
        checked.push(so_far.checked);
    });
    assert_eq!(faults(&review), [(9, Fault::AllowedWin), (10, Fault::Lost)]);
    assert_eq!((checked, review.is_exact), ((1..=11).collect(), false));
}

#[test]
fn it_names_a_quick_win_passed_up_by_either_player_but_not_the_winners_slow_win() {
    let faults = |list| faults(&review(&five_in_a_row(list)));
    // X could fork at move 7, and O at move 12.
    assert_eq!(
        faults("8,7 3,3 8,8 3,4 8,9 15,1 1,15 8,10 15,15 3,5 13,15 15,3 3,6 15,8 8,6 13,1 8,5"),
        [
            (7, Fault::PassedUpWin),
            (12, Fault::PassedUpWin),
            (14, Fault::NoWayOut)
        ]
    );
    // At move 9 X could win at once, but four with both ends free can wait.
    assert_eq!(
        faults("8,7 1,1 8,8 1,15 8,9 15,8 8,10 15,1 15,15 8,6 8,11").last(),
        Some(&(4, Fault::NoWayOut))
    );
}

#[test]
fn it_never_blames_or_advises_against_the_analysis() {
    let mut games = vec![
        five_in_a_row("8,8 1,1 8,9 15,1 8,10 1,15 8,11 8,7 8,12"),
        five_in_a_row("8,7 9,7 9,8 7,9 7,6 10,8 8,6 10,9 6,5 8,8 5,4"),
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..4 {
        let mut game = empty(15, 15, 5);
        while !game.status().is_over() {
            let level = [Level::Easy, Level::Medium][game.moves().len() % 2];
            game = after(&game, engine(rng.u64(..)).choose(&game, level));
        }
        games.push(game);
    }
    for mut game in games {
        let review = engine(0).review(&game, Proofs::default(), |_| ());
        let mistake = review.deciding().unwrap();
        while game.moves().len() > mistake.moves_before {
            game.undo();
        }
        let analysis = engine(0).analyse(&game, None, |_| ());
        let is_lost = match analysis.marks.get(&mistake.better[0]) {
            Some(verdict) => matches!(verdict, Some(Verdict::Loss(_))),
            None => matches!(
                analysis.summary,
                Some(Summary::AllLose | Summary::OthersLose)
            ),
        };
        assert!(!is_lost, "{mistake:?} against {analysis:?}");
        assert!(mistake.punishment.is_some());
        assert_eq!(mistake.fault == Fault::Lost, mistake.instead.is_some());
    }
}

#[test]
fn its_proofs_apply_only_with_the_same_turn_and_rules() {
    let replay = |rules, first, list| after_all(Game::new(rules, first), list);
    let (rules, opening) = (Rules::CLASSIC, "1,1 2,1 1,2 2,2");
    let Review { proofs, .. } = review(&replay(rules, X, "1,1 2,1 1,2 2,2 1,3"));
    let is_known = |rules, first, list| proofs.of(&replay(rules, first, list)).is_some();
    assert!(is_known(rules, X, "1,2 2,2 1,1 2,1"));
    // The players have changed sides.
    assert!(is_known(rules, O, opening));
    // The same marks, with O to move.
    assert!(!is_known(rules, O, "2,1 1,1 2,2 1,2"));
    assert!(!is_known(Rules::VANISHING, X, "1,1 2,1"));
    assert!(!is_known(Rules::new(4, 3, 3).unwrap(), X, opening));
}
