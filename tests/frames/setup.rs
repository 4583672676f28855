//! The set-up dialog.

use crossterm::event::{Event, KeyModifiers};

use super::harness::{QUIT, assert_frame, open};
use super::saved::Machine;
use morpion::tui::app::Effect;

#[test]
fn its_looks() {
    assert_frame!("setup", open("").press("m→"));
    let fullest = open("--vs hard --lang fr --names Wolfeschlegelsteinha --wins 12");
    assert_frame!("setup_small", fullest.resize(30, 12).press("m"));
}

#[test]
fn a_name_a_language_or_a_longer_match_keeps_the_round() {
    let window = open("").press("51m↓↓→→→↓↓Quentin↓↓→⏎");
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
    let asking = || open("").press("5m→⏎").expect("Abandon this round?");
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
            .tap_enter()
            .expect("X Player 1 0 Draws 0 O Computer (easy) 0")
            .moves(),
        []
    );
    open("").press("14253n5m↓↓→⏎").expect("Start a new match?");
}

#[test]
fn with_no_round_under_way_it_applies_at_once() {
    open("")
        .press("m→→→⏎1")
        .think()
        .expect("The computer plays cell 5.");
}

#[test]
fn a_name_takes_only_what_a_name_may_hold() {
    let mut window = open("").press("m↓↓↓↓");
    assert_eq!(window.press_with(KeyModifiers::NONE, 'q'), Effect::Draw);
    assert_eq!(window.press_with(KeyModifiers::CONTROL, 'c'), QUIT);
    window.app.handle(&Event::Paste("a,\x1b\nb".into()));
    let window = window.press("x⌫").press(&"c".repeat(30)).press("↓⏎");
    window.expect(&format!("X qab{}'s turn", "c".repeat(17)));
}

#[test]
fn backspace_removes_a_whole_character_as_a_person_sees_it() {
    for character in ["🇫🇷", "e\u{301}", "👩\u{200d}🚀", "ｶﾞ"] {
        open("")
            .press(&format!("m↓↓↓↓A{character}⌫"))
            .expect("Name X A_");
    }
}

#[test]
fn no_name_makes_a_save_too_large_to_load() {
    let machine = super::saved::Machine::new();
    machine
        .launch("")
        .press("m↓↓↓↓e")
        .press(&"\u{301}".repeat(40_000))
        .press("↓⏎");
    assert!(machine.games()[0].settings().has_names());
}

#[test]
fn enter_goes_from_the_first_name_to_a_friend_who_has_none() {
    let first = open("").press("m↓↓↓↓").expect("Enter apply").press("Ada");
    let second = first
        .expect("Enter Name O")
        .press("⏎")
        .expect("Enter apply");
    let board = second.press("Lucie⏎").expect("X Ada 0 Draws 0 O Lucie 0");
    assert_eq!(board.moves(), []);

    open("").press("m↓↓↓↓Ada⏎").tap_enter().expect("Ada's turn");
    open("--vs easy").press("m↓↓↓↓Ada⏎").expect("Ada's turn");
}

#[test]
fn between_friends_enter_goes_on_from_any_change_to_the_first_name() {
    let form = |keys| open("--names Ada,Bob").press("m↓↓↓↓").press(keys);
    for (keys, first) in [("⌫⌫⌫Eve", "Eve"), ("⌫a", "Ada"), ("⌫⌫⌫", "Player 1")] {
        let second = form(keys).expect("Enter Name O").press("⏎");
        second
            .press("⌫⌫⌫Tom⏎")
            .expect(&format!("X {first} 0 Draws 0 O Tom 0"));
    }
    form("←→")
        .expect("Enter apply")
        .press("⏎")
        .expect("Ada's turn");
}

#[test]
fn a_friends_name_is_not_given_to_the_computer() {
    open("--names Ada,Bob").press("m→⏎").expect("O Computer");
    open("--names Ada,Bob").press("m→←⏎").expect("O Bob");
}

#[test]
fn any_change_that_drops_a_score_names_it_and_asks() {
    let asking = |keys| {
        open("--wins 5 --score 4,3,2")
            .press(keys)
            .expect("stays saved:")
            .expect("4 to 3, with 2 draws.")
    };
    assert_frame!("question_score", asking("m↓→⏎"));
    asking("m→⏎").press("⎋⎋").expect("4/5");
    asking("m↓↓←⏎").tap_enter().expect("Player 1 0/4");
    asking("5m↓→⏎");
    open("--wins 1").press("14253m↓↓↓→⏎").expect("1 to 0.");
}

#[test]
fn another_board_after_one_move_ends_a_match_at_0_to_0_and_else_only_the_round() {
    let machine = Machine::new();
    let asking = machine.launch("--wins 3").press("5m↓→⏎");
    let asking = asking.expect("Start a new match? This one stays saved: 0 to 0.");
    assert_eq!(asking.press("y").moves(), []);
    assert_eq!(machine.games()[1].round.game().moves().len(), 1);

    open("").press("5m↓→⏎").expect("Abandon this round?");
    assert!(open("--wins 3").press("m↓→⏎").app.dialog.is_none());
}

#[test]
fn who_starts_is_chosen_without_touching_the_score() {
    let between_rounds = || open("").press("14253m↓↓↓").expect("‹ O ›");
    between_rounds()
        .press("←⏎")
        .expect("Player 1 starts.")
        .expect("Player 1 1");
    between_rounds()
        .press("→⏎")
        .expect("won the toss")
        .expect("Player 1 1");
    let asking = open("")
        .press("5m↓↓↓→⏎")
        .expect("It will count for nobody.");
    assert_eq!(asking.tap_enter().expect("Player 2 starts.").moves(), []);
}

#[test]
fn a_board_that_does_not_fit_is_flagged_and_can_be_left() {
    let window = open("").resize(120, 16).press("m↓").expect_no("Needs");
    let window = window.press("←").expect("Needs a window of 48x21.");
    let window = window
        .press("⏎")
        .expect("Window too small.")
        .expect("m set-up");
    assert_eq!(window.press("m↓→⏎5").moves(), [5]);
}

#[test]
fn clicks_and_shift_tab_work() {
    open("").press("m⇤").expect("‹ English ›");
    let window = open("").press("m").click_on("Match").expect("‹ no limit ›");
    let window = window.click_on("›").click_on("›").click_on("‹");
    window.click_on("apply").expect("Player 1 0/1");
    open("").press("m→").click_on("Esc").expect("O Player 2");
    assert_eq!(open("").press("5n").click_on("yes").moves(), []);
}

#[test]
fn ctrl_h_erases_and_a_line_feed_applies() {
    let mut window = open("").press("m↓↓↓↓Adam");
    window.press_with(KeyModifiers::CONTROL, 'h');
    window = window.press("↓");
    window.press_with(KeyModifiers::CONTROL, 'j');
    window.expect("Ada's turn");
}
