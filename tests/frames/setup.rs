//! The set-up dialog.

use crossterm::event::{Event, KeyModifiers};

use super::harness::{QUIT, assert_frame, open};
use morpion::tui::app::Effect;

#[test]
fn its_looks() {
    assert_frame!("setup", open("").press("m→"));
    let fullest = open("--vs hard --lang fr --names Wolfeschlegelsteinha --wins 12");
    assert_frame!("setup_small", fullest.resize(30, 12).press("m"));
}

#[test]
fn a_name_a_language_or_a_longer_match_keeps_the_round() {
    let window = open("").press("51m↓↓→→→↓Quentin↓↓→⏎");
    assert_eq!(
        window
            .expect("C'est au tour de Quentin")
            .expect("0/3")
            .moves(),
        [5, 1]
    );
}

#[test]
fn a_change_that_ends_the_round_asks_first() {
    let asking = || open("").press("14253n5m→⏎").expect("Abandon this round?");
    assert_eq!(
        asking()
            .press("⎋")
            .expect("computer, easy")
            .press("⎋")
            .moves(),
        [5]
    );
    assert_eq!(
        asking()
            .press("⏎")
            .expect("X Player 1 0 Draws 0 O Computer 0")
            .moves(),
        []
    );
    open("").press("14253n5m↓↓→⏎").expect("Abandon this round?");
}

#[test]
fn with_no_round_under_way_it_applies_at_once() {
    open("")
        .press("m←⏎1")
        .think()
        .expect("The computer plays row 2, column 2.");
}

#[test]
fn a_name_takes_only_what_a_name_may_hold() {
    let mut window = open("").press("m↓↓↓");
    assert_eq!(window.press_with(KeyModifiers::NONE, 'q'), Effect::Draw);
    assert_eq!(window.press_with(KeyModifiers::CONTROL, 'c'), QUIT);
    window.app.handle(&Event::Paste("a,\x1b\nb".into()));
    let window = window.press("x⌫").press(&"c".repeat(30)).press("⏎");
    window.expect(&format!("X qab{}'s turn", "c".repeat(17)));
}

#[test]
fn a_friends_name_is_not_given_to_the_computer() {
    open("--names Ada,Bob").press("m→⏎").expect("O Computer");
    open("--names Ada,Bob").press("m→←⏎").expect("O Bob");
}
