//! What the hot-seat game looks like.

use super::harness::{assert_frame, launch, open};

#[test]
fn opening() {
    assert_frame!("opening", launch([]));
}

#[test]
fn mid_round() {
    assert_frame!("mid_round", open("").press("⏎↑←⏎↓↓→→⏎←"));
}

#[test]
fn refusal() {
    assert_frame!("refusal", open("").press("⏎").tap_enter());
}

#[test]
fn each_kind_of_win() {
    assert_frame!("win_row", open("").press("41526").settle());
    assert_frame!("win_column", open("").press("132659").settle());
    assert_frame!("win_diagonal", open("").press("123456879").settle());
    assert_frame!("win_other_diagonal", open("").press("31527").settle());
    assert_frame!("win_two_lines", open("").press("253648791").settle());
}

#[test]
fn draw() {
    assert_frame!("draw", open("").press("123546879"));
}

#[test]
fn question_before_abandoning() {
    assert_frame!("question", open("").press("51n"));
}

#[test]
fn help() {
    assert_frame!("help", open("").press("?"));
    assert_frame!("help_french", open("--lang fr").press("?"));
    assert_frame!("help_small", open("").resize(30, 12).press("?↓↓↓↓↓↓"));
}

#[test]
fn french() {
    assert_frame!("french", open("--lang fr").press("5"));
    assert_frame!(
        "french_names",
        open("--lang fr --names 小明,Émilie").press("5")
    );
}

#[test]
fn no_colour() {
    assert_frame!("no_colour", open("").without_colour().press("51→"));
    assert_frame!(
        "no_colour_win",
        open("").without_colour().press("41526").settle()
    );
}

#[test]
fn ascii() {
    assert_frame!("ascii", open("--ascii").press("51→"));
    open("--ascii --names Begoña,Zoe\u{301}").expect("X Begona 0 Draws 0 O Zoe 0");
    open("--ascii --names Søren,Łucja").expect("X Søren 0 Draws 0 O Łucja 0");
}

#[test]
fn small_windows() {
    assert_frame!("small", open("").resize(30, 12).press("519←"));
    assert_frame!(
        "small_win",
        open("--lang fr").resize(30, 12).press("41526").settle()
    );
    assert_frame!("medium", open("").resize(50, 18).press("519←"));
    assert_frame!("too_small", open("").resize(29, 6));
}

#[test]
fn large_window() {
    assert_frame!("large", open("").resize(200, 50).press("51→"));
}
