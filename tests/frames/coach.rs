//! Hints, the analysis, and the review of a lost round.

use super::harness::{assert_frame, open};

#[test]
fn a_hint_moves_the_cursor_for_enter_to_play() {
    let window = open("").press("152i").think();
    assert_frame!("hint", window);
    assert_eq!(window.press("⏎").moves(), [1, 5, 2, 3]);
}

#[test]
fn a_hint_shows_whole_in_the_smallest_window() {
    assert_frame!(
        "hint_small",
        open("--lang fr").resize(30, 12).press("5219i").think()
    );
}

#[test]
fn the_analysis_fills_the_free_cells() {
    assert_frame!("analysis", open("").press("521a").think());
    let small = open("")
        .resize(30, 12)
        .without_colour()
        .press("52a→")
        .think();
    assert_frame!("analysis_small", small);
    small.press("a").expect("[ 3 ]");
}

#[test]
fn the_review_names_the_losing_move_and_one_key_goes_back() {
    let window = open("").press("5219743a").think();
    assert_frame!("review", window);
    let window = window
        .press("t")
        .think()
        .expect("Player 2's turn")
        .expect("loss in 3");
    assert_eq!(window.moves(), [5]);
}

#[test]
fn trying_again_shows_the_review_first() {
    let window = open("--lang fr").resize(30, 12).press("5219743t").think();
    assert_frame!("review_small", window);
    open("").press("5t").expect("no losing move");
}

#[test]
fn advice_that_arrives_while_it_is_switched_off_is_not_lost() {
    // In a burst of keys the worker never sees the gap, and so does not start again.
    let asked = open("").press("52a");
    let answers = asked.answers();
    let mut window = asked.press("a");
    for answer in answers {
        window.app.receive(answer);
    }
    assert!(!window.shows("win in 3"));
    assert_eq!(
        window.press("a").expect("win in 3").app.series.ticket(),
        None
    );
}

#[test]
fn a_late_hint_leaves_a_cursor_that_has_moved() {
    let window = open("").press("152i←").think().expect("Hint");
    assert_eq!(window.press("↓⏎").moves(), [1, 5, 2, 4]);
}
