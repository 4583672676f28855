//! What line mode says before the first position.

use crate::harness::run;

/// All that is said before the first grid.
fn opening(arguments: &str) -> String {
    let said = run(arguments, "").stdout;
    said.split_once("\n    1").expect(&said).0.into()
}

#[test]
fn rules_other_than_the_classic_ones_are_said_once() {
    for (game, english, french) in [
        ("--board 4", "4x4, 4 in a row", "4x4, 4 à aligner"),
        (
            "--board 5x4 --align 3",
            "5x4, 3 in a row",
            "5x4, 3 à aligner",
        ),
        ("--puzzle 32", "10x10, 5 in a row", "10x10, 5 à aligner"),
        (
            "--vanish",
            "3x3, 3 in a row, three marks each",
            "3x3, 3 à aligner, 3 marques chacun",
        ),
    ] {
        for (lang, sentence) in [
            ("en", format!("Board, in columns by rows: {english}.\n")),
            (
                "fr",
                format!("Grille, en colonnes par lignes : {french}.\n"),
            ),
        ] {
            for mode in ["--plain", "--ask cell", "--words"] {
                let said = run(&format!("{game} {mode} --lang {lang}"), "1\n1\nskip").stdout;
                assert_eq!(said.matches(&sentence).count(), 1, "{said}");
                assert!(said.lines().take(2).any(|it| it == sentence.trim_end()));
            }
        }
    }
}

#[test]
fn words_say_the_board_at_each_change_and_not_within_a_set_of_puzzles() {
    for (puzzle, input, boards) in [
        (30, "skip\nundo\nskip", "3x3 10x10 3x3 10x10"),
        (31, "undo\nundo", "10x10 3x3"),
        (31, "hard", "10x10 3x3"),
        (9999, "skip", "10x10 3x3"),
        (1, "skip\nundo", "3x3"),
        (32, "undo\nskip\nskip", "10x10"),
    ] {
        for (lang, heading) in [("en", "columns by rows: "), ("fr", "par lignes : ")] {
            let said = run(&format!("--words --puzzle {puzzle} --lang {lang}"), input).stdout;
            let rules = said.split(heading).skip(1);
            let sizes: Vec<_> = rules.filter_map(|it| it.split(',').next()).collect();
            assert_eq!(sizes.join(" "), boards, "{said}");
        }
    }
}

#[test]
fn a_single_round_for_two_on_3x3_starts_with_the_grid() {
    for game in ["--plain", "--board 3", "--names Ada,Bob"] {
        assert_eq!(opening(&format!("{game} --first 1")), "");
    }
}

#[test]
fn a_match_for_two_on_3x3_starts_with_its_goal() {
    let game = "--plain --wins 3 --first 1";
    assert_eq!(opening(game), "Match: first to 3.\n");
    assert_eq!(
        opening(&format!("{game} --lang fr")),
        "Match : en 3 victoires.\n"
    );
}

#[test]
fn the_computers_level_and_the_goal_of_a_match_are_said() {
    let game = "--vs medium --wins 2 --first 1";
    let terms = "Computer's level: medium.\nMatch: first to 2.\n";
    assert_eq!(opening(game), terms);
    run(&format!("{game} --words"), "").expect(&format!("{terms}Player 1's turn"));
    run(&format!("{game} --words --lang fr"), "")
        .expect("\nNiveau de l'ordinateur : moyen.\nMatch : en 2 victoires.\nC'est au tour");
    for two_players in ["--words", "--board 4", "--vanish"] {
        run(&format!("{two_players} --wins 2"), "").expect("\nMatch: first to 2.\n");
    }
}

#[test]
fn the_game_against_hard_that_follows_a_puzzle_says_its_level() {
    run("--puzzle 1", "hard").expect("\n\nComputer's level: hard.\n");
}
