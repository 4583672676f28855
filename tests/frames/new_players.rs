//! New names in the set-up never cost the last pair their match.

use morpion::play::Activity;
use morpion::text::{self, Lang};

use super::harness::{Window, assert_frame, launch, open};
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
    let swapping = open("--names Ada,Bob --score 1,0,0").press(&renaming("Bob", "Ada"));
    assert_frame!("question_sides", swapping.press("⏎"));
}

#[test]
fn the_other_key_follows_no_word_and_never_pushes_yes_or_no_off_the_edge() {
    for (lang, keep, yes_and_no, room) in [
        ("en", "= keep", "Enter yes   Esc no", 31),
        ("fr", "= garder", "Entrée oui   Échap non", 37),
    ] {
        for width in 30..=41 {
            let window = open(&format!("--names Zoe,Max --score 1,0,0 --lang {lang}"));
            let frame = window.resize(width, 12).press(ANA_AND_BEN).text();
            let edge = frame.split(['╰', '╯']).nth(1).unwrap();
            let first = if width < room { "" } else { keep };
            let buttons = format!("{first}   {yes_and_no}");
            assert_eq!(edge.trim_matches(['─', ' ']), buttons.trim());
        }
    }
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
        asking.press(&letter.to_string()).expect_no("X Ana 1");
    }
}

#[test]
fn one_name_is_enough_and_one_question_whatever_else_changes() {
    for (keys, can_keep, new) in [
        ("m↑↑⌫⌫⌫Ben⏎", true, "Zoe 0, Ben 0"),
        ("m↑↑⌫⌫⌫⏎", true, "Zoe (0), Player 2 (0)"),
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
    let retyped = open("--names Ada,Zoé").press("5m↑↑⌫e\u{301}⏎");
    assert_eq!(retyped.expect_no(QUESTION).moves(), [5]);
}

/// The keys that put `x` and `o` in place of names of up to four letters, and leave the form open.
fn renaming(x: &str, o: &str) -> String {
    format!("m↓↓↓↓⌫⌫⌫⌫{x}↓⌫⌫⌫⌫{o}")
}

#[test]
fn a_swap_of_sides_changes_nothing_but_the_marks() {
    // At the start of a round, in the middle of one, at a result, and at the end of the match.
    for (keys, first, score, moves) in [
        ("14253n", 1, "0,1,0", ""),
        ("14253n5", 1, "0,1,0", "2,2"),
        ("14253", 2, "0,0,0", "1,1 2,1 1,2 2,2 1,3"),
        ("14253n519273", 1, "0,1,0", "2,2 1,1 3,3 1,2 3,1 1,3"),
    ] {
        for rules in ["", "--vanish"] {
            let machine = Machine::new();
            let window = machine.launch(&format!("--names Zoe,Max --wins 2 --first 1 {rules}"));
            let asking = window.press(keys).press(&renaming("Max", "Zoe")).press("⏎");
            let swapped = asking.expect(QUESTION).press("=").settle();

            let moves = moves.replace(' ', ";");
            let game = format!("--first {first} --score {score} --moves={moves} {rules}");
            let expected = Machine::new().launch(&format!("--names Max,Zoe --wins 2 {game}"));
            let expected = expected.settle().text();
            assert_eq!(swapped.text(), expected);
            assert_eq!(machine.launch("--continue").settle().text(), expected);
            assert_eq!(machine.games().len(), 1);
        }
    }
}

#[test]
fn one_name_that_crosses_is_enough_and_one_on_both_sides_crosses_nothing() {
    for (x, o, score) in [
        ("Max", "Ben", "Max 0, Ben 1"),
        ("Ana", "Zoe", "Ana 0, Zoe 1"),
        ("", "Zoe", "Player 1 (0), Zoe (1)"),
        ("max", "ZOÉ", "max 0, ZOÉ 1"),
        ("Zoé", "Maxime", "Zoé 1, Maxime 0"),
        ("Max", "Max", "Max 1, Max 0"),
        ("Zoe", "Zoe", "Zoe 1, Zoe 0"),
    ] {
        let machine = Machine::new();
        let asking = zoe_and_max(&machine).press(&renaming(x, o)).press("⏎");
        let guess = match score {
            _ if score.trim_end_matches(')').ends_with('1') => "Changing sides?",
            _ => "Only fixing a name?",
        };
        let asking = asking.expect(&format!("{guess} Press = to go on with"));
        let asking = if x == o { asking } else { asking.expect(score) };
        asking.press("=");
        assert_eq!(scores(&machine), [score]);
    }
    for (arguments, x, o, score) in [
        ("--names Zoe,Zoe", "Ana", "Zoe", "X Ana 1"),
        ("--names Zoe,Zoé", "Zoé", "Zoe", "X Zoé 0"),
        ("--names Ines,Noel", "Noël", "Inès", "X Noël 0"),
        ("--names Ines,Noel", "Noe\u{308}l", "Eve", "O Eve 1"),
        ("--names Thảo,İpek", "ipek", "Thao", "O Thao 1"),
        ("--names Zoé,Zoe", "Eve", "Zoe\u{301}", "X Eve 0"),
        ("--names Zoe,Hal --vs easy", "Hal", "Zoe", "X Hal 1"),
    ] {
        let window = open(&format!("{arguments} --score 1,0,0"));
        window.press(&renaming(x, o)).press("⏎=").expect(score);
    }
}

#[test]
fn the_starter_follows_its_person_unless_it_is_chosen() {
    let swapping = |keys| {
        let window = open("--names Zoe,Max").press(keys);
        window.press(&renaming("Max", "Zoe"))
    };
    swapping("")
        .expect("Starts O")
        .press("⏎")
        .expect("Zoe starts.");
    swapping("14253").press("⏎=n").expect("Max starts.");
    swapping("14253").press("⏎y").expect("Max starts.");
    swapping("").press("↑↑←⏎").expect("Max starts.");
    let chosen_first = open("--names Zoe,Max").press("5m↓↓↓→↓⌫⌫⌫Max↓⌫⌫⌫Zoe");
    let window = chosen_first.expect("Starts O").press("⏎=");
    assert_eq!(window.expect("Max's turn").moves(), [5]);

    let tossed = Machine::new().launch("--names Zoe,Max");
    let toss = tossed.narrate(|it| it.recap()).unwrap();
    tossed
        .press(&renaming("Max", "Zoe"))
        .press("⏎")
        .expect(&toss);
}

#[test]
fn the_coach_and_redo_follow_a_swap_of_sides() {
    let swapped = |keys| {
        let window = open("--names Zoe,Max").press(keys).think();
        window.press(&renaming("Max", "Zoe")).press("⏎=")
    };
    swapped("14253uu").press("rr").expect("Zoe wins");
    for (keys, after) in [("52a", ""), ("52i", "i"), ("14253a←⎋", "←")] {
        let expected = launch("--names Max,Zoe --first 2".split(' '));
        let expected = expected.press(keys).think().press(after).think();
        let window = swapped(keys).press(after).think();
        assert_eq!(window.text(), expected.text());
    }
}

#[test]
fn redo_never_plays_one_pairs_moves_for_another() {
    let machine = Machine::new();
    let undone = machine.launch("--names Zoe,Max --first 1").press("14253");
    let asking = undone.press("uuuuu").press(ANA_AND_BEN).expect(QUESTION);
    assert_eq!(asking.press("yrrrrr").moves(), []);
    assert_eq!(scores(&machine), ["Ana 0, Ben 0", "Zoe 0, Max 0"]);

    let mending = open("--names Zoe,Max").press("14253uuuuu");
    let mended = mending.press(&renaming("Zoé", "Max")).press("⏎=");
    mended.press("rrrrr").expect("Zoé wins");
}

#[test]
fn the_other_key_is_not_offered_where_it_would_lose_undone_moves() {
    // With a new name for O: another board, opponent or starter.
    for keys in ["51uu", "14253n51uu"] {
        for change in ["m↓→↑↑↑⌫⏎", "m→⏎", "m↓↓↓←↓↓⌫⏎"] {
            let asking = open("--names Zoe,Max").press(keys).press(change);
            let asking = asking.expect(QUESTION).expect_no("=");
            assert_eq!(asking.press("=⎋⎋rr").moves(), [5, 1], "{keys} {change}");
        }
    }
    // A finished round is in the score, so another starter for the next one loses nothing.
    let at_a_result = open("--names Zoe,Max").press("14253m↓↓↓←↓↓⌫⏎=");
    at_a_result.expect("X Zoe 1").expect("Zoe starts.");
}

#[test]
fn an_edit_with_two_meanings_shows_its_result_before_it_is_accepted() {
    let twins = open("--names Ada,Bob --score 1,0,0").press(&renaming("Ada", "Ada"));
    let twins = twins.press("⏎").expect("Ada (X) 1, Ada (O) 0.");
    let asking = twins
        .press("=")
        .press(&renaming("Bob", "Ada"))
        .wait(800)
        .press("⏎");
    let asking = asking.expect("Only fixing a name?").expect("Bob 1, Ada 0.");
    asking.press("=").expect("X Bob 1 Draws 0 O Ada 0");
}
