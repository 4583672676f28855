//! Input as people really type and save it.

use crate::harness::run;

const ONE_FROM_A_WIN: &str = "--moves '2,1 1,1 2,2 1,2'";

#[test]
fn any_usual_spelling_plays_the_same_move() {
    let clean = run(ONE_FROM_A_WIN, "2 3\n");
    clean.expect(" 2 [X][X][X]\n");
    let spellings = [
        "2,3\n",
        "2 ; 3\n",
        "2\t3\n",
        "2-3\n",
        "2/3\n",
        "(2, 3)\n",
        "\"2\",\"3\"\n",
        "02 03\n",
        "2\u{a0}3\n",
        "2 3\r\n",
        "\u{feff}2 3\n",
        "\u{feff}\r\n2 3\n",
        "  2   3  \n",
        "\n \n2 3\n",
        "2 3",
        "c2\n",
        "C 2\n",
        "c-2\n",
        "2c\n",
    ];
    for spelling in spellings {
        assert_eq!(run(ONE_FROM_A_WIN, spelling), clean, "{spelling:?}");
    }
}

#[test]
fn garbage_costs_one_line_and_never_the_turn() {
    let clean_lines = run(ONE_FROM_A_WIN, "2 3\n").stdout.lines().count();
    let forty_digits = "9".repeat(40);
    let garbage = [
        "word",
        "0",
        "-1",
        "4",
        &forty_digits,
        "3 -3",
        "3x3",
        "d1",
        "c",
        "c2 c2",
        "3 3 3",
        "3e0",
        "+3",
        ",",
        "undo 3",
        "\x1b[3;3H",
        "\0",
        "٣",
        "ù",
        "à",
    ];
    for line in garbage {
        let run = run(ONE_FROM_A_WIN, format!("{line}\n2 3\n"));
        assert!(run.stdout.ends_with("Player 1 wins.\n"), "{line:?}");
        assert_eq!(
            run.stdout.lines().count(),
            clean_lines + 2,
            "{line:?}: a prompt and a cause"
        );
    }
}

#[test]
fn a_whole_move_at_the_column_prompt_replaces_the_row() {
    run(ONE_FROM_A_WIN, "3\n2 3\n").expect("Player 1 wins.");
}

#[test]
fn a_refused_word_keeps_the_row() {
    for word in ["n", "skip", "passer", "continue", "hard", "board 9", "what"] {
        run("--first 1", format!("3\n{word}\n2\nquit")).expect("--moves '3,2'");
    }
}

#[test]
fn undo_and_redo_take_back_the_row() {
    for word in ["undo", "redo"] {
        run("--plain --first 1", format!("3\n{word}\n2\n2\nquit")).expect("--moves '2,2'");
    }
}

#[test]
fn a_cell_prompt_takes_one_number_on_the_board() {
    let run = run(
        &format!("--ask cell {ONE_FROM_A_WIN}"),
        format!("10\n{}\n2 3\n6\n", "9".repeat(40)),
    );
    run.expect("cells go from 1 to 9")
        .expect("one cell number")
        .expect("Player 1 wins.");
}

#[test]
fn the_limit_on_a_line_is_4_kib() {
    let padded = |length: usize| format!("2{}3\r\n", " ".repeat(length - 2));
    assert_eq!(run(ONE_FROM_A_WIN, padded(4096)).code, 0);
    for length in [4097, 4098, 10_000_000] {
        let run = run(ONE_FROM_A_WIN, padded(length) + "2 3\n");
        assert_eq!(
            run.expect("Player 1 wins.")
                .stdout
                .matches("too long")
                .count(),
            1
        );
    }
}

#[test]
fn a_pasted_game_is_played_whole() {
    let pasted = run("--board 15 --first 1", "h8i9j10\nquit");
    pasted.expect("--moves '8,8 9,9 10,10'");
    assert_eq!(run("--board 15 --first 1", "h8_i9_j10\nquit"), pasted);
}

#[test]
fn commands_have_the_keys_of_the_full_screen_too() {
    let arguments = "--seed 1 --moves 2,2";
    assert_eq!(
        run(arguments, "u\nr\nI\na\nanalysis\nexit"),
        run(arguments, "undo\nredo\nhint\nanalyse\nanalyse\nquit")
    );
}

#[test]
fn a_pasted_game_is_refused_in_the_terms_of_the_prompt() {
    run("--ask cell", "c1c1").expect("move 2 is illegal. Cell 3 is already taken.");
    run("--ask cell --puzzle 1", "a1b1").expect("a move is one cell number.");
    let by_rows = "move 2 is illegal. The cell at row 1, column 3 is already taken.";
    run("", "c1c1").expect(by_rows);
    assert!(run("--ask cell --moves c1c1", "").stderr.contains(by_rows));
}
