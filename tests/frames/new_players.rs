//! New names in the set-up never cost the last pair their match.

use morpion::play::Activity;
use morpion::text::{self, Lang};

use super::harness::{Window, assert_frame, open};
use super::saved::Machine;

const QUESTION: &str = "Start a new match?";
const ANA_AND_BEN: &str = "m↓↓↓↓⌫⌫⌫Ana↓⌫⌫⌫Ben⏎";

/// Zoe leads by a round, and Max has opened the next.
fn zoe_and_max(machine: &Machine) -> Window {
    let window = machine.launch("--names Zoe,Max --wins 2 --first 1");
    window.press("14253n5")
}

/// The players and the score of each saved game, the latest first.
fn scores(machine: &Machine) -> Vec<String> {
    let glance = |series| text::glance(Lang::English.text(), &Activity::Rounds(series));
    let games = machine.games().into_iter().map(glance);
    games.map(|[score, _]| score).collect()
}

#[test]
fn the_question_shows_its_three_answers() {
    let asking =
        |lang| open(&format!("--names Zoe,Max --score 1,0,2 --lang {lang}")).press(ANA_AND_BEN);
    assert_frame!("question_players", asking("en"));
    assert_frame!("question_players_small", asking("fr").resize(30, 12));
}

#[test]
fn enter_starts_a_new_match_and_the_old_one_stays_finished_or_not() {
    for (keys, old) in [("", "Zoe 1, Max 0"), ("19273", "Zoe 2, Max 0")] {
        let machine = Machine::new();
        let asking = zoe_and_max(&machine).press(keys).press(ANA_AND_BEN);
        let window = asking.expect(QUESTION).tap_enter().press("");
        assert_eq!(window.expect("X Ana 0/2 Draws 0 O Ben 0/2").moves(), []);
        assert_eq!(scores(&machine), ["Ana 0, Ben 0", old]);
    }
}

#[test]
fn the_other_key_corrects_a_name_and_keeps_the_score_and_the_moves() {
    let answers: [fn(Window) -> Window; 2] =
        [|it| it.press("="), |it| it.click_on("= keep").press("")];
    for answer in answers {
        let machine = Machine::new();
        let window = answer(zoe_and_max(&machine).press("m↓↓→↓↓⌫é↓⏎"));
        assert_eq!(window.expect("X Zoé 1/3").moves(), [5]);
        assert_eq!(scores(&machine), ["Zoé 1, Max 0"]);
    }
}

#[test]
fn esc_changes_nothing_and_no_letter_keeps_the_score() {
    let machine = Machine::new();
    let form = zoe_and_max(&machine).press(ANA_AND_BEN).press("⎋");
    assert_eq!(
        form.expect("Name X Ana")
            .press("⎋")
            .expect("X Zoe 1/2")
            .moves(),
        [5]
    );
    assert_eq!(scores(&machine), ["Zoe 1, Max 0"]);

    for letter in 'a'..='z' {
        let asking = open("--names Zoe,Max --score 1,0,0").press(ANA_AND_BEN);
        asking.press(&letter.to_string()).expect_no("Ana 1");
    }
}

#[test]
fn one_name_is_enough_and_one_question_whatever_else_changes() {
    for (keys, can_keep, new) in [
        ("m↑↑⌫⌫⌫Ben⏎", true, "Zoe 0, Ben 0"),
        ("m↑↑⌫⌫⌫⏎", true, "Zoe 0, Player 2 0"),
        ("m↓↓→↓↓↓⌫⌫⌫Ben⏎", true, "Zoe 0, Ben 0"),
        ("m↓→↓↓↓↓⌫⌫⌫Ben⏎", false, "Zoe 0, Ben 0"),
        ("m↓↓↓←↓↓⌫⌫⌫Ben⏎", false, "Zoe 0, Ben 0"),
        ("m→⏎", false, "Zoe 0, Computer 0"),
    ] {
        let machine = Machine::new();
        let mut asking = zoe_and_max(&machine).press(keys).expect(QUESTION);
        assert_eq!(asking.shows("= keep"), can_keep, "{keys}");
        if !can_keep {
            asking = asking.press("=").expect(QUESTION);
        }
        assert!(asking.press("y").app.dialog.is_none(), "{keys}");
        assert_eq!(scores(&machine), [new, "Zoe 1, Max 0"], "{keys}");
    }
}

#[test]
fn a_move_alone_is_at_stake_too_even_from_a_puzzle() {
    for way_to_the_form in ["m", "m←⏎m→"] {
        let machine = Machine::new();
        let window = machine
            .launch("--names Zoe,Max")
            .press("5")
            .press(way_to_the_form);
        window.press("↑↑⌫⌫⌫Ben⏎").expect(QUESTION).press("y");
        assert_eq!(scores(&machine), ["Zoe 0, Ben 0", "Zoe 0, Max 0"]);
    }
}

#[test]
fn a_first_name_or_a_game_with_nothing_in_it_asks_nothing() {
    open("")
        .press("14253")
        .press(ANA_AND_BEN)
        .expect("X Ana 1 Draws 0 O Ben 0");
    open("--vs easy --names Zoe --score 1,2,0")
        .press("m↑↑Hal⏎")
        .expect("Hal (easy) 2");
    open("--names Zoe,Max")
        .press(ANA_AND_BEN)
        .expect("Ana's turn");
}
