//! What hints and analyses say is true.

use std::collections::HashSet;

use fastrand::Rng;
use morpion::engine::coach::{Hint, Reason, Summary};
use morpion::engine::{Level, Verdict};
use morpion::game::{Cell, Game, Player, Status};

use super::minimax::Minimax;
use super::{
    after, after_all, empty, engine, five_in_a_row, open_classic_positions, to_move, winning_cells,
    winning_cells_with,
};

/// The cells where `player` would make two threats at once.
fn forks(game: &Game, player: Player) -> Vec<Cell> {
    game.legal_moves()
        .filter(|&cell| winning_cells_with(game, player, Some(cell)).len() > 1)
        .collect()
}

/// Each line's worth of cells that holds none of the opponent's marks, as `player`'s marks in it.
fn open_lines(game: &Game, player: Player, through: Option<Cell>) -> Vec<Vec<Cell>> {
    let rules = game.rules();
    let line = |start, (down, right)| -> Vec<Cell> {
        std::iter::successors(Some(start), |&cell| rules.step(cell, down, right))
            .take(rules.alignment())
            .collect()
    };
    let lines = rules
        .cells()
        .flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| line(start, step)));
    lines
        .filter(|line| {
            line.len() == rules.alignment() && through.is_none_or(|cell| line.contains(&cell))
        })
        .filter(|line| {
            line.iter()
                .all(|&cell| game.at(cell) != Some(player.opponent()))
        })
        .map(|line| {
            line.into_iter()
                .filter(|&cell| game.at(cell).is_some())
                .collect()
        })
        .collect()
}

/// Checks the reason and its cells through the public rules alone.
fn is_true(hint: &Hint, game: &Game) -> bool {
    let (cell, Hint { about, verdict, .. }) = (&hint.impact.cell, hint);
    let (me, next) = (to_move(game), after(game, *cell));
    let (them, threats) = (me.opponent(), winning_cells(game, me.opponent()));
    let is_their_line = about.len() >= game.rules().alignment()
        && about
            .iter()
            .all(|other| other == cell || game.at(*other) == Some(them));
    match hint.reason {
        Reason::Wins => next.status() == Status::Won(me) && *about == next.winning_cells(),
        Reason::Blocks => threats == [*cell] && is_their_line,
        Reason::BlocksOneOfSeveral => threats.len() > 1 && threats.contains(cell) && is_their_line,
        Reason::MakesFork => about.len() > 1 && *about == winning_cells(&next, me),
        Reason::StopsFork => {
            forks(game, them).iter().any(|fork| about.contains(fork))
                && forks(&next, them).is_empty()
        }
        Reason::ForcesWin => matches!(verdict, Some(Verdict::Win(_))),
        Reason::HoldsDraw => *verdict == Some(Verdict::Draw),
        Reason::DelaysLoss => matches!(verdict, Some(Verdict::Loss(None | Some(2..)))),
        Reason::Threatens => {
            about.len() == 1 && *about == winning_cells(&next, me) && threats.is_empty()
        }
        Reason::PreparesFork => {
            !about.is_empty() && *about == forks(&next, me) && forks(game, me).is_empty()
        }
        Reason::SpoilsLine => {
            let fullest = open_lines(game, them, None).iter().map(Vec::len).max();
            Some(about.len()) == fullest && open_lines(game, them, Some(*cell)).contains(about)
        }
        Reason::ExtendsLine => {
            !about.is_empty() && open_lines(game, me, Some(*cell)).contains(about)
        }
        Reason::LooksBest => verdict.is_none(),
        Reason::CannotBlock => false,
    }
}

#[test]
fn every_hint_on_3x3_is_a_best_move_with_a_true_reason() {
    let mut minimax = Minimax::default();
    for (seed, game) in (0..).zip(open_classic_positions()) {
        let (hint, truth) = (engine(seed).hint(&game, None), minimax.of_position(&game));
        assert_eq!(
            (hint.verdict, minimax.of_move(&game, hint.impact.cell)),
            (Some(truth), truth)
        );
        assert!(is_true(&hint, &game), "{hint:?} in {game:?}");
    }
}

#[test]
fn hints_on_a_large_board_say_what_the_move_does() {
    let (mut rng, mut reasons) = (Rng::with_seed(1), HashSet::new());
    let mut check = |game: &Game| {
        let hint = engine(1).hint(game, None);
        assert!(is_true(&hint, game), "{hint:?} in {game:?}");
        assert!(
            hint.reason != Reason::LooksBest || game.moves().len() < 2,
            "{game:?}"
        );
        reasons.insert(format!("{:?}", hint.reason));
    };
    let mut game = empty(9, 9, 5);
    while game.moves().len() < 24 && !game.status().is_over() {
        check(&game);
        game.play(engine(rng.u64(..)).choose(&game, Level::Medium))
            .unwrap();
    }
    check(&five_in_a_row(
        "14,6 15,3 14,4 13,4 15,5 14,5 11,6 13,6 11,8 11,9 10,8 \
         12,8 10,7 12,9 12,7 10,9 13,9 13,7 13,5",
    ));
    for reason in [
        "Threatens",
        "PreparesFork",
        "SpoilsLine",
        "ExtendsLine",
        "StopsFork",
    ] {
        assert!(reasons.contains(reason), "{reason} is not in {reasons:?}");
    }
}

/// Every move loses for X, though the search for a best one runs out before it can prove that.
fn lost_in_the_long_run() -> Game {
    five_in_a_row("7,8 6,9 6,7 8,9 3,4 8,10 4,5 5,6")
}

#[test]
fn where_every_move_loses_the_analysis_marks_one_in_the_fight() {
    let analysis = engine(1).analyse(&lost_in_the_long_run(), None, |_| ());
    let between_two_os = (Cell::new(6, 8), Some(Verdict::Loss(None)));
    assert_eq!(Vec::from_iter(analysis.marks), [between_two_os]);
    assert_eq!(analysis.summary, Some(Summary::AllLose));
}

#[test]
fn a_hint_on_a_large_board_is_a_cell_that_the_analysis_marks_alike() {
    let (mut game, mut outlooks) = (lost_in_the_long_run(), Vec::new());
    for seed in 0..4 {
        let hint = engine(seed).hint(&game, None);
        let marks = engine(0).analyse(&game, None, |_| ()).marks;
        assert_eq!(
            marks.get(&hint.impact.cell),
            Some(&hint.verdict),
            "{game:?}"
        );
        outlooks.push(hint.verdict);
        game.undo();
    }
    assert_eq!(outlooks, [Some(Verdict::Loss(None)), None, None, None]);
}

#[test]
fn a_hint_calls_no_draw_while_another_move_may_win() {
    let game = empty(7, 4, 4);
    let hint = engine(1).hint(&game, None);
    let marks = engine(1).analyse(&game, None, |_| ()).marks;
    assert!(marks.values().any(Option::is_none), "{marks:?}");
    assert_eq!(
        (marks[&hint.impact.cell], hint.verdict),
        (Some(Verdict::Draw), None)
    );
}

#[test]
fn where_the_solver_settles_a_position_but_not_each_move_the_hint_is_exact_and_marked() {
    let quick_win = after_all(empty(8, 4, 4), "4,3 1,2 1,6 3,2 2,3 2,1");
    for (game, outcome) in [
        (quick_win, Verdict::Win(Some(3))),
        (empty(6, 5, 4), Verdict::Win(Some(6))),
        (empty(10, 3, 4), Verdict::Draw),
    ] {
        let hint = engine(1).hint(&game, None);
        let marks = engine(2).analyse(&game, None, |_| ()).marks;
        assert_eq!(hint.verdict, Some(outcome), "{game:?}");
        assert_eq!(marks.get(&hint.impact.cell), Some(&hint.verdict));
        assert_eq!(marks.values().max(), Some(&hint.verdict));
    }
}

#[test]
fn a_large_analysis_marks_only_what_matters() {
    let analyse = |list| {
        let analysis = engine(1).analyse(&five_in_a_row(list), None, |_| ());
        let marks = analysis.marks.into_iter();
        let marks: Vec<_> = marks
            .map(|(cell, verdict)| (cell.row + 1, cell.column + 1, verdict))
            .collect();
        (marks, analysis.summary)
    };
    let defences = vec![(8, 6, None), (8, 10, None)];
    assert_eq!(
        analyse("8,8 7,9 8,9 9,10 8,7"),
        (defences, Some(Summary::OthersLose))
    );
    let win_in_one = vec![(8, 10, Some(Verdict::Win(Some(1))))];
    assert_eq!(
        analyse("8,8 8,5 8,9 1,1 8,7 1,3 8,6 1,5"),
        (win_in_one, None)
    );
    let forks = [6, 10].map(|column| (8, column, Some(Verdict::Win(Some(2)))));
    assert_eq!(
        analyse("8,7 1,1 8,8 1,3 8,9 15,5"),
        (forks.into(), Some(Summary::QuickestWins))
    );

    let (lost, summary) = analyse("8,8 1,1 8,9 1,3 8,7 1,5 8,6");
    assert_eq!((lost.len(), summary), (1, Some(Summary::AllLose)));
    let (guesses, summary) = analyse("8,8 7,9");
    assert!(guesses.len() == 5 && guesses.iter().all(|mark| mark.2.is_none()));
    assert!(matches!(summary, Some(Summary::Promising(_))));
}

#[test]
fn where_every_move_loses_the_analysis_marks_the_longest_defence() {
    let marked = |game: &Game| Vec::from_iter(engine(1).analyse(game, None, |_| ()).marks);
    let solved = marked(&after(&empty(6, 5, 4), Cell::new(3, 2)));
    assert!(
        matches!(solved[..], [(_, Some(Verdict::Loss(Some(7))))]),
        "{solved:?}"
    );
    // The search counts the block alone, and no other move may pass for a longer defence.
    assert_eq!(
        marked(&five_in_a_row("8,8 1,1 8,9 1,3 8,7 1,5 8,6")),
        [(Cell::new(7, 4), Some(Verdict::Loss(Some(1))))]
    );
}

#[test]
fn a_win_in_one_is_the_hint_and_the_only_mark_where_the_solver_would_run_out() {
    let game = after_all(empty(8, 4, 4), "1,1 4,1 1,2 4,8 1,3 3,8");
    let (hint, analysis) = (
        engine(1).hint(&game, None),
        engine(1).analyse(&game, None, |_| ()),
    );
    let win = (Cell::new(0, 3), Some(Verdict::Win(Some(1))));
    assert_eq!((hint.impact.cell, hint.verdict), win);
    assert_eq!(Vec::from_iter(analysis.marks), [win]);
}
