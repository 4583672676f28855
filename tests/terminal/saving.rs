//! A game played at a terminal is kept, however it ends.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use morpion::cli::Arguments;
use morpion::cli::record::{self, Unnamed};
use morpion::saved::Shelf;
use rustix::process::Signal;
use tempfile::TempDir;

use crate::morpion;
use crate::pty::{GIVE_UP, Pty, STATE_HOME};

fn start(state: &Path, arguments: &str) -> Pty {
    let mut command = morpion(arguments);
    command.env(STATE_HOME, state);
    Pty::spawn(command)
}

/// The one saved game, as options. A window that still runs gets the time to sync its last save,
/// and to remove the game that it was continued from.
fn saved(state: &TempDir) -> String {
    let (shelf, start) = (
        Shelf::new(Some(state.path().join("morpion")), 0),
        Instant::now(),
    );
    loop {
        if let [only] = &shelf.games().collect::<Vec<_>>()[..] {
            return record::write(Arguments::default(), &only.activity, Unnamed::BLANK).write();
        }
        assert!(start.elapsed() < GIVE_UP, "there is not just one game");
        thread::sleep(Duration::from_millis(5));
    }
}

#[test]
fn it_survives_kill_9_and_a_closed_window() {
    let state = TempDir::new().unwrap();
    let mut game = start(state.path(), "--names Ada,Bob --wins 3 --first 1");
    game.expect("q quit")
        .send("14263n5")
        .expect("Bob played cell 5.");
    // The save follows its frame, so it is done once the next frame shows.
    game.send("?").expect("How to play");
    game.signal(Signal::KILL).wait();
    assert_eq!(
        saved(&state),
        "--names 'Ada,Bob' --wins 3 --score '1,0,0' --first 2 --moves '2,2'"
    );

    let mut game = start(state.path(), "--continue");
    game.expect("X Ada  1/3")
        .send("1")
        .expect("Ada played cell 1.");
    game.send("?").expect("How to play");
    assert!(saved(&state).ends_with("'2,2 1,1'"));
    game.close();
    start(state.path(), "")
        .expect("c continues")
        .send("c")
        .expect("Bob's turn");
}

#[test]
fn line_mode_saves_too_even_a_finished_round() {
    let state = TempDir::new().unwrap();
    start(state.path(), "--plain --moves 1,1;2,1;1,2;2,2")
        .expect("Row: ")
        .send("1 3\r")
        .wait();
    start(state.path(), "--continue").expect("Won on row 1.");
}

#[test]
fn a_change_of_settings_alone_is_saved_and_the_computers_opening_is_not() {
    let state = TempDir::new().unwrap();
    for mode in ["", "--plain"] {
        let mut game = start(state.path(), &format!("--vs easy --first 2 {mode}"));
        game.expect("computer plays").send("q\r").wait();
    }
    start(state.path(), "")
        .expect("q quit")
        .send("mjjl\rq")
        .wait();
    assert!(saved(&state).contains("--wins 1"));
}

#[test]
fn a_move_that_was_shown_survives_a_signal() {
    let state = TempDir::new().unwrap();
    let mut game = start(state.path(), "--first 1");
    game.expect("q quit").send("5").expect("Player 2's turn");
    game.signal(Signal::TERM).wait();
    assert!(saved(&state).ends_with("'2,2'"));
}

#[test]
fn a_signal_saves_a_game_whose_file_has_gone() {
    let state = TempDir::new().unwrap();
    let mut game = start(state.path(), "--first 1");
    game.expect("q quit").send("5").expect("Player 2's turn");
    game.send("?").expect("How to play");
    fs::remove_dir_all(state.path().join("morpion")).unwrap();
    game.signal(Signal::HUP).wait();
    assert!(saved(&state).ends_with("'2,2'"));
}

#[test]
fn if_saving_fails_play_goes_on_and_the_player_is_told_at_once() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    for (arguments, first, then) in [("", "5", "1q"), ("--plain", "2 2\r", "1 1\rq\r")] {
        let mut game = start(not_a_folder.path(), arguments);
        game.expect("turn").send(first).expect("could not be saved");
        assert_eq!(game.send(then).wait(), 0);
        // The warning comes at once, and again in the last words.
        let output = String::from_utf8_lossy(&game.expect("'2,2 1,1'").output);
        assert_eq!(output.matches("saved").count(), 2, "{output}");
    }
}

#[test]
fn the_last_words_tell_how_the_last_save_went_and_nothing_else() {
    for (arguments, play, quit) in [("", "5", "q"), ("--plain", "2 2\r", "q\r")] {
        let state = TempDir::new().unwrap();
        let folder = state.path().join("morpion");
        let played = || {
            let mut game = start(state.path(), &format!("--first 1 {arguments}"));
            game.expect("1's turn").send(play).expect("2's turn");
            if arguments.is_empty() {
                game.send("?").expect("How to play");
            } else {
                game.expect("2's turnRow: ");
            }
            game
        };
        let last_words = |mut game: Pty| {
            assert_eq!(game.send(quit).wait(), 0);
            let screen = game.screen().contents();
            assert!(screen.trim_end().ends_with("'2,2'"), "{screen}");
            screen.rsplit("Row: q").next().unwrap().to_owned()
        };

        let game = played();
        fs::rename(&folder, state.path().join("elsewhere")).unwrap();
        fs::write(&folder, "").unwrap();
        let said = last_words(game);
        assert!(
            said.contains("not be saved") && !said.contains("is saved"),
            "{said}"
        );

        let game = played();
        fs::remove_file(&folder).unwrap();
        let said = last_words(game);
        assert!(
            said.contains("is saved") && !said.contains("not be saved"),
            "{said}"
        );
    }
}

#[test]
fn the_cause_of_a_failed_save_is_in_the_players_language() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    for (lang, cause) in [
        ("en", "saved: a file is where the folder should be."),
        ("fr", "enregistrée : un fichier a pris la place du dossier."),
    ] {
        let mut game = start(not_a_folder.path(), &format!("--plain --lang {lang}"));
        game.send("2 2\r").expect(cause);
    }
}

#[test]
fn line_mode_lists_the_games_at_any_prompt_and_takes_a_number() {
    let state = TempDir::new().unwrap();
    for arguments in ["--names Ada,Bob --wins 5 --score 4,3,1", "--board 4"] {
        start(state.path(), arguments)
            .expect("q quit")
            .send("\rq")
            .wait();
    }
    let mut game = start(state.path(), "--words --first 1");
    game.send("1 1\r3\rcontinue\r")
        .expect("2. Ada 4, Bob 3: 3x3, first to 5")
        .expect("1 move, just now");
    game.send("3\r").expect("No game has that number");
    game.send("2\r").expect("played row 3, column 2.");
    game.send("Reprendre\r 2.\r").expect(": row 2, column 2.");
    game.send("continue\r")
        .expect("1. Player 1 (0), Player 2 (0): 3x3");
    assert_eq!(game.send("quit\r").wait(), 0);
}

#[test]
fn line_mode_deletes_a_game_that_it_has_named_on_a_yes_alone() {
    let state = TempDir::new().unwrap();
    for names in ["Ada,Bob", "Zoé,Max"] {
        let mut game = start(state.path(), &format!("--names {names}"));
        game.expect("q quit").send("5q").wait();
    }
    let mut game = start(state.path(), "--words");
    game.send("continue\r").expect("type delete 1.");
    game.send("delete 3\r").expect("No game has that number.");
    game.send("delete 2\r")
        .expect("Delete this game?Ada 0, Bob 0");
    game.send("2\r").expect("The game is kept.");
    game.send("Supprimer, 1\r OUI \r")
        .expect("The game is deleted.1. Ada 0");
    assert_eq!(game.send("quit\r").wait(), 0);
    assert!(saved(&state).contains("Ada,Bob"));

    let mut game = start(state.path(), "--words --continue");
    game.send("continue\r")
        .expect("no other saved game.To delete this one");
    game.send("delete 1\ryes\r").expect("X: Player 1.");
    game.send("quit\r").wait();
    assert_eq!(start(state.path(), "--continue").wait(), 1);
}

#[test]
fn a_puzzle_solved_in_line_mode_counts_in_the_full_screen() {
    let state = TempDir::new().unwrap();
    let mut game = start(state.path(), "--plain --puzzle 19");
    game.send("2 2\r").expect("Puzzle 20");
    game.signal(Signal::KILL).wait();
    start(state.path(), "--puzzle 21").expect("● · ○ · · ·");
}

#[test]
fn in_line_mode_continuing_a_finished_round_goes_on_to_the_next() {
    for (game, result) in [
        ("--names Ada,Bob", "Ada wins."),
        ("--names Ada,Bob --wins 3", "X Ada  1 "),
        ("--names Ada,Bob --wins 1", "Ada wins the match, 1 to 0."),
    ] {
        let state = TempDir::new().unwrap();
        start(state.path(), &format!("{game} --first 1"))
            .expect("q quit")
            .send("14253q")
            .wait();
        let mut game = start(state.path(), "--words --wins 2");
        game.send("2 2\rcontinue\r1\r")
            .expect(result)
            .expect("Bob's turn");
        assert_eq!(game.send("quit\r").wait(), 0);
    }
}

#[test]
fn the_way_back_to_a_saved_game_keeps_the_player_in_line_mode() {
    for (arguments, flags, a_move, prompt) in [
        ("--plain", "--plain", "2 2", "Row: "),
        ("--ask row", "--plain", "2 2", "Row: "),
        ("--plain --words", "--words", "2 2", "Row: "),
        ("--ask cell", "--ask cell", "5", "Cell: "),
        ("--ask cell --words", "--words --ask cell", "5", "Cell: "),
    ] {
        let state = TempDir::new().unwrap();
        let mut game = start(state.path(), &format!("--first 1 {arguments}"));
        game.send(&format!("{a_move}\rhelp\r"))
            .expect(&format!("morpion --puzzle 1 {flags} opens"));
        game.send("quit\r")
            .expect(&format!(
                "This game is saved. morpion --continue {flags} opens"
            ))
            .wait();
        start(state.path(), &format!("--continue {flags}"))
            .expect(&format!("Player 2's turn{prompt}"));
    }
}

#[test]
fn line_mode_names_the_command_that_reviews_its_last_result() {
    const REVIEWING: &str = "--continue --words --analyse";
    for game in ["", "--wins 1"] {
        let state = TempDir::new().unwrap();
        let mut game = start(state.path(), &format!("--words --first 1 {game}"));
        game.send("a1a2b1b2c1\r").expect("Player 1 wins");
        game.expect(&format!("saved. morpion {REVIEWING} reviews"));
        assert_eq!(game.wait(), 0);

        let mut review = start(state.path(), REVIEWING);
        assert_eq!(review.wait(), 0);
        let said = review.screen().contents();
        assert!(
            said.contains("Move 2") && !said.contains("reviews"),
            "{said}"
        );
    }
}

#[test]
fn a_continued_match_says_its_score_and_its_goal_in_line_mode() {
    for (keys, wins) in [("5u", 0), ("14253n", 1), ("14253", 1)] {
        let state = TempDir::new().unwrap();
        start(state.path(), "--names Ada,Bob --wins 3 --first 1")
            .expect("q quit")
            .send(&format!("{keys}q"))
            .wait();
        for (arguments, input) in [("--words --continue", ""), ("--words", "continue\r1\r")] {
            let mut game = start(state.path(), arguments);
            game.send(input)
                .expect(&format!("X Ada  {wins} "))
                .expect("Match: first to 3.");
        }
    }
}

#[test]
fn a_continued_game_says_its_rules_and_its_level_in_line_mode() {
    for (arguments, input) in [("--plain --continue", ""), ("--plain", "continue\r1\r")] {
        let state = TempDir::new().unwrap();
        start(state.path(), "--vanish --vs medium --first 1")
            .expect("q quit")
            .send("5q")
            .wait();
        start(state.path(), arguments)
            .send(input)
            .expect("3x3, 3 in a row, three marks each.")
            .expect("Computer's level: medium.");
    }
}

#[test]
fn a_continued_puzzle_does_not_say_the_level_of_the_game_that_it_follows() {
    let state = TempDir::new().unwrap();
    start(state.path(), "--puzzle 1")
        .expect("q quit")
        .send("nq")
        .wait();
    let mut game = start(state.path(), "--words --vs medium --first 1");
    game.send("continue\r1\r").expect("Puzzle 2: X to play");
    assert_eq!(game.screen().contents().matches("level").count(), 1);
}
