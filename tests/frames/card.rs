//! The card that ends the lessons.

use morpion::text::{Phrase, puzzles};

use super::harness::{Window, assert_frame, launch};
use super::saved::Machine;

/// Plays the hinted cell `moves` times, which solves a puzzle of that length.
pub fn solve(window: Window, moves: usize) -> Window {
    (0..moves).fold(window, |window, _| {
        window.think().press("ii").think().press("⏎")
    })
}

/// The last lesson, just solved.
fn last_lesson(options: &str) -> Window {
    let arguments = ["--puzzle", "30"].into_iter();
    solve(launch(arguments.chain(options.split_whitespace())), 3)
}

pub fn ending(options: &str) -> Window {
    last_lesson(options).tap_enter()
}

#[test]
fn the_key_that_goes_on_from_30_opens_it_whenever_it_comes() {
    for (pause, key) in [250, 800, 950, 1100, 60_000]
        .into_iter()
        .flat_map(|it| [(it, "⏎"), (it, "n")])
    {
        let solved = last_lesson("").wait(pause).expect("Enter your card");
        let card = solved.press(key).settle().expect("How never to lose");
        card.tap_enter().think().expect("Puzzle 31:");
    }
    let in_french = last_lesson("--lang fr").resize(30, 12).settle();
    in_french.expect("Entrée voir ta carte");
    let clicked = last_lesson("").wait(1000).click(39, 12);
    clicked.expect("How never to lose");
    assert_frame!("card_en", ending("").settle());
    assert_frame!("card_fr", ending("--lang fr").settle());
    assert_frame!("card_small", ending("--lang fr").resize(30, 12).settle());
}

#[test]
fn it_shows_whole_with_both_its_keys_from_30x12_up() {
    for lang in ["--lang en", "--lang fr"] {
        let mut window = ending(lang).settle();
        let text = window.app.text();
        let phrases = [Phrase::CardTitle, Phrase::PlayHard, Phrase::GoOn];
        for (width, height) in (30..=70).flat_map(|width| [12, 13, 16].map(|it| (width, it))) {
            window = window.resize(width, height);
            for words in puzzles::card_rules(text)
                .into_iter()
                .chain(phrases.map(|it| text.phrase(it)))
            {
                window = window.expect(words);
            }
            let openings = [Phrase::CardOpening, Phrase::ShortCardOpening];
            assert!(openings.iter().any(|&it| window.shows(text.phrase(it))));
        }
    }
}

#[test]
fn its_offer_starts_a_round_against_hard_and_loses_no_match() {
    let machine = Machine::new();
    let beside_a_match = machine.launch("--names Ada,Bob --wins 5 --score 4,3,1 --moves 2,2");
    let card = solve(beside_a_match.press("m←⏎").press(&"n".repeat(29)), 3).tap_enter();
    let mut window = card
        .wait(1000)
        .click_on("play hard")
        .think()
        .expect("O Computer (hard) 0");
    while window.app.phase().takes_moves() {
        window = solve(window, 1).think();
    }
    let drawn = window.expect("Against hard, a draw is the prize.");
    drawn.press("c").click_on("Ada 4, Bob 3").expect("Ada 4/5");
    ending("").settle().press("p").expect("(hard)");
    launch(["--puzzle", "29"]).press("p").expect("Puzzle 29:");
}

#[test]
fn in_a_puzzle_the_help_has_it_too() {
    assert_frame!("help_in_a_puzzle", launch(["--puzzle", "3"]).press("?"));
    let french = launch(["--puzzle", "3", "--lang", "fr"]).press("?");
    french.expect("Comment ne jamais perdre").expect_no("suite");
    let large = launch(["--puzzle", "31"]).think().press("?");
    large
        .expect("Take any cell. These rules are for 3x3.")
        .expect("line up 5 marks");
    launch([]).press("?").expect_no("How never to lose");
}

#[test]
fn the_help_has_it_in_the_game_that_it_offers_even_on_another_day() {
    let machine = Machine::new();
    let playing = solve(machine.launch("--puzzle 30"), 3)
        .tap_enter()
        .press("p")
        .think()
        .press("1");
    for window in [playing, machine.launch("--continue --lang fr")] {
        let rules = puzzles::card_rules(window.app.text());
        let help = rules.into_iter().fold(window.press("?"), Window::expect);
        help.expect_no("↑↓ more").expect_no("↑↓ suite");
    }
    launch(["--vs", "hard", "--board", "4"])
        .press("?")
        .expect_no("How never to lose");
}
