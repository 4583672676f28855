//! Whole dialogues.

use std::io::Write;

use crate::harness::{REVIEW_TIP, assert_transcript, finish, morpion, run};

#[test]
fn a_win_in_french() {
    let input = "2\n3\n1\n1\n2\n2\n1\n2\n2\n1\n";
    assert_transcript!("win_in_french", run("--plain --lang fr --first 1", input));
}

#[test]
fn a_toss_and_a_draw_by_cell_numbers() {
    assert_transcript!(
        "draw_by_cells",
        run("--ask cell --seed 1", "1\n2\n3\n5\n4\n6\n8\n7\n9\n")
    );
}

#[test]
fn a_match_to_two_wins() {
    let arguments = "--wins 2 --score 1,0,0 --names Ada,Bob --first 2 --moves '1,1 2,1 1,2 2,2'";
    assert_transcript!("match", run(arguments, "1 3\n1 1\n2 1\n1 2\n2 2\n1 3\n"));
}

#[test]
fn commands_in_either_language_and_any_case() {
    let input = "Undo\n2 2\n1\nANNULER\nRétablir\nredo\naide\nQUIT\n";
    assert_transcript!("commands", run("--first 1", input));
}

#[test]
fn each_mistake_names_its_cause() {
    let input = b"two\n0\n4\n1 2 3\n\xff\xfe\n2\n-1\n2\n";
    assert_transcript!("mistakes", run("--moves 2,2", input));
    assert_transcript!("mistakes_in_french", run("--moves 2,2 --lang fr", input));
}

#[test]
fn the_computer_moves_before_any_prompt_and_undo_skips_its_reply() {
    assert_transcript!(
        "computer",
        run("--vs hard --seed 1 --moves 1,1", "3 3\nundo\nquit\n")
    );
}

#[test]
fn hints_give_a_reason_and_an_outlook() {
    let input = "hint\n1 1\nhint\n3 3\nhint\n3 1\nhint\n2 1\nhint\nquit\n";
    assert_transcript!("hints", run("--seed 1 --moves '2,2 1,2'", input));
    assert_transcript!(
        "hint_in_french",
        run("--seed 1 --lang fr --moves 1,1", "INDICE\nquitter\n")
    );
    run("--ask cell --moves 1,1", "hint").expect("Hint: cell 5. It holds the draw.\n");
}

#[test]
fn a_hint_that_spoils_or_builds_a_line_names_the_marks_already_in_it() {
    for (moves, reason) in [("8,8", "It spoils"), ("'8,8 7,9'", "It builds")] {
        let round = format!("--words --board 15 --moves {moves}");
        run(&round, "hint")
            .expect(reason)
            .expect("\nAlready in that line: row 8, column 8.\nRow: ");
        run(&format!("{round} --lang fr"), "indice")
            .expect("\nDéjà dans cet alignement : ligne 8, colonne 8.\nLigne : ");
    }
}

#[test]
fn a_single_threat_is_in_the_singular() {
    let round = "--board 10 --moves '6,6 5,5 5,4 6,7 4,5 7,6 4,4 5,8 8,5'";
    run(round, "hint").expect("\nThe threat: row 3, column 10.\nRow: ");
    run(&format!("{round} --lang fr"), "indice")
        .expect("\nLa menace : ligne 3, colonne 10.\nLigne : ");
}

#[test]
fn asked_for_cells_no_sentence_names_a_row_or_a_column() {
    // A taken cell, undo, redo, a hint and the analysis, on the way to a loss and its review.
    let input = "1\n2\nundo\nredo\nhint\nboard\nanalyse\n3\n4\n5\n6\n7\n8\n9\nquit";
    let lost = "--vs hard --seed 1 --first 2 --moves 1,1";
    assert_transcript!(
        "by_cells",
        run(&format!("--ask cell --words {lost}"), input)
    );
    for game in [
        lost,
        "--vanish",
        "--board 7 --vs easy --seed 1",
        "--puzzle 19",
    ] {
        for mode in ["", "--words", "--lang fr", "--words --lang fr"] {
            let said = run(&format!("--ask cell {game} {mode}"), input).stdout;
            assert!(said.contains("cell 1") || said.contains("case 1"), "{said}");
            assert!(
                !said.contains(", column ") && !said.contains(", colonne "),
                "{said}"
            );
        }
    }
}

#[test]
fn with_no_grid_the_opening_and_the_help_say_how_cells_are_numbered() {
    for (lang, numbering) in [
        ("en", "1 is the top left, and they run row by row.\n"),
        ("fr", "1 en haut à gauche, puis ligne par ligne.\n"),
    ] {
        for game in ["", "--board 5x4", "--puzzle 14"] {
            let times = |mode: &str, input: &str| {
                let said = run(&format!("--words {mode} {game} --lang {lang}"), input).stdout;
                said.matches(numbering).count()
            };
            assert_eq!(times("--ask cell", ""), 1);
            assert_eq!(times("--ask cell", "help"), 2);
            assert_eq!(times("--ask row", "help"), 0);
        }
    }
    run("--words --ask cell --board 5x4 --first 1", "6\nboard 2").expect("Player 1: cell 6.\n");
}

#[test]
fn the_analysis_follows_each_turn_and_reviews_a_loss() {
    let arguments = "--vs hard --seed 1 --first 2 --moves '2,2 1,2 1,1'";
    assert_transcript!("analysis", run(arguments, "analyse\n3 2\n"));
}

#[test]
fn a_larger_board() {
    let arguments = "--board 11x7 --seed 1 --moves '4,7 1,1 4,8 7,1 4,9 1,11'";
    assert_transcript!(
        "larger_board",
        run(arguments, "8\n4 10\nanalyse\n4 11\nanalyse\nhint\n4 6\n")
    );
    run("--board 15 --moves 8,8", "hint").expect("\nBest play from here: unknown\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = morpion("").spawn().unwrap();
    drop(child.stdout.take());
    // It may have noticed already, and left.
    child.stdin.as_ref().unwrap().write_all(b"1 1\n").ok();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}

#[test]
fn words_say_each_move_and_draw_no_grid() {
    let input = "board\n2 2\n1\ngrille\n1\nscore\n2 1\n1 2\nundo\nredo\n2 3\n";
    assert_transcript!("words", run("--words --first 1 --names Ada,Bob", input));
    run("--ask cell --moves 2,2", "board").expect("X, Player 1: cell 5.\n");
}

#[test]
fn a_review_has_a_line_for_each_mistake() {
    assert_transcript!(
        "review_of_a_draw",
        run("--analyse --moves b2b1a1c3c1a3b3a2c2", "")
    );
    run("--analyse --moves a1b2c3b1b3a3c1c2a2", "").expect("Nobody made a mistake.\n");
    run("--analyse --moves '1,1 2,1 1,2 2,2 3,3 2,3'", "").expect("column 3 would have won.");
    let won = run("--analyse --vs easy --moves b2b1a1a2c3", "");
    won.expect("\nMove 2. The computer lost it with row 1, column 2. ");
    assert!(!won.stdout.contains("try again"));
}

#[test]
fn a_review_says_whose_move_each_mistake_was() {
    let round = "--analyse --vs easy --ask cell --moves b2b1a1c3c1a3b3a2c2";
    run(round, "")
        .expect("\nMove 2. The computer allowed a win by playing cell 2. ")
        .expect("\nMove 5. Player 1 missed a win by playing cell 3. ");
    run(&format!("{round} --names Ada --lang fr"), "")
        .expect("\nCoup 2. L'ordinateur a offert une victoire en jouant la case 2. ")
        .expect("\nCoup 5. Ada a manqué une victoire en jouant la case 3. ");
}

#[test]
fn a_review_blames_no_move_for_the_loss_unless_another_is_proved_to_hold() {
    let round =
        "--board 15 --analyse --moves '8,8 9,9 6,7 9,7 4,6 10,8 2,5 11,9 1,4 12,10 1,3 13,11'";
    run(round, "").expect(
        "\nMove 7. Player 1 had no way out after row 2, column 5. \
         The better try, row 7, column 8, may lose too.\n",
    );
    run(&format!("{round} --lang fr"), "").expect(
        "\nCoup 7. Aucune issue pour le joueur 1 après ligne 2, colonne 5. \
         À tenter : ligne 7, colonne 8, qui perd peut-être aussi.\n",
    );
}

#[test]
fn a_review_names_a_quick_win_that_was_passed_up() {
    let lost = "--board 15 --analyse --moves h8g8i8c3j8d3k8n2o15l8o13e3o11f3b3g3";
    run(lost, "").expect(
        "\nMove 9. Player 1 passed up a quick win by playing row 15, column 15. \
         Playing row 8, column 12 would have won.\nMove 11. ",
    );
    run(&format!("{lost} --lang fr"), "").expect(
        "\nCoup 9. Le joueur 1 a laissé passer une victoire rapide en jouant ligne 15, colonne 15. \
         Jouer ligne 8, colonne 12 menait à la victoire.\nCoup 11. ",
    );
    let drawn = "--board 7 --analyse --moves b1a1c1a7d1g7e1d4d7f1c4e3c5d5c6c2e5b4d3c7e2b5a3f6b6a6\
                 f3g4g5d6a5g3b3f7d2g1e7e4g6f4e6b2f2b7f5a2a4g2c3";
    run(drawn, "").expect(
        "Draw.\nMove 9. Player 1 passed up a quick win by playing row 7, column 4. \
         Playing row 1, column 6 would have won.\n",
    );
}

#[test]
fn a_review_names_a_slower_win_of_the_loser_and_retries_from_the_deciding_mistake() {
    let sound = "12,10 9,5 12,11 12,9 12,12 9,7 12,13 10,10 13,13 12,14";
    let lost = format!("--board 15 --analyse --moves '{sound} 3,4 9,6 13,5 9,8 9,4 9,9'");
    run(&lost, "")
        .expect(
            "\nMove 9. Player 1 passed up a quick win by playing row 13, column 13. \
             Playing row 12, column 14 would have won.\nMove 11. ",
        )
        .expect(&format!("--moves '{sound}'\n"));
    run(&format!("{lost} --lang fr"), "").expect(
        "\nCoup 9. Le joueur 1 a laissé passer une victoire rapide en jouant ligne 13, colonne 13. \
         Jouer ligne 12, colonne 14 menait à la victoire.\nCoup 11. ",
    );
}

#[test]
fn where_every_move_loses_the_hint_and_the_analysis_say_so_of_one_cell() {
    let round = "--board 15 --words --seed 1 --moves '7,8 6,9 6,7 8,9 3,4 8,10 4,5 5,6'";
    run(round, "hint\nanalyse")
        .expect("Hint: row 7, column 9. It only delays the loss.\nBest play from here: a loss\n")
        .expect("\nloss: row 7, column 9.\nEvery move loses.\n");
    run(&format!("{round} --lang fr"), "indice\nanalyse")
        .expect("ligne 7, colonne 9. Ce coup retarde la défaite.\nEn jouant au mieux : défaite\n")
        .expect("\nperdu : ligne 7, colonne 9.\nTous les coups perdent.\n");
}

#[test]
fn on_a_board_that_the_solver_only_tries_the_hint_is_a_cell_that_the_analysis_marks() {
    let drawn = "--board 9x3 --align 4 --moves '2,7 2,6 2,5 1,8 1,6 3,6 1,5 1,9 1,7 1,4'";
    for (round, lang, verdict) in [
        ("--board 6x5 --moves c4", "en", "loss in 7"),
        ("--board 6x5 --moves c4", "fr", "perdu en 7"),
        (drawn, "en", "draw"),
        (drawn, "fr", "match nul"),
    ] {
        let arguments = format!("{round} --words --analyse --seed 1 --lang {lang}");
        let said = run(&arguments, "hint").stdout;
        let after = |heading| said.split_once(heading).unwrap().1;
        let hint = after(if lang == "en" { "Hint: " } else { "Indice : " });
        let [marked, hinted] = [after(verdict), hint].map(|it| it.split_once('.').unwrap().0);
        assert!(marked.contains(hinted), "{said}");
    }
}

#[test]
fn on_a_board_that_the_solver_only_tries_the_hint_counts_the_quickest_win() {
    let round = "--board 8x4 --moves '4,3 1,2 1,6 3,2 2,3 2,1'";
    run(round, "hint")
        .expect("\nHint: row 2, column 5. ")
        .expect("\nBest play from here: a win in 3 moves\n");
    run(&format!("{round} --lang fr"), "indice")
        .expect("\nIndice : ligne 2, colonne 5. ")
        .expect("\nEn jouant au mieux : victoire en 3 coups\n");
}

#[test]
fn beside_a_win_in_one_nothing_is_said_of_a_quicker_win() {
    let round = "--words --board 15 --moves h8a1i8a3j8a5k8a7";
    run(round, "analyse").expect("\nwin in 1: row 8, column 7; row 8, column 12.\nPlayer 1's");
    run(&format!("{round} --lang fr"), "analyse").expect("ligne 8, colonne 12.\nC'est au tour");
}

#[test]
fn other_moves_look_weaker_only_where_no_marked_one_is_proved() {
    for (round, english, french) in [
        (
            "--board 6x5 --align 5",
            "Other moves may do as well.",
            "D'autres coups peuvent faire aussi bien.",
        ),
        (
            "--board 7x4 --moves '2,2 4,4 1,4'",
            "Other moves may do as well, but 12 lose.",
            "D'autres coups peuvent faire aussi bien, mais 12 perdent.",
        ),
        (
            "--board 15 --moves 8,8",
            "The other moves look weaker.",
            "Les autres coups semblent moins bons.",
        ),
    ] {
        run(&format!("{round} --words"), "analyse").expect(english);
        run(&format!("{round} --lang fr"), "analyse").expect(french);
    }
}

#[test]
fn three_marks_each() {
    let arguments = "--vanish --seed 1 --moves a1a2b1b2c3a3";
    assert_transcript!("vanishing", run(arguments, "1 1\nhint\n1 3\nboard\nquit\n"));
    run(&format!("{arguments} --words"), "analyse")
        .expect("X, next to vanish: row 1, column 1.\n")
        .expect("\nloss in ");
    assert_transcript!(
        "vanishing_in_words",
        run(&format!("{arguments} --words"), "1 3\nquit")
    );
}

#[test]
fn a_round_that_was_lost_from_the_start_is_not_called_free_of_mistakes() {
    // O leaves X's threat on the middle row unblocked.
    run("--vanish --analyse --moves a2a1b2b1c2", "")
        .expect("wins.\nAgainst best play, this round was lost from the start.\n");
}

#[test]
fn puzzles_by_grid_and_in_words() {
    let input = "1 2\nhint\n3 3\nundo\nredo\nhint\n3 2\nskip\nundo\na1b1\nquit\n";
    assert_transcript!("puzzle", run("--puzzle 13", input));
    assert_transcript!(
        "puzzle_in_words",
        run("--puzzle 24 --words --lang fr", "1 3\n1 2\nquitter")
    );
    let large = run("--puzzle 30", "n\nquit");
    large
        .expect("\nPuzzle 31: X to play and win in 2.\n")
        .expect("--puzzle 31\n");
}

#[test]
fn board_with_a_number_says_that_row_alone_and_keeps_the_prompt() {
    let arguments = "--board 7 --moves '5,2 5,4 5,6 1,1'";
    let row =
        "\nX, Player 1: row 5, column 2; row 5, column 6.\nO, Player 2: row 5, column 4.\nColumn";
    for typed in ["board 5", "Grille, 5", " BOARD\t05\r"] {
        run(arguments, format!("3\n{typed}\n2\nquit"))
            .expect(row)
            .expect("1,1 3,2'");
    }
    run(arguments, "board 2").expect("\nRow 2 is empty.\n");
    run(arguments, "board 8").expect("rows go from 1 to 7");
}

/// The moves that solve puzzle 30.
const LAST_LESSON: &str = "5\n7\n8\n";

#[test]
fn a_fork_is_played_out_and_taken_back() {
    assert_transcript!("puzzle_fork", run("--puzzle 19", "1 1\nquit"));
    run("--puzzle 14 --words", "3,3")
        .expect("only a draw.\nThe block leaves X no fork.\nMoves taken back: row 3, column 3;");
}

#[test]
fn the_last_lesson_earns_the_card_whose_offer_any_puzzle_takes() {
    let card = run("--puzzle 30 --ask cell", format!("{LAST_LESSON}quit"));
    assert_transcript!("card", card);
    let taken = run(
        "--puzzle 30 --ask cell",
        format!("{LAST_LESSON}hard\n5\nquit"),
    );
    taken.expect("won the toss").expect("--vs hard");
    run("", "hard").expect("neither a number nor a command");
}

#[test]
fn card_says_it_at_any_prompt_and_help_names_the_word() {
    run("--first 1", "3\ncard\n2\nhelp\nquit")
        .expect("Column: \nHow never to lose\n")
        .expect("6. All no? Take any cell.\nColumn: ")
        .expect("\ncard says how never to lose")
        .expect("--moves '3,2'");
    run("--words", "help").expect("\nmorpion --puzzle 1 --words opens the puzzles");
    run("--board 5 --lang fr", "Carte").expect("Ces règles sont pour la grille 3x3.");
}

#[test]
fn help_names_the_way_to_the_computer_unless_it_plays_already() {
    for mode in ["--plain", "--words", "--ask cell", "--words --ask cell"] {
        run(mode, "help").expect(&format!("\nmorpion --vs easy {mode} plays the computer"));
    }
    for game in ["--vs hard", "--puzzle 1"] {
        assert!(
            !run(game, "help")
                .expect("At any prompt")
                .stdout
                .contains("--vs easy")
        );
    }
}

#[test]
fn help_names_a_match_and_ends_with_the_way_to_all_the_rest() {
    for (game, offered) in [
        ("", "--wins 3"),
        ("--wins 2", "--wins 3"),
        ("--puzzle 1", "--wins 3"),
        ("--vs easy", "--vs easy --wins 3"),
        ("--vs hard", "--vs hard --wins 3"),
    ] {
        for mode in ["--words", "--words --ask cell"] {
            let ending = format!(
                "\nmorpion {offered} {mode} plays a match.\nmorpion --help lists every option.\n"
            );
            let said = run(&format!("{game} {mode}"), "help").stdout;
            let (_, rest) = said.split_once(&ending).expect(&said);
            assert!(
                ["Row: \n", "Cell: \n"]
                    .iter()
                    .any(|it| rest.starts_with(it))
            );
        }
    }
    run("--puzzle 1", "help").expect("score lists those solved");
}

#[test]
fn the_commands_in_help_keep_a_language_that_was_given() {
    run("--lang fr --words", "aide").expect(
        "\nmorpion --puzzle 1 --words --lang fr ouvre les problèmes.\n\
         morpion --vs easy --words --lang fr affronte l'ordinateur.\n\
         morpion --wins 3 --words --lang fr lance un match.\n\
         morpion --help --lang fr liste toutes les options.\n",
    );
    finish(morpion("--vs moyen").env("LANGUAGE", "fr"), b"aide")
        .expect("\nmorpion --vs medium --wins 3 lance un match.\n")
        .expect(".\nmorpion --help liste toutes les options.\n");
}

#[test]
fn undo_and_redo_name_every_cell_that_changed() {
    let arguments = "--words --vs easy --seed 2 --first 1";
    assert_transcript!("undo_in_words", run(arguments, "2 2\nundo\nredo\nquit"));
    run("--words --vanish --moves a1a2b1b2c3a3c1", "undo\nredo")
        .expect("back: row 1, column 3.\nX, back on the board: row 1, column 1.\n")
        .expect("played row 1, column 3.\nX, vanished: row 1, column 1.\n");
}

#[test]
fn the_analysis_never_goes_off_in_silence() {
    for (arguments, input) in [
        ("", "a\na"),
        ("--analyse", "analyse"),
        ("--puzzle 1", "a\nskip"),
    ] {
        let run = run(&format!("--words {arguments}"), input);
        assert_eq!(run.stdout.matches("\nThe analysis is off.\n").count(), 1);
    }
}

#[test]
fn in_a_match_the_analysis_first_reviews_the_round_that_has_just_ended() {
    const HEADING: &str = "The round that has just ended:\n";
    let lost = "--words --vs hard --wins 3 --seed 1 --moves '1,2 2,2 3,2 1,1 2,1 3,3'";
    let late = run(lost, "analyse\nquit");
    assert_transcript!("review_of_the_last_round", late);
    let (_, review) = late.stdout.split_once(HEADING).unwrap();
    let (review, _) = review.split_once("The analysis stays on").unwrap();
    run(&format!("{lost} --analyse"), "").expect(&format!("The computer wins.\n{review}X Player"));

    let moved_on = run(&lost.replace("--vs hard", ""), "1 2\nundo\nanalyse");
    assert!(!moved_on.expect("taken back").stdout.contains(HEADING));
}

#[test]
fn a_match_says_once_that_the_last_round_can_be_reviewed_unless_the_analysis_is_on() {
    const MATCH: &str = "--words --ask cell --wins 2 --first 1";
    let three_rounds = "1\n4\n2\n5\n3\n".repeat(3);
    let played = run(MATCH, &three_rounds);
    played
        .expect(&format!(
            "\nPlayer 2 starts.\n{REVIEW_TIP}Player 2's turn\n"
        ))
        .expect("wins the match, 2 to 1.");
    assert_eq!(played.stdout.matches(REVIEW_TIP).count(), 1);
    run(&format!("{MATCH} --lang fr"), &three_rounds).expect("le mot analyse commente la manche");

    for (option, first_line) in [("--analyse", ""), ("", "analyse"), ("--wins 1", "")] {
        let input = format!("{first_line}\n{three_rounds}");
        let run = run(&format!("{MATCH} {option}"), input);
        assert!(!run.expect("wins the match").stdout.contains(REVIEW_TIP));
    }
}

#[test]
fn names_that_read_alike_come_with_their_marks() {
    let input = "1 1\n2 1\n1 2\n2 2\n1 3\n";
    run("--words --names Ada,Ada --first 1 --wins 1", input)
        .expect("Ada (X)'s turn\nRow: \nAda (X) played row 1, column 1.\nAda (O)'s turn\n")
        .expect("Ada (X) wins.\nX Ada  1     Draws  0     O Ada  0\nAda (X) wins the match");
    run("--names 'Les Zoé,les ZOE' --first 1 --lang fr", input)
        .expect("C'est au tour des ZOE (O)\n")
        .expect("Les Zoé (X) ont gagné.\n");
    run("--names Computer --vs easy --first 1", "").expect("\nComputer (X)'s turn\n");
    for other in ["Hélène", "He\u{301}le\u{300}ne"] {
        run(&format!("--names Helene,{other} --first 1"), "").expect("\nHelene (X)'s turn\n");
    }
    for (x, o) in [
        ("Ada", "Adam"),
        ("Søren", "Soren"),
        ("Łucja", "Lucja"),
        ("राम", "रमा"),
        ("カク", "ガク"),
    ] {
        run(&format!("--names {x},{o} --first 1"), "").expect(&format!("\n{x}'s turn\n"));
    }
}

#[test]
fn in_french_a_number_after_en_is_never_left_to_mean_a_cell_or_a_count() {
    for puzzle in 1..=30 {
        let input = "indice\n1\n2\n3\n4\n5\n6\n7\n8\n9\nquitter";
        let said = run(&format!("--puzzle {puzzle} --ask cell --lang fr"), input).stdout;
        // The title of a lesson has no room for more.
        let said = said.replace("(Gagner en 3)", "");
        let words: Vec<_> = said.split_whitespace().collect();
        for window in words.windows(3) {
            if ["en", "après"].contains(&window[0]) && window[1].starts_with(char::is_numeric) {
                assert!(window[2].starts_with("coup"), "{window:?} in:\n{said}");
            }
        }
    }
}

#[test]
fn in_english_no_cell_is_a_bare_number_that_could_be_heard_as_a_count() {
    let mut said = String::new();
    for puzzle in 1..=30 {
        let input = "hint\n1\n2\n3\n4\n5\n6\n7\n8\n9\nquit";
        said += &run(&format!("--puzzle {puzzle} --words --ask cell"), input).stdout;
    }
    said += &run("--words --ask cell --moves 1,1", "hint").stdout;
    for word in ["from", "at", "after", "takes", "threatens", "threaten"] {
        assert!(said.contains(&format!(" {word} cell")), "{word}");
        for digit in 1..=9 {
            assert!(!said.contains(&format!(" {word} {digit}")), "{word}");
        }
    }
}

#[test]
fn in_french_a_puzzle_never_says_vous() {
    for ask in ["row", "cell"] {
        let input = "aide\nquoi\n0\n1\n0\ncarte\nscore\nindice\npasser\nquitter";
        let run = run(&format!("--puzzle 30 --words --lang fr --ask {ask}"), input);
        let mut words = run
            .expect("Le mot aide")
            .stdout
            .split(|it: char| !it.is_alphabetic());
        assert_eq!(words.find(|word| word.ends_with("ez")), None);
    }
}
