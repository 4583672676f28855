//! Hints and the analysis, during a round.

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
fn a_hint_marks_what_it_is_about_and_drops_a_verdict_that_adds_nothing() {
    assert_frame!("hint_fork", open("").press("5219i").think());
    open("")
        .press("1425i")
        .think()
        .expect("Hint: cell 3. It wins.")
        .expect_no("Best play");
    open("--board 9")
        .press("⏎i")
        .think()
        .expect("Hint: row")
        .expect_no("unknown");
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
        window.press("a").expect("win in 3").app.session.ticket(),
        None
    );
}

#[test]
fn a_late_hint_leaves_a_cursor_that_has_moved() {
    let window = open("").press("152i←").think().expect("Hint");
    assert_eq!(window.press("↓⏎").moves(), [1, 5, 2, 4]);
}
