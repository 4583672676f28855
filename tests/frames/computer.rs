//! Playing against the computer.

use super::harness::{Window, assert_frame, open};
use morpion::tui::app::Effect;

#[test]
fn your_mark_shows_at_once_and_the_reply_is_pointed_out() {
    let thinking = open("--vs hard").press("1");
    assert_frame!("computer_thinking", thinking);
    let replied = thinking.think();
    assert_frame!("computer_replied", replied);
    assert_frame!(
        "computer_replied_small",
        replied.resize(30, 12).without_colour()
    );
}

#[test]
fn keys_stay_live_but_cannot_play_for_it() {
    let window = open("--vs hard")
        .press("1→⏎9")
        .expect("the computer is thinking");
    assert_eq!(window.moves(), [1]);
    assert_eq!(window.think().press("⏎").moves(), [1, 5, 2]);
}

#[test]
fn a_stale_answer_is_never_played() {
    // The last script comes back to the very same position.
    for (script, moves) in [("u", &[][..]), ("u9", &[9]), ("n⏎", &[]), ("ur", &[1])] {
        let asked = open("--vs hard").press("1");
        let answer = asked.answers().remove(0);
        let mut window = asked.press(script).wait(1000);
        assert_eq!(window.app.receive(answer), Effect::Nothing);
        assert_eq!(window.moves(), moves);
    }
}

#[test]
fn undo_goes_back_to_your_own_turn_and_redo_returns() {
    let window = open("--vs hard")
        .press("1")
        .think()
        .press("2")
        .think()
        .press("u");
    assert_eq!(window.moves(), [1, 5]);
    assert_eq!(window.press("r").moves(), [1, 5, 2, 3]);
    assert_eq!(
        open("--vs hard --first 2")
            .think()
            .press("u")
            .expect("no move to undo")
            .moves()
            .len(),
        1
    );
}

#[test]
fn a_seed_repeats_a_game_whatever_advice_is_asked() {
    let play = |seed: u32, advice: &str| {
        let turn = |window: Window, key| window.press(advice).think().press(key).think();
        ["1", "6", "8"]
            .into_iter()
            .fold(open(&format!("--vs easy --seed {seed}")), turn)
            .moves()
    };
    assert!((0..10).all(|seed| play(seed, "") == play(seed, "ia")));
    assert!((0..10).any(|seed| play(seed, "") != play(0, "")));
}

#[test]
fn your_mark_shows_for_a_beat_before_the_reply() {
    let window = open("--vs hard").wait(5000).press("1").deliver().wait(399);
    assert_eq!(window.moves(), [1]);
    assert_eq!(window.wait(1).moves(), [1, 5]);
}

#[test]
fn nothing_moves_behind_a_question() {
    let asking = || {
        open("--vs hard --moves 1,1;2,2;1,2;1,3")
            .press("9n")
            .deliver()
            .wait(5000)
    };
    assert_eq!(asking().moves(), [1, 5, 2, 3, 9]);
    asking().press("⎋").expect("The computer wins.");
    assert_eq!(asking().tap_enter().expect("(hard) 0").moves(), []);
}
