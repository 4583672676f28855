//! The solved puzzles, which only ever grow.

use morpion::engine::puzzle::{LESSONS, NUMBERS};
use morpion::text::puzzles;

use super::card::solve;
use super::harness::{Window, assert_frame};
use super::saved::{HOUR, Machine};

const PLACE_14_OF_VERSION_2: &str = include_str!("../saved/version-2-puzzle.txt");

fn choose_the_puzzles(machine: &Machine) -> Window {
    machine.launch("--lang en").press("m←⏎")
}

#[test]
fn the_set_up_opens_the_one_after_the_highest_whatever_was_played_since() {
    let machine = Machine::new();
    solve(machine.launch("--puzzle 20"), 1);
    machine.move_the_clock(-HOUR);
    solve(machine.launch("--puzzle 1"), 1);
    machine.launch("--continue").expect("Puzzle 2:");
    let going_back = choose_the_puzzles(&machine).expect("Puzzle 21:");
    going_back.press(&"u".repeat(30)).expect("Puzzle 1:");
    machine.launch("--continue").expect("Puzzle 1:");
    choose_the_puzzles(&machine).expect("Puzzle 21:");
    assert_eq!(machine.solved(), [1, 20]);
}

#[test]
fn the_dots_tell_solved_from_skipped() {
    let machine = Machine::new();
    let skipping = machine.launch("--puzzle 1").press("nnnnn");
    skipping.expect("Winning · · · · · ○");
    // The solving move and the keys after it come in one burst, with no save between them.
    machine
        .launch("--puzzle 1")
        .press("7nn9nn")
        .expect("● · ● · ○ ·");
    machine.launch("--puzzle 2 --ascii").expect("* o * . . .");
    machine.launch("").press("c").expect("● · ● · ○ ·");
    choose_the_puzzles(&machine).expect("● · ● ○ · ·");
}

#[test]
fn undoing_a_solution_does_not_take_it_away() {
    let machine = Machine::new();
    machine
        .launch("--puzzle 1")
        .press("7u")
        .expect("● · · · · ·");
    assert_eq!(machine.solved(), [1]);
}

#[test]
fn two_windows_add_up() {
    let machine = Machine::new();
    let [first, second] = ["--puzzle 1", "--puzzle 7"].map(|it| machine.launch(it));
    let [first, _] = [first.press("7"), second.press("7")];
    first.press("nn9");
    assert_eq!(machine.solved(), [1, 3, 7]);
}

#[test]
fn in_version_2_those_before_the_place_are_solved_and_stay_so_when_its_file_goes() {
    for (arguments, keys) in [("--continue", "u"), ("--puzzle 3", "n"), ("", "m←⏎u")] {
        let machine = Machine::new().with_file("game-old.txt", PLACE_14_OF_VERSION_2);
        machine.launch("--continue").expect("● ○ · · · ·");
        machine.launch(arguments).press(keys);
        assert_eq!(machine.solved(), (1..14).collect::<Vec<_>>());
        choose_the_puzzles(&machine).expect("Puzzle 14:");
    }
}

#[test]
fn in_version_3_the_place_implies_nothing() {
    let machine = Machine::new()
        .with_file(
            "game-old.txt",
            include_str!("../saved/version-3-puzzle.txt"),
        )
        .with_file("solved.txt", include_str!("../saved/version-3-solved.txt"));
    machine.launch("--continue").expect("● ○ · ● · ·");
    assert_eq!(machine.solved(), [1, 2, 13, 16]);
}

#[test]
fn a_file_from_an_editor_is_read_and_added_to() {
    let edited = b"\xef\xbb\xbf4\r\n\r\n 5 \r\n# backup 2026-12-29\n7, 8\n0\n10000\n-3\n\xff\n6\r2";
    let machine = Machine::new().with_file("solved.txt", edited);
    machine.launch("--puzzle 1").press("7");
    assert_eq!(machine.solved(), [1, 2, 4, 5, 6]);
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let machine = Machine::new().with_file("solved.txt", "1\n".repeat(40_000));
    let window = machine
        .launch("--puzzle 1")
        .press("7")
        .expect("could not be saved. The file is too large.");
    let warning = window.quit();
    assert!(warning[0].ends_with("the file is too large.") && warning[1].ends_with("solved.txt"));
}

#[test]
fn a_field_of_the_set_up_picks_a_lesson_and_tells_how_much_of_it_is_solved() {
    let machine = Machine::new().with_file("solved.txt", "1\n2\n3\n4\n5\n6\n7\n9\n13\n16");
    let form = |keys| machine.launch("").press("m←↓").press(keys);
    assert_frame!("setup_lessons", form(""));
    for (keys, choice, opened) in [
        ("", "Forks, 2 of 6", "Puzzle 17:"),
        ("→←", "Forks, 2 of 6", "Puzzle 17:"),
        ("←", "Blocking, 2 of 6", "Puzzle 8:"),
        ("←←", "Winning, 6 of 6", "Puzzle 1:"),
        ("→→→", "Five in a row, 0 done", "Puzzle 31:"),
    ] {
        form(keys).expect(choice).press("⏎").think().expect(opened);
    }
    let trying = machine.launch("--puzzle 25").press("7").think();
    trying
        .press("m↓↓→⏎")
        .expect("Problème 25 : X joue et gagne en 2 coups.");
}

#[test]
fn every_lesson_shows_whole_in_the_smallest_window() {
    let all: Vec<String> = NUMBERS.map(|number| number.to_string()).collect();
    let machine = Machine::new().with_file("solved.txt", all.join("\r\n"));
    for lang in ["--lang en", "--lang fr"] {
        let mut window = machine.launch(lang).resize(30, 12).press("m←↓");
        for lesson in &LESSONS {
            let choice =
                puzzles::lesson_progress(window.app.text(), lesson, &window.app.session().progress);
            window = window.expect(&format!("‹ {choice} ›")).press("→");
        }
    }
}
