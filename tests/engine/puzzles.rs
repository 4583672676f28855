//! The thirty puzzles on 3x3 against the naive minimax, and larger ones against a plain prover.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use morpion::engine::Verdict;
use morpion::engine::coach::Impact;
use morpion::engine::puzzle::{Goal, Judgement, Outline, Puzzle};
use morpion::game::{Cell, Game, Player, Status};
use morpion::text::{Lang, printout};

use super::minimax::Minimax;
use super::{after, engine, to_move, winning_cells};

pub fn thirty() -> impl Iterator<Item = (u32, Puzzle)> {
    (1..=30).map(|number| (number, Puzzle::listed(number).unwrap()))
}

fn board(game: &Game) -> String {
    let mark = |cell| {
        game.at(cell)
            .map_or(".".into(), |player| player.to_string())
    };
    game.rules().cells().map(mark).collect()
}

pub fn reaches(goal: Goal, verdict: Verdict) -> bool {
    match goal {
        Goal::WinIn(moves) => verdict >= Verdict::Win(Some(moves)),
        Goal::NotLose => verdict >= Verdict::Draw,
    }
}

#[test]
fn the_thirty_keep_their_numbers() {
    let boards: Vec<String> = thirty().map(|(_, puzzle)| board(&puzzle.game)).collect();
    assert_eq!(
        boards.join(" "),
        "XO.X.O... X.....XOO X...XO.O. ...XO.X.O .OOX.XO.. XX.OO...O \
         ..O.O...X ..OX.O... .O..O...X X..XO.O.. ..XXO..O. ...O.XOXO \
         O..O.XX.. ...XXO.O. .O.X.O.X. .O..OX.X. .OXX...O. .X.OOX.O. \
         ........O ....O.... ...O..... .O....O.X ..O.O.X.. O...X...O \
         X.O...... .O....X.. O.......X ..XO..O.. .O.X...O. ...O.O..X"
    );
    assert_eq!(Puzzle::listed(31), None);
}

#[test]
fn each_belongs_to_its_lesson_and_is_no_other_turned_or_mirrored() {
    let (mut minimax, mut seen, mut all_answers) =
        (Minimax::default(), HashSet::new(), BTreeSet::new());
    for (number, Puzzle { game, goal }) in thirty() {
        let is_threatened = !winning_cells(&game, Player::O).is_empty();
        let fits = match (number, goal, minimax.of_position(&game)) {
            (1..=6, Goal::WinIn(1), Verdict::Win(Some(1)))
            | (13..=18, Goal::WinIn(2), Verdict::Win(Some(2)))
            | (25..=30, Goal::WinIn(3), Verdict::Win(Some(3))) => true,
            (7..=12, Goal::NotLose, Verdict::Draw) => is_threatened,
            (19..=24, Goal::NotLose, Verdict::Draw) => !is_threatened,
            _ => false,
        };
        assert!(fits && to_move(&game) == Player::X, "{number}");

        let answers: Vec<Cell> = game
            .legal_moves()
            .filter(|&cell| reaches(goal, minimax.of_move(&game, cell)))
            .collect();
        assert!(
            2 * answers.len() <= game.legal_moves().count() || number == 24,
            "{number}"
        );
        all_answers.extend(answers);

        let shuffled = |marks: &[u8], order: [usize; 9]| order.map(|index| marks[index]).to_vec();
        let (mut marks, mut images) = (board(&game).into_bytes(), BTreeSet::new());
        for _ in 0..4 {
            marks = shuffled(&marks, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
            images.extend([shuffled(&marks, [2, 1, 0, 5, 4, 3, 8, 7, 6]), marks.clone()]);
        }
        assert!(seen.insert(images), "{number}");
    }
    assert_eq!(all_answers.len(), 9);
}

/// "corner", "side" or "centre".
fn place(cell: Cell) -> &'static str {
    ["corner", "side", "centre"][usize::from(cell.row == 1) + usize::from(cell.column == 1)]
}

#[test]
fn what_a_tip_says_of_the_centre_a_corner_or_a_side_is_true_of_its_board() {
    let (mut minimax, mut with_a_place) = (Minimax::default(), 0);
    for (number, Puzzle { game, goal }) in thirty() {
        let tip = Lang::English
            .text()
            .tip(Outline::of(number).tip)
            .to_lowercase();
        let mut is_borne_out = false;
        for cell in game.legal_moves() {
            let (place, verdict) = (place(cell), minimax.of_move(&game, cell));
            let is_ruled_out = tip.contains(&format!("not in the {place}"));
            if tip.contains("make a threat") {
                let threatens = !Impact::of(&game, cell).unwrap().threats.is_empty();
                let is_advised = threatens && !is_ruled_out;
                assert_eq!(is_advised, reaches(goal, verdict), "{number}: {cell:?}");
            }
            if tip.contains(&format!("take a {place}"))
                || tip.contains(&format!("take the {place}"))
            {
                assert!(reaches(goal, verdict), "{number}: {cell:?}");
            }
            if tip.contains(&format!("{place} loses")) {
                assert!(verdict < Verdict::Draw, "{number}: {cell:?}");
            }
            is_borne_out |= tip.contains(place) && reaches(goal, verdict) != is_ruled_out;
        }
        let names_a_place = game.rules().cells().any(|cell| tip.contains(place(cell)));
        assert_eq!(is_borne_out, names_a_place, "{number}");
        with_a_place += u32::from(names_a_place);
    }
    assert_eq!(with_a_place, 27);
}

#[test]
fn every_move_in_the_thirty_is_judged_as_minimax_does() {
    fn walk(game: &Game, goal: Goal, minimax: &mut Minimax) {
        assert!(reaches(
            goal,
            minimax.of_move(game, engine(1).hint_for(game, goal).impact.cell)
        ));
        for cell in game
            .legal_moves()
            .filter(|&cell| !after(game, cell).status().is_over())
        {
            let (next, is_right) = (
                after(game, cell),
                reaches(goal, minimax.of_move(game, cell)),
            );
            let rest = match goal {
                Goal::WinIn(moves) => Goal::WinIn(moves - 1),
                Goal::NotLose => Goal::NotLose,
            };
            let reply = match engine(1).judge(&next, rest) {
                Judgement::Sound(reply) if is_right => reply,
                Judgement::Refuted(refutation) if !is_right => refutation.moves[0].cell,
                misjudged => panic!("{misjudged:?} in {next:?}"),
            };
            assert_eq!(
                minimax.of_move(&next, reply),
                minimax.of_position(&next),
                "{next:?}"
            );
            if is_right && goal != Goal::NotLose {
                walk(&after(&next, reply), rest, minimax);
            }
        }
    }
    let mut minimax = Minimax::default();
    for (_, Puzzle { game, goal }) in thirty() {
        walk(&game, goal, &mut minimax);
    }
}

/// The plain prover, through the public rules alone: whether `cell` wins within `moves`. It tries
/// every reply and, unless told to try `only_threats`, every move.
fn wins(game: &Game, cell: Cell, moves: u8, only_threats: bool) -> bool {
    let next = after(game, cell);
    if next.status().is_over() || moves == 1 {
        return next.status() == Status::Won(Player::X);
    }
    let threats = winning_cells(&next, Player::X);
    let replies = match threats[..] {
        [] if only_threats || moves == 2 => return false,
        [] => next.legal_moves().collect(),
        _ => threats,
    };
    let still_wins = |reply| {
        let game = after(&next, reply);
        let at_once = winning_cells(&game, Player::X);
        !at_once.is_empty()
            || game
                .legal_moves()
                .any(|cell| wins(&game, cell, moves - 1, only_threats))
    };
    winning_cells(&next, Player::O).is_empty() && replies.into_iter().all(still_wins)
}

#[test]
fn large_puzzles_are_won_in_their_count_by_three_first_moves_at_most() {
    let mut rng = Rng::with_seed(1);
    let sample = (31..=60)
        .step_by(2)
        .chain([56, 60])
        .chain((0..6).map(|_| rng.u32(61..=9999)));
    for number in sample {
        let Some(Puzzle {
            mut game,
            goal: Goal::WinIn(count),
        }) = engine(1).compose(number)
        else {
            panic!("puzzle {number} has no count");
        };
        assert_eq!(game, engine(2).compose(number).unwrap().game);
        assert!(if number < 49 {
            u32::from(count) == (number - 19) / 6
        } else {
            count >= 5
        });
        // Trying every move is out of reach beyond three. There, the wins by threats are counted.
        let answers = |moves| {
            game.legal_moves()
                .filter(|&cell| wins(&game, cell, moves, moves > 3))
                .count()
        };
        assert!(answers(count) <= 3 && answers(count - 1) == 0, "{number}");
        assert!(answers(count) > 0, "{number}");

        for left in (0..count).rev() {
            game = after(
                &game,
                engine(1).hint_for(&game, Goal::WinIn(left + 1)).impact.cell,
            );
            if left > 0 {
                let Judgement::Sound(reply) = engine(1).judge(&game, Goal::WinIn(left)) else {
                    panic!("the hint of puzzle {number} is not found sound");
                };
                game = after(&game, reply);
            }
        }
        assert_eq!(game.status(), Status::Won(Player::X), "{number}");
    }
}

/// The plain prover counts only wins by threats. In these two, quiet moves would add to them.
#[test]
fn the_judge_too_accepts_three_first_moves_at_most() {
    for number in [94, 103] {
        let Puzzle { game, goal } = engine(1).compose(number).unwrap();
        let is_right = |&cell: &Cell| {
            matches!(
                engine(1).judge(&after(&game, cell), goal.after(1)),
                Judgement::Sound(_)
            )
        };
        let answers = game.legal_moves().filter(is_right).count();
        assert!((1..=3).contains(&answers), "{number} has {answers}");
    }
}

/// Their numbers are not promised, but a saved place should not come to mean another puzzle unseen.
#[test]
fn large_puzzles_are_made_as_before() {
    let drawn = [31, 38, 45, 50, 94, 103, 9999].map(|number| {
        let Puzzle { game, goal } = engine(1).compose(number).unwrap();
        format!("{number}: {goal:?}\n{}", printout::grid(&game))
    });
    insta::assert_snapshot!(drawn.join("\n\n"));
}

#[test]
fn every_first_move_of_a_short_large_puzzle_is_judged_as_the_plain_prover_does() {
    for (number, count) in [(32, 2), (38, 3)] {
        let game = engine(1).compose(number).unwrap().game;
        for cell in game.legal_moves() {
            let judgement = engine(1).judge(&after(&game, cell), Goal::WinIn(count - 1));
            assert!(!matches!(judgement, Judgement::Unproved(_)), "{cell:?}");
            let is_sound = matches!(judgement, Judgement::Sound(_));
            assert_eq!(is_sound, wins(&game, cell, count, false), "{cell:?}");
        }
    }
}
