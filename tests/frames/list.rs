//! The list of saved games: what its rows say, and its keys.

use super::harness::assert_frame;
use super::saved::{HOUR, Machine};

/// A machine with games whose scores count down from `count` to 1 in the list.
pub fn with_games(count: u32) -> Machine {
    let machine = Machine::new();
    for wins in 1..=count {
        machine
            .launch(&format!("--names Ada,Bob --score {wins},0,0 --first 1"))
            .press("5");
    }
    machine
}

#[test]
fn each_row_says_when_it_was_played() {
    for (seconds, english, french) in [
        (-HOUR, "just now", "à l'instant"),
        (5, "just now", "à l'instant"),
        (60, "1 minute ago", "il y a 1 minute"),
        (2 * HOUR, "2 hours ago", "il y a 2 heures"),
        (80 * HOUR, "3 days ago", "il y a 3 jours"),
        (70 * 24 * HOUR, "2 months ago", "il y a 2 mois"),
        (400 * 24 * HOUR, "1 year ago", "il y a 1 an"),
    ] {
        let machine = with_games(2);
        machine.move_the_clock(seconds);
        for (width, height) in [(80, 24), (30, 12)] {
            let list = |lang| machine.launch(lang).resize(width, height).press("c");
            list("--lang en").expect(&format!("1 move, {english}"));
            list("--lang fr").expect(&format!("1 coup, {french}"));
        }
    }
}

#[test]
fn home_end_and_the_page_keys_move_and_the_chosen_game_always_shows() {
    let machine = with_games(60);
    let list = || machine.launch("").press("c");
    for (keys, place) in [
        ("", 1),
        ("⇲", 60),
        ("⇲⇱", 1),
        ("⇟", 23),
        ("⇟⇟⇞↓", 24),
        ("⇞", 1),
        ("⇟⇟⇟⇟", 60),
    ] {
        let window = list().press(keys).expect(&format!("Continue {place}/60"));
        let row = format!("▸ Ada {}, Bob 0 3x3 1 move, just now", 61 - place);
        window
            .expect(&row)
            .resize(30, 12)
            .expect(&row.replace("3x3", "3x3,"));
    }
    list().press("⇲").click_on("Ada 7,").expect("X Ada 7");
}

#[test]
fn delete_removes_the_chosen_game_after_a_question() {
    let machine = with_games(3);
    let asking = machine.launch("").press("c↓⌦");
    assert_frame!("delete", asking);
    let spared = asking.press("⎋").expect("▸ Ada 2,");
    assert_eq!(machine.games().len(), 3);

    let list = spared.press("⌦⌦⌦y").expect("▸ Ada 1,").expect_no("Ada 2,");
    assert_eq!(machine.games().len(), 2);
    let board = list.press("⇱⌫y⎋").expect("c continues Ada 1, Bob 0.");
    board
        .press("5c")
        .click_on("delete")
        .press("y")
        .expect("turn");
    assert_eq!(machine.games().len(), 1);
}

#[test]
fn a_second_c_lists_the_only_game_and_deleting_it_leaves_a_fresh_board() {
    for (arguments, keys) in [("--names Ada,Bob --wins 3", "5"), ("--puzzle 4", "n")] {
        for before in ["c", "c1u"] {
            let machine = Machine::new();
            machine.launch(arguments).press(keys);
            let listed = machine.launch("").press(before).press("c").expect("▸");
            let fresh = listed
                .press("⌦y")
                .expect("X Player 1 0 Draws 0 O Player 2 0");
            assert_eq!((fresh.moves(), fresh.quit()), (vec![], vec![]));
            machine.launch("").press("c").expect("no other saved game");
        }
    }
    let machine = with_games(1);
    assert_eq!(machine.launch("").press("cc⏎1").moves(), [5, 1]);
    assert_eq!(machine.games().len(), 1);
}

#[test]
fn the_game_that_waits_beside_a_puzzle_stays_deleted() {
    let machine = with_games(1);
    let puzzle = machine.launch("--continue").press("1m←⏎").press("c⌦y");
    puzzle
        .expect("Puzzle 1:")
        .press("m→⏎")
        .expect_no("Ada")
        .quit();
    assert_eq!(machine.games().len(), 0);
}

#[test]
fn the_question_fits_the_smallest_window() {
    let machine = with_games(1);
    let longest = "--names Wolfeschlegelsteinha,一二三四五六七八九十 --vanish --vs hard --wins 99";
    machine.launch(&format!("{longest} --first 1")).press("5");
    let asking = machine.launch("--lang fr").resize(30, 12).press("c⌦");
    asking
        .expect("Effacer cette partie ?")
        .expect("à l'instant")
        .expect("Entrée oui");
}

#[test]
fn deleting_the_row_of_the_puzzles_leaves_them_solved() {
    let place_14 = include_str!("../saved/version-2-puzzle.txt");
    let machine = with_games(1).with_file("game-old.txt", place_14);
    let asking = machine.launch("").press("c↓⌦").expect("stay solved");
    asking.press("y").expect_no("Puzzle");
    assert_eq!(machine.solved().len(), 13);
}

#[test]
fn a_game_that_went_on_in_another_window_is_not_deleted_unseen() {
    let machine = with_games(1);
    let playing = machine.launch("--names Zoé,Max").press("5");
    let asking = machine.launch("").press("c⌦").expect("Zoé");
    playing.press("1");
    asking.press("y").expect("▸ Zoé 0, Max 0 3x3 2 moves");
}
