//! The command line.

use crate::harness::{assert_transcript, run};

#[test]
fn help_in_both_languages() {
    assert_transcript!("help", run("--help", ""));
    assert_eq!(run("-hV", ""), run("--help", ""));
    assert_transcript!("help_in_french", run("--help --lang FR", ""));
}

#[test]
fn the_help_fits_80x24_above_the_prompt() {
    for lang in ["en", "fr"] {
        let page = run(&format!("--help --lang {lang}"), "").stdout;
        assert!(page.lines().count() < 24, "{page}");
        assert!(page.lines().all(|line| line.chars().count() <= 80));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_picks_the_language() {
    use crate::harness::{NO_STATE, finish, morpion};

    for (locale, arguments, prompt) in [
        ("LANG=fr_CA.UTF-8", "", "Ligne : "),
        ("LANG=fr_FR.UTF-8", "--lang en", "Row: "),
        ("LANG=de_DE.UTF-8", "", "Row: "),
        ("LANG=C", "", "Row: "),
        ("LANGUAGE=br:fr", "", "Ligne : "),
        ("LANGUAGE=fr@euro", "", "Ligne : "),
        ("LANGUAGE=en@quot:fr", "", "Row: "),
        ("LANGUAGE=br LANG=fr@euro", "", "Ligne : "),
        ("LANGUAGE=br:en:fr", "", "Row: "),
        ("LANGUAGE=br LANG=fr_FR.UTF-8", "", "Ligne : "),
        ("LANGUAGE=br LC_ALL=C LANG=fr_FR.UTF-8", "", "Row: "),
        ("LC_ALL=C LANG=fr_FR.UTF-8", "", "Row: "),
        ("LC_ALL=de_DE.UTF-8 LANG=fr_FR.UTF-8", "", "Row: "),
    ] {
        let variables = locale.split(' ').filter_map(|pair| pair.split_once('='));
        finish(
            morpion(arguments)
                .env_clear()
                .env("XDG_STATE_HOME", NO_STATE)
                .envs(variables),
            b"",
        )
        .expect(prompt);
    }
}

#[test]
fn bad_arguments_exit_2_and_name_the_cause() {
    // Windows starts no program whose command line is over 32,767 characters.
    let accents = format!("--names Ada,e{}", "\u{301}".repeat(30_000));
    let cases = [
        (accents.as_str(), "1024 bytes"),
        ("--nonsense", "--nonsense"),
        ("'--\x1b[31m'", "unexpected"),
        ("--first 3", "1, 2"),
        ("--vs impossible", "easy, medium, hard"),
        ("--board 2", "from 3 to 19"),
        ("--board 20x3", "from 3 to 19"),
        ("--board 5x", "from 3 to 19"),
        ("--board 4x6 --align 7", "from 3 to 6"),
        ("--board 9 --align 2", "from 3 to 9"),
        ("--lang de", "en, fr"),
        ("--wins 0", "from 1 to 99"),
        ("--wins -1 --lang fr", "de 1 à 99"),
        ("--score 1,2", "three numbers"),
        ("--score 2,0,0 --wins 2", "already won"),
        ("--names Ada", "two names"),
        ("--names 'Ada, '", "empty"),
        ("--names Ada,一二三四五六七八九十x", "20 columns"),
        ("--names Ada,ｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞｶﾞx", "20 columns"),
        ("--names 'Ada,\x1b[2J'", "control character"),
        (
            "--moves '2,2 2,2'",
            "move 2 is illegal. The cell at row 2, column 2 is already taken.",
        ),
        (
            "--moves '1,1 1,2 0,3'",
            "move 3 is illegal. That cell is off the board.",
        ),
        (
            "--moves '1,1 2,1 1,2 2,2 1,3 3,3'",
            "move 6 is illegal. The round is over.",
        ),
        ("--moves '1,1 bb,2'", "move 2 is not a row and a column"),
        ("--moves 'a1 b'", "move 2 is not a row and a column"),
        (
            "--moves 'a1d1'",
            "move 2 is illegal. That cell is off the board.",
        ),
        (
            "--moves '1 5 9 3'",
            r#"not cell numbers: "1,1 2,2 3,3 1,3"."#,
        ),
        ("--moves 1,5,9", "not cell numbers"),
        ("--moves '1, 5' --lang fr", "pas un numéro de case"),
        ("--moves '1,5 2,3'", "off the board"),
        ("--puzzle 0", "from 1 to 9999"),
        ("--puzzle 10000", "from 1 to 9999"),
        ("--puzzle 3 --vs easy", "--vs: it describes another game"),
        ("--continue --puzzle 3", "cannot go with --continue"),
        ("--align 4", "--board"),
        ("--vanish --board 4", "3x3 only"),
        (
            "--names Ada, Bob",
            r#"quotes around a value with spaces, as in "Ada, Bob""#,
        ),
        ("--moves 1,1 2,2", r#"as in "1,1 2,2""#),
        ("--vs hard --names --plain", "--names: its value is missing"),
        (
            "--vs hard --names --lang=fr",
            "--names : il manque la valeur",
        ),
        ("-h=yes", "takes no value"),
        ("-hx", "-x"),
        ("--plain=yes", "takes no value"),
        ("--bord 5", "Did you mean --board?"),
        ("--lang fr --bogus", "argument inconnu"),
        ("--bogus=1 --lang fr", "argument inconnu"),
        ("--lang fr --vs", "il manque la valeur"),
        ("--moves '1,1 b,b'", "move 2 is not a row and a column"),
        ("--moves '1,1 2'", "move 2 is not a row and a column"),
        ("--moves '1 2,3 1'", "move 1 is not a row and a column"),
    ];
    for (arguments, cause) in cases {
        let run = run(arguments, "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn a_list_of_moves_takes_any_usual_spelling() {
    let clean = run("--first 1 --moves '2,2 1,3'", "quit");
    for list in [
        "2,2;1,3",
        "2, 2  1, 3",
        "(2,2) (1,3)",
        "2 2 1 3",
        "b2 c1",
        "B2C1",
        "b2_c1",
        "b2, c1",
        "b 2 c-1",
        "2b 1,3",
        "1. b2 2.c1",
        "2,2\r\n1,3\r\n",
    ] {
        assert_eq!(run(&format!("--moves '{list}'"), "quit"), clean, "{list:?}");
    }
    assert_eq!(run("--moves ''", "quit"), run("--first 1", "quit"));
}

#[test]
fn the_alignment_defaults_by_the_shorter_side() {
    let cases = [
        ("19x3", "19x3 --align 3"),
        ("4", "4x4 --align 4"),
        ("7x6", "7x6 --align 4"),
        ("7", "7x7 --align 5"),
        ("15X15", "15x15 --align 5"),
    ];
    for (board, resumed) in cases {
        run(&format!("--board {board} --moves 1,1"), "quit").expect(&format!("--board {resumed} "));
    }
}
