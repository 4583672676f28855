//! On a large board, the analysis and the hint take in what the review has proved.

use morpion::engine::Verdict;
use morpion::game::Cell;
use morpion::play::Command;

use super::harness::{Window, assert_frame, launch, open};

/// X's seventh move, which only a review proves to lose, and O's winning reply.
const MISTAKE: Cell = Cell::new(3, 4);
const REPLY: Cell = Cell::new(4, 5);

/// A round that O has won, at its deciding mistake.
fn reviewed(options: &str) -> Window {
    let moves = "7,8;6,9;6,7;8,9;3,4;8,10;4,5;5,6;5,8;7,9;6,8;5,9;4,8;9,9";
    let round = open(&format!("--board 15 --moves {moves} {options}"));
    let window = round.press("a").think();
    let mistake = window.app.session().coming_mistake().unwrap();
    assert_eq!(mistake.played, MISTAKE);
    window
}

/// X's fourth move in [`lost_to_a_fork`]. Without the review's proof, the hint would advise it.
const TEMPTING: Cell = Cell::new(7, 8);

/// Another round that O has won, at its deciding mistake.
fn lost_to_a_fork(options: &str) -> Window {
    let moves = "8,8;7,9;9,8;7,8;7,7;9,9;8,7;8,9;10,9;7,6;10,8;12,8;10,7;10,6;9,7;6,7;11,7";
    let arguments = format!("--board 15 --first 2 --moves {moves} {options}");
    let window = launch(arguments.split_whitespace()).press("a").think();
    let mistake = window.app.session().coming_mistake().unwrap();
    assert_eq!(mistake.played, TEMPTING);
    window
}

/// Plays `moves`, each a row and a column from 1, for both sides.
fn play(mut window: Window, moves: &[(usize, usize)]) -> Window {
    for &(row, column) in moves {
        let command = Command::Play(Cell::new(row - 1, column - 1));
        window.app.keeper.obey(command).unwrap();
    }
    window
}

/// Asks for a hint, which the analysis must mark, and tells whether either advises [`TEMPTING`].
fn is_tempted(window: Window) -> bool {
    let window = window.press("i").think();
    assert_eq!(window.moves().len(), 7);
    let hinted = window.app.session().hint().unwrap().impact.cell;
    let marks = marks(&window);
    assert!(marks.contains(&(hinted, None)), "{hinted:?} in {marks:?}");
    marks.iter().any(|&(cell, _)| cell == TEMPTING)
}

fn marks(window: &Window) -> Vec<(Cell, Option<Verdict>)> {
    let analysis = window.app.session().coach().analysis().unwrap();
    analysis.marks.clone().into_iter().collect()
}

#[test]
fn a_practice_stars_the_better_try_and_not_the_move_that_lost() {
    for lang in ["en", "fr"] {
        let window = reviewed(&format!("--vs hard --lang {lang}"));
        let better = window.app.session().coming_mistake().unwrap().better[0];
        let marks = marks(&window.press("t").think());
        assert!(marks.contains(&(better, None)), "{marks:?}");
        assert!(marks.iter().all(|&(cell, _)| cell != MISTAKE), "{marks:?}");
    }
}

#[test]
fn the_winning_reply_is_shown_as_a_win_and_then_every_move_as_lost() {
    let window = reviewed("--vs hard").press("→").think();
    assert_eq!(marks(&window), [(REPLY, Some(Verdict::Win(None)))]);
    assert_frame!("winning_reply_15x15", window);
    window.press("→").think().expect("Every move loses for X.");
    let french = reviewed("--vs hard --lang fr").press("→").think();
    french.expect("O+ : O gagne.").expect_no("piste à explorer");
}

#[test]
fn a_practice_knows_a_position_of_the_round_however_it_gets_there() {
    // X plays the mistake first, and then the round's fifth move.
    let practice = reviewed("").press("←←t").expect("Practice");
    let window = practice.press("↓→⏎↓↓↓↓→→→→→⏎↑↑↑↑↑←←←←←←⏎").think();
    assert_eq!(marks(&window), [(REPLY, Some(Verdict::Win(None)))]);
    // One move off the round, the review's proof no longer applies.
    let elsewhere = marks(&window.press("u←⏎").think());
    assert!(elsewhere.iter().all(|&(cell, _)| cell != REPLY));
}

#[test]
fn a_hint_in_a_practice_agrees_with_the_review() {
    for (lang, o_wins) in [("en", "O wins."), ("fr", "O gagne.")] {
        let window = reviewed(&format!("--lang {lang}"));
        let better = window.app.session().coming_mistake().unwrap().better[0];
        let window = window.press("ti").think().expect_no(o_wins);
        assert_eq!(window.app.cursor.cell, better);
        let window = window.press("ri").think().expect(o_wins);
        assert_eq!(window.app.cursor.cell, REPLY);
    }
}

#[test]
fn the_last_move_of_a_draw_is_not_a_guess() {
    let moves = "b1a1c1a7d1g7e1d4d7f1c4e3c5d5c6c2e5b4d3c7e2b5a3f6b6a6f3g4g5d6a5g3b3f7d2g1\
                 e7e4g6f4e6b2f2b7f5a2a4g2c3";
    let round = open(&format!("--board 7 --analyse --moves {moves}"));
    let marks = marks(&round.press("←").think());
    assert_eq!(marks, [(Cell::new(2, 2), Some(Verdict::Draw))]);
}

#[test]
fn undo_keeps_what_the_review_has_proved() {
    for (lang, lost) in [
        ("en", "Player 1 had no way out after row 8, column 9."),
        (
            "fr",
            "Aucune issue pour le joueur 1 après ligne 8, colonne 9.",
        ),
    ] {
        let window = lost_to_a_fork(&format!("--vs hard --lang {lang}")).expect(lost);
        assert!(!is_tempted(window.press("uuuuu")));
    }
}

#[test]
fn a_second_review_keeps_the_proofs_of_the_first_and_follows_them() {
    let back_at_the_mistake = lost_to_a_fork("").press(&"u".repeat(10));
    let lost_again = [
        (1, 1),
        (8, 9),
        (8, 6),
        (10, 7),
        (9, 7),
        (11, 6),
        (12, 5),
        (7, 10),
    ];
    let window = play(back_at_the_mistake, &lost_again).press("a").think();
    let mistake = window.app.session().coming_mistake().unwrap();
    assert_eq!(mistake.played, Cell::new(0, 0));
    assert_ne!(mistake.better, [TEMPTING]);
    assert!(!is_tempted(window.press(&"u".repeat(8))));
}

#[test]
fn the_next_round_starts_with_no_proofs() {
    let same_opening = [(8, 8), (7, 9), (9, 8), (7, 8), (7, 7), (9, 9), (8, 7)];
    let next_round = lost_to_a_fork("--analyse").press("⎋n");
    assert!(is_tempted(play(next_round, &same_opening)));
}
