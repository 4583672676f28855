//! The ladder of puzzles.

use morpion::engine::coach::Impact;
use morpion::engine::puzzle::Outline;
use morpion::game::Cell;
use morpion::play::Phase;

use super::harness::{Window, assert_frame, launch};
use super::saved::Machine;

fn puzzle(arguments: &str) -> Window {
    launch(["--puzzle"].into_iter().chain(arguments.split(' ')))
}

/// Plays `keys`, and lets the computer answer without waiting for anything else.
fn answered(window: Window, keys: &str) -> Window {
    window.press(keys).deliver().wait(400)
}

#[test]
fn a_goal_a_wrong_move_and_a_solved_puzzle_in_both_languages() {
    for lang in ["en", "fr"] {
        let fork = || puzzle(&format!("13 --lang {lang}"));
        assert_frame!(format!("puzzle_goal_{lang}"), fork());
        let hold = puzzle(&format!("24 --lang {lang}"));
        assert_frame!(format!("puzzle_wrong_{lang}"), answered(hold, "3"));
        let solved = answered(fork(), "9")
            .press("ii")
            .think()
            .press("⏎")
            .settle();
        assert_frame!(format!("puzzle_solved_{lang}"), solved);
    }
    assert_frame!(
        "puzzle_small",
        answered(puzzle("13 --lang fr").resize(30, 12), "2")
    );
}

#[test]
fn every_puzzle_shows_its_tip_whole_in_any_window() {
    let sizes = [(30, 12), (33, 17), (44, 15), (79, 15), (80, 15), (80, 24)];
    for number in 1..=38 {
        for lang in ["en", "fr"] {
            let mut window = puzzle(&format!("{number} --lang {lang}")).think();
            let tip = window.app.text().tip(Outline::of(number).tip);
            assert!(tip.chars().count() <= 80, "{tip}");
            for (width, height) in sizes.into_iter().skip(usize::from(number > 30)) {
                window = window
                    .resize(width, height + u16::from(number > 30))
                    .expect(tip);
            }
        }
    }
    puzzle("19")
        .press("1")
        .expect_no("take the centre")
        .press("u")
        .expect("take the centre");
    puzzle("20")
        .expect("Puzzle 20: X to play and not lose.")
        .expect_no("Draws");
}

#[test]
fn a_refutation_stays_until_a_key_brings_the_position_back() {
    let refuted = || answered(puzzle("7"), "1").expect("That does not work. Then O wins at 7.");
    let start = puzzle("7").moves();
    assert_eq!(
        refuted().settle().wait(60_000).moves().len(),
        start.len() + 2
    );
    for back in [
        refuted().tap_enter(),
        refuted().press("⎋"),
        refuted().press("←"),
        refuted().press("u"),
    ] {
        assert_eq!(
            (back.moves(), back.app.phase()),
            (start.clone(), Phase::Puzzle)
        );
    }
    refuted().press("⎋r").expect("no move to redo");
    answered(refuted().press("ur"), "r").expect("That does not work.");
    answered(refuted(), "7").expect("Solved.");
}

#[test]
fn a_fork_is_played_out_a_move_at_a_time() {
    let first = answered(puzzle("19"), "1").expect("That does not work. O takes 3.");
    let second = first
        .expect_no("must block")
        .wait(900)
        .expect("X must block at 6.");
    assert_eq!(second.app.shown().moves().len(), 4);
    let last = second
        .expect_no("forks")
        .wait(900)
        .expect("Then O forks at 7.");
    assert_eq!(
        (last.app.shown().moves().len(), last.app.alarm()),
        (5, None)
    );
    assert_frame!("puzzle_fork_en", last);
    assert_frame!(
        "puzzle_fork_fr",
        answered(puzzle("19 --lang fr"), "1").settle()
    );
}

#[test]
fn no_key_waits_for_the_playing_out() {
    let playing_out = || answered(puzzle("19"), "1");
    assert_eq!(playing_out().tap_enter().moves(), [9]);
    assert_eq!(playing_out().press("3").moves(), [9, 3]);
    assert_eq!(playing_out().click(39, 12).moves(), [9, 5]);
}

#[test]
fn the_reason_shows_in_any_window_and_no_fork_is_named_before_its_lesson() {
    for (number, cell) in (1..=30).flat_map(|number| (1..=9).map(move |cell| (number, cell))) {
        for (lang, fork) in [("en", "fork"), ("fr", "double menace")] {
            let hinted = puzzle(&format!("{number} --lang {lang}"))
                .press("ii")
                .think();
            let mut said = hinted.text();
            let mut window = hinted.press(&cell.to_string()).think();
            said += &window.text();
            assert!(number > 12 || !said.contains(fork), "{said}");
            if let Some(rebuttal) = window.narrate(|it| it.rebuttal()) {
                for (width, height) in [(30, 12), (44, 12), (80, 13)] {
                    window = window.resize(width, height).expect(&rebuttal.conclusion);
                    window = window.expect(rebuttal.missed.as_deref().unwrap_or(""));
                    window = window.expect(rebuttal.lack.as_deref().unwrap_or(""));
                }
            }
        }
    }
}

#[test]
fn a_threat_that_only_draws_is_told_what_it_lacks() {
    answered(puzzle("25"), "5")
        .expect("no time to fork. Now it is only a draw.")
        .expect("( 6 )");
    answered(puzzle("14"), "9").expect("The block leaves X no fork.");
}

#[test]
fn a_slower_win_gets_no_count_to_hold_against_the_board() {
    for (lang, too_late) in [
        ("en", "Now X wins too late for this puzzle."),
        ("fr", "X gagnera, mais trop tard pour ce problème."),
    ] {
        answered(puzzle(&format!("1 --lang {lang}")), "⏎").expect(too_late);
        answered(puzzle(&format!("13 --lang {lang}")), "2").expect(too_late);
    }
}

#[test]
fn the_players_own_fork_is_named_and_drawn() {
    assert_frame!("puzzle_own_fork", answered(puzzle("15"), "7"));
    for (lang, words) in [("en", "You made a fork"), ("fr", "une double menace")] {
        answered(puzzle(&format!("15 --lang {lang}")).resize(30, 12), "7").expect(words);
    }
    answered(puzzle("25"), "7").expect_no("You made a fork");
}

#[test]
fn a_move_that_holds_solves_the_puzzle_before_any_other_key_can_come() {
    puzzle("7").press("7").expect("Solved.");
    puzzle("19").press("5").expect("Solved.");
}

#[test]
fn a_threat_that_holds_is_told_why_it_is_safe() {
    let mut answers = 0;
    for (number, cell) in (22..=24).flat_map(|number| (1..=9).map(move |cell| (number, cell))) {
        for (lang, safe) in [
            ("en", "no fork: you are safe."),
            ("fr", "tu ne risques rien."),
        ] {
            let window = puzzle(&format!("{number} --lang {lang}")).press(&cell.to_string());
            if window.app.phase() == Phase::Solved {
                let game = window.app.session().shown().into_owned();
                let block = Impact::of_last_move(&game).unwrap().gaps()[0];
                assert!(
                    !Impact::of(&game, block).unwrap().is_fork(),
                    "{number}, {cell}"
                );
                window.expect(safe).resize(30, 12).expect(safe);
                answers += 1;
            }
        }
    }
    assert_eq!(answers, 2 * (1 + 2 + 4));
}

#[test]
fn the_goal_counts_down() {
    let window = answered(puzzle("25"), "7").expect("X to play and win in 2.");
    window.press("u").expect("X to play and win in 3.");
}

#[test]
fn an_undone_good_move_is_not_where_a_later_slip_goes_back_to() {
    let slipped = answered(answered(puzzle("13"), "9").press("u"), "2");
    assert_eq!(slipped.tap_enter().moves(), puzzle("13").moves());
}

#[test]
fn a_slip_after_a_good_move_costs_only_itself() {
    let forked = answered(puzzle("13"), "9").expect("The computer plays");
    let moves = forked.moves();
    assert_eq!(
        answered(forked, "2")
            .expect("That does not work.")
            .tap_enter()
            .moves(),
        moves
    );
}

#[test]
fn enter_goes_on_n_skips_and_u_goes_back() {
    let solved = puzzle("1").press("7").expect("Solved.");
    let window = solved.tap_enter().expect("Puzzle 2:");
    window
        .press("nn")
        .expect("Puzzle 4:")
        .press("uuuu")
        .expect("Puzzle 1:")
        .expect("no move to undo");
    assert_eq!(
        answered(puzzle("13"), "9").press("u").moves(),
        puzzle("13").moves()
    );
    puzzle("9999").think().press("n").expect("Puzzle 1:");
}

#[test]
fn the_hint_gives_the_idea_and_then_the_cell() {
    let window = puzzle("15")
        .press("i")
        .think()
        .expect("two threats at once")
        .expect_no("cell 7");
    window.press("i").expect("Hint: cell 7.");
}

#[test]
fn on_3x3_the_idea_names_the_kind_of_cell_that_the_hint_then_gives() {
    let kinds = [
        ("en", ["the corners", "the sides", "the centre"]),
        ("fr", ["les coins", "les côtés", "le centre"]),
    ];
    for (number, (lang, kinds)) in (1..=30).flat_map(|number| kinds.map(|it| (number, it))) {
        for (width, height) in [(30, 12), (44, 12), (80, 12)] {
            let window = puzzle(&format!("{number} --lang {lang}")).resize(width, height);
            let window = window.press("i").think();
            let Cell { row, column } = window.app.session().coach().hint().unwrap().impact.cell;
            window.expect(kinds[usize::from(row == 1) + usize::from(column == 1)]);
        }
    }
    puzzle("21")
        .press("i")
        .think()
        .expect("Look at the centre.");
    puzzle("22")
        .press("i")
        .think()
        .expect("Look at the corners.");
}

#[test]
fn from_31_on_the_idea_is_to_keep_making_fours() {
    for number in ["31", "40", "56"] {
        let idea = puzzle(number).think().press("i").think();
        idea.expect("Keep making fours, until one move makes two threats.");
    }
}

#[test]
fn a_large_puzzle_blocks_no_key_while_it_is_composed_and_its_hints_solve_it() {
    let waiting = puzzle("60").expect("Puzzle 60").press("⏎");
    assert_eq!(waiting.moves(), []);
    let mut window = waiting
        .press("u")
        .think()
        .expect("Puzzle 59: X to play and win in 5.");
    for _ in 0..5 {
        window = window
            .press("ii")
            .think()
            .press("⏎")
            .think()
            .expect_no("does not work");
    }
    window.expect("Solved.");
}

#[test]
fn continue_opens_the_ladder_if_it_was_visited_last() {
    let machine = Machine::new();
    machine.launch("").press("m←⏎").press("m→⏎5").press("m←⏎");
    machine.launch("--continue").expect("Puzzle 1:");
}

#[test]
fn the_set_up_opens_the_puzzles_and_loses_no_match() {
    let machine = Machine::new();
    let window = machine.launch("--names Ada,Bob --wins 5 --score 4,3,1 --moves 2,2");
    let window = window
        .press("m←")
        .expect("the puzzles")
        .expect_no("Board")
        .press("⏎");
    let window = window.expect("Puzzle 1:").press("nnm→⏎").expect("Ada 4/5");
    assert_eq!((window.moves(), machine.games().len()), (vec![5], 1));

    for _ in 0..20 {
        machine.launch("--wins 3").press("5");
    }
    machine
        .launch("")
        .press("m←⏎")
        .press("nn")
        .expect("Puzzle 3:")
        .press("9");
    machine.launch("").expect("c continues Puzzle 4.");
    let listing = machine.launch("--continue").expect("Puzzle 4:").press("c");
    listing.expect_no("Puzzle");
    let listing = machine.launch("").press("c");
    assert_eq!(listing.text().matches("Puzzle").count(), 1);
    listing.press("⏎").expect("Puzzle 4:");
}

#[test]
fn the_cursor_starts_on_a_free_cell() {
    let mut window = puzzle("1");
    for number in 1..=33 {
        let (cursor, game) = (window.app.cursor.cell, window.app.session().shown());
        assert_eq!(game.at(cursor), None, "{number}");
        window = window.press("n").think();
    }
}

#[test]
fn each_puzzle_starts_with_the_analysis_off() {
    for analysed in [|| puzzle("13").press("a"), || puzzle("13 --analyse")] {
        for keys in ["n", "u"] {
            let next = analysed().think().expect("X wins in 2").press(keys).think();
            next.expect_no("wins in").expect_no("draw");
        }
    }
}

#[test]
fn a_window_too_small_for_puzzle_31_has_ways_back() {
    let too_small = || {
        puzzle("30")
            .resize(30, 12)
            .press("n")
            .think()
            .expect("u back m set-up")
    };
    too_small().press("u").expect("Puzzle 30:");
    let form = too_small().press("m↓").expect("Needs a window of");
    form.press("←")
        .expect_no("Needs")
        .press("⏎")
        .expect("Puzzle 25:");
}
