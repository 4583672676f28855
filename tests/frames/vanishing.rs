//! Three marks each.

use super::harness::{assert_frame, open};

#[test]
fn the_oldest_marks_look_about_to_go() {
    assert_frame!("vanishing", open("--vanish").press("142597"));
    assert_frame!(
        "vanishing_small",
        open("--vanish --ascii")
            .resize(30, 12)
            .without_colour()
            .press("142597")
    );
}

#[test]
fn the_status_line_says_why_a_mark_fades_and_that_it_is_still_there() {
    let window = open("--vanish")
        .press("1425")
        .expect_no("faded")
        .press("9")
        .expect("the faded one vanishes");
    let window = window.press("1").expect("still there for this move");
    window
        .press("2")
        .expect("already taken")
        .expect_no("still there")
        .press("73")
        .expect_no("faded");
    open("--vanish --lang fr")
        .resize(30, 12)
        .press("14259")
        .expect("celle qui pâlit");
}

#[test]
fn the_last_ten_moves_are_counted_down() {
    let window = open("--vanish")
        .press(&"12346789".repeat(6))
        .press("1")
        .expect_no("left");
    let window = window
        .press("2")
        .expect("10 moves left")
        .press("346789123")
        .expect("Last move");
    window
        .press("4")
        .expect("No line in 60 moves.")
        .expect("Draws 1");
}

#[test]
fn the_set_up_offers_it_and_the_help_explains_it() {
    open("").press("?").expect_no("vanishes");
    open("")
        .press("m↓→⏎")
        .expect("three marks each")
        .press("?")
        .expect("their oldest vanishes");
}

#[test]
fn undo_against_the_computer_finds_your_turn_though_cells_change_hands() {
    let window = open("--vanish --vs easy --moves a1b1c1a2c2a3b3c3a1b1");
    assert_eq!(window.press("uuu").moves(), [1, 2, 3, 4]);
}
