//! `--continue`, with good files and bad ones.

use std::fs;

use tempfile::TempDir;

use crate::harness::{Run, assert_transcript, finish, keep_state_in, morpion, run};

/// Written by the first release that saved games. Every later one must open it.
const VERSION_1: &str = include_str!("../saved/version-1.txt");

const VERSION_2: &str = include_str!("../saved/version-2.txt");

/// Runs beside a saved file, which no run through pipes may change.
fn beside(contents: impl AsRef<[u8]>, arguments: &str, input: &str) -> Run {
    let state = TempDir::new().unwrap();
    let file = state.path().join("morpion/game.txt");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, &contents).unwrap();
    let run = finish(
        keep_state_in(&mut morpion(arguments), state.path()),
        input.as_bytes(),
    );
    assert_eq!(fs::read(file).unwrap(), contents.as_ref());
    run
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let opened = beside(VERSION_1, "--continue", "score\nquit");
    assert_transcript!("version_1", opened);
    let from_an_editor = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n\r\n"));
    assert_eq!(beside(from_an_editor, "--continue", "score\nquit"), opened);
}

#[test]
fn version_2_holds_the_same_game_with_no_word_of_any_language() {
    let opened = |contents| beside(contents, "--continue", "score\nquit");
    assert_eq!(opened(VERSION_2), opened(VERSION_1));
    opened(include_str!("../saved/version-2-puzzle.txt")).expect("Problème 14 : X joue");
}

#[test]
fn version_3_holds_the_same_games() {
    let opened = |contents| beside(contents, "--continue", "score\nquit");
    assert_eq!(
        opened(include_str!("../saved/version-3.txt")),
        opened(VERSION_2)
    );
    opened(include_str!("../saved/version-3-puzzle.txt")).expect("Problème 14 : X joue");
}

#[test]
fn only_options_that_leave_the_game_alone_go_with_it() {
    beside(
        VERSION_1,
        "--continue --lang en --words --ascii",
        "1 2\nquit",
    )
    .expect("The computer plays")
    .expect("5x4, 4 in a row.\nX: Zoé O'Neil. O: Computer.\n");
    for option in [
        "--vs hard",
        "--board 4",
        "--names A,B",
        "--first 1",
        "--moves ''",
        "--seed 1",
    ] {
        let run = beside(VERSION_1, &format!("{option} --continue"), "");
        assert!(
            run.code == 2 && run.stderr.contains("--continue"),
            "{run:?}"
        );
    }
}

#[test]
fn a_bad_file_is_named_and_left_alone() {
    let padded = |length| VERSION_1.to_owned() + &"\n".repeat(length - VERSION_1.len());
    assert_eq!(beside(padded(65_536), "--continue", "quit").code, 0);
    let cases: [(Vec<u8>, _); 6] = [
        (padded(65_537).into(), "64 KiB"),
        (VERSION_1.replace("game 1", "game 4").into(), "newer"),
        (VERSION_1.replace("1,1", "2,3").into(), "damaged"),
        (VERSION_1.replace("Zoé", "\x1b[2J").into(), "damaged"),
        (VERSION_1.replace("Zoé", "\0").into(), "damaged"),
        (b"\xff\xfe".into(), "damaged"),
    ];
    for (contents, cause) in cases {
        let run = beside(&contents, "--continue", "");
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        assert_eq!(beside(contents, "", "2 2\nquit").code, 0);
    }
    let missing = run("--continue", "");
    assert!(missing.code == 1 && missing.stderr.contains("no saved game"));
}

#[test]
fn a_path_or_an_argument_in_an_error_has_only_its_control_characters_escaped() {
    let folder = TempDir::new().unwrap().path().join("O'Neil\\x\x1b");
    let missing = finish(keep_state_in(&mut morpion("--continue"), &folder), b"");
    assert!(missing.stderr.contains(r"O'Neil\x\u{1b}"), "{missing:?}");
    assert!(run(r"'C:\games'", "").stderr.contains(r#""C:\games""#));
}

#[test]
fn a_file_cut_anywhere_is_damaged() {
    for length in 0..VERSION_1.trim_end().len() {
        let run = beside(&VERSION_1.as_bytes()[..length], "--continue", "quit");
        assert!(run.stderr.contains("damaged"), "at {length}: {run:?}");
    }
}

#[test]
fn in_a_puzzle_score_lists_the_solved_ones_and_elsewhere_help_says_how_to_reach_them() {
    let state = TempDir::new().unwrap();
    fs::create_dir(state.path().join("morpion")).unwrap();
    fs::write(
        state.path().join("morpion/solved.txt"),
        "2\n3\n4\n7\n9\n10\n",
    )
    .unwrap();
    finish(
        keep_state_in(&mut morpion("--puzzle 1"), state.path()),
        b"3 1\nscore",
    )
    .expect("win in 1.\nSolved puzzles: 1 to 4, 7, 9, 10.\n");
    run("--puzzle 1 --lang fr", "score").expect("\nProblèmes résolus : aucun.\n");
    run("", "help").expect("--puzzle 1 opens the puzzles");
}
