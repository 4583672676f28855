//! On a large board, the analysis and the hint take in what the review has proved.

use morpion::engine::Verdict;
use morpion::game::Cell;

use super::harness::{Window, assert_frame, open};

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
