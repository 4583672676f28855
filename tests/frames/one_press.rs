//! One press of Enter or Space, or one click, does one thing.

use super::card::{ending, solve};
use super::harness::{Window, launch, open};
use super::list::with_games;
use super::saved::Machine;

/// Every screen and dialog on which Enter does something, each reached by another key.
const SCREENS: &[fn() -> Window] = &[
    || open(""),
    || open("").press("1425↑→"),
    || open("--wins 1").press("1425↑→"),
    || open("--vs easy").press("←"),
    || open("").press("14253"),
    || open("--wins 1").press("14253").settle(),
    || open("").press("14253←"),
    || open("").press("5219743←←←t74"),
    || open("").press("?"),
    || open("").press("m"),
    || open("").press("m←"),
    || open("").press("5m→"),
    || open("").press("5n"),
    || launch(["--puzzle", "1"]).press("↓←"),
    || launch(["--puzzle", "1"]).press("7"),
    || launch(["--puzzle", "7"]).press("1").think(),
    || solve(launch(["--puzzle", "30"]), 3),
    || ending(""),
];

/// Strikes `key`, then again after each of the `gaps`, and returns what shows in the end.
fn strike(window: Window, key: &str, gaps: &[u64]) -> String {
    let again = |window: Window, &gap| window.deliver().wait(gap).press(key);
    gaps.iter()
        .fold(window.wait(2000).press(key), again)
        .settle()
        .think()
        .picture()
}

fn bounces_and_holds() -> Vec<Vec<u64>> {
    let held = |delay, rate| [vec![delay], vec![rate; 25]].concat();
    let bounces = [vec![0], vec![30], vec![150], vec![199], vec![150, 150, 150]];
    let holds = [held(250, 30), held(500, 85), held(660, 40), held(1000, 100)];
    [bounces.as_slice(), &holds].concat()
}

#[test]
fn a_bouncing_or_held_key_does_what_a_single_press_does() {
    for (screen, key) in SCREENS
        .iter()
        .flat_map(|screen| [(screen, "⏎"), (screen, " ")])
    {
        let once = strike(screen(), key, &[]);
        if key == "⏎" {
            assert_ne!(once, strike(screen(), "", &[]), "Enter does nothing");
        }
        for gaps in bounces_and_holds() {
            assert_eq!(strike(screen(), key, &gaps), once, "{key:?} after {gaps:?}");
        }
    }
}

#[test]
fn a_held_key_neither_plays_in_the_game_that_it_continues_nor_deletes_two() {
    for gaps in bounces_and_holds() {
        let machine = Machine::new();
        for keys in ["5u", "1u", "2u"] {
            machine.launch("").press(keys);
        }
        assert!(strike(machine.launch("").press("c⌦"), "⏎", &gaps).contains("Del delete"));
        assert_eq!(machine.games().len(), 2);
        assert!(!strike(machine.launch("").press("c"), "⏎", &gaps).contains("played"));
    }
}

/// Presses each key of `script` a `gap` after the one before.
fn at_a_pace(window: Window, gap: u64, script: &str) -> Window {
    let keys = script.chars().map(String::from);
    keys.fold(window, |window, key| window.wait(gap).press(&key))
}

#[test]
fn at_any_steady_pace_every_mark_of_a_match_lands_where_it_was_meant() {
    // The starter takes the centre and wins, and the last key starts the next round.
    let round = "⏎↑⏎←⏎↓⏎↓→→⏎";
    for gap in [250, 300, 450, 700, 1100, 1500, 3000] {
        for key in ["⏎", " "] {
            let mut window = open("--wins 3");
            for wins in [[1, 0], [1, 1], [2, 1], [2, 2], [3, 2]] {
                window = at_a_pace(window, gap, &round.replace('⏎', key));
                let score = window.app.session().series().score();
                assert_eq!((window.moves(), score.wins), (vec![5, 2, 1, 4, 9], wins));
                window = at_a_pace(window, gap, key);
            }
        }
    }
}

fn next_round() -> Window {
    open("").press("14253").wait(2000).press("⏎")
}

#[test]
fn a_second_press_counts_once_even_if_it_bounces() {
    for gaps in [&[250][..], &[450], &[300, 30], &[300, 110], &[300, 190]] {
        let window = gaps
            .iter()
            .fold(next_round(), |it, &gap| it.wait(gap).press("⏎"));
        assert_eq!(window.settle().expect_no("taken").moves(), [5], "{gaps:?}");
    }
    assert_eq!(next_round().wait(800).press("⏎←⏎").moves(), [5, 4]);
}

#[test]
fn keys_that_waited_out_a_stall_count_as_they_would_have_in_time() {
    // No alarm rings between these presses, as the event loop finds each one already waiting.
    let window = at_a_pace(open("--wins 1").press("1425↑→"), 300, "⏎⏎⏎⏎").settle();
    assert_eq!(window.expect("Player 2 played").moves(), [5]);
}

#[test]
fn a_press_counts_at_once_after_a_pause_or_another_key() {
    assert_eq!(next_round().wait(1500).press("⏎").moves(), [5]);
    assert_eq!(next_round().press("←⏎").moves(), [4]);
    assert_eq!(next_round().press(" ").moves(), [5]);
}

#[test]
fn no_enter_or_space_dismisses_a_result_that_is_too_new_to_have_been_seen() {
    let results: [fn() -> Window; 6] = [
        || open("").press("14253"),
        || open("--wins 1").press("14253").wait(900),
        || {
            open("--vs hard")
                .press("2")
                .think()
                .press("8")
                .think()
                .press("6")
                .deliver()
                .wait(400)
        },
        || open("").press("5219743←←←t743"),
        || launch(["--puzzle", "1"]).press("7"),
        || launch(["--puzzle", "7"]).press("1").deliver().wait(400),
    ];
    for (result, key) in results.iter().flat_map(|it| [(it, "⏎"), (it, " ")]) {
        let phase = result().app.phase();
        assert!(!phase.takes_moves(), "{phase:?}");
        assert_eq!(result().wait(200).press(key).settle().app.phase(), phase);
        assert_ne!(result().wait(250).press(key).settle().app.phase(), phase);
    }
}

#[test]
fn a_bouncing_or_held_enter_does_not_skip_the_second_name() {
    for gaps in bounces_and_holds() {
        assert!(strike(open("").press("m↓↓↓↓Ada"), "⏎", &gaps).contains("Enter apply"));
    }
}

#[test]
fn an_answer_that_waited_for_a_dialog_shows_once_a_held_back_enter_closes_it() {
    let form = open("").press("im↓↓↓↓Ada").deliver().press("⏎");
    form.wait(300).press("⏎").settle().expect("Hint: cell");
}

#[test]
fn spaces_in_a_name_are_only_typing() {
    open("")
        .press("m↓↓↓↓A  b")
        .expect("Name X A b_")
        .press("⌫⌫c")
        .expect("A c_");
}

#[test]
fn a_double_click_does_not_play_in_the_round_that_it_starts() {
    let started = || open("").press("14253").wait(2000).click(39, 12);
    assert_eq!(started().wait(200).click(39, 12).moves(), []);
    assert_eq!(started().wait(800).click(39, 12).moves(), [5]);
}

#[test]
fn a_double_click_counts_once_however_the_hand_drifts() {
    let drifts = (-2..=2).flat_map(|right| (-1..=1).map(move |down| (right, down)));
    for ((right, down), target) in drifts.flat_map(|it| [(it, "Del delete"), (it, "Ada 3,")]) {
        let machine = with_games(4);
        let list = || machine.launch("").press("c");
        let (x, y) = list().place_of(target);
        let once = list().click(x + 2, y).text();
        let (drifted_x, drifted_y) = (
            (x + 2).saturating_add_signed(right),
            y.saturating_add_signed(down),
        );
        let twice = list().click(x + 2, y).wait(200).click(drifted_x, drifted_y);
        assert_eq!((twice.text(), machine.games().len()), (once, 4));
    }
}

#[test]
fn clicks_on_two_cells_both_count_and_steady_clicks_are_not_dropped_for_ever() {
    assert_eq!(open("").click(39, 12).click(53, 12).moves(), [5, 6]);
    let started = open("").press("14253").wait(2000).click(39, 12);
    let again = |window: Window| window.wait(300).click(39, 12);
    assert_eq!(again(again(started)).moves(), [5]);
}
