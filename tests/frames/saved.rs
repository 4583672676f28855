//! The shelf of saved games, as several windows use it.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use morpion::play::{Activity, Series};
use morpion::saved::Shelf;
use tempfile::TempDir;

use super::card::solve;
use super::harness::{Window, assert_frame, launch_beside};

pub const HOUR: i64 = 3600;
const ADA_AND_BOB: &str = "--names Ada,Bob --wins 5 --score 4,3,1 --first 1";

/// A machine with a state folder of its own.
pub struct Machine(TempDir);

impl Machine {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A machine on which Ada and Bob have left a match, after one move.
    pub fn with_a_match() -> Self {
        let machine = Self::new();
        machine.launch(ADA_AND_BOB).press("5");
        machine
    }

    fn with_version_1() -> Self {
        Self::new().with_file("game.txt", include_str!("../saved/version-1.txt"))
    }

    /// A machine on which a file stands in the way of the state folder.
    pub fn broken() -> Self {
        let machine = Self::new();
        fs::write(machine.0.path().join("state"), "").unwrap();
        machine
    }

    fn mend(&self) {
        fs::remove_file(self.0.path().join("state")).unwrap();
    }

    pub fn with_file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.folder()).unwrap();
        fs::write(self.folder().join(name), contents).unwrap();
        self
    }

    pub fn launch(&self, arguments: &str) -> Window {
        launch_beside(Some(self.folder()), arguments.split_whitespace())
    }

    /// The games but the puzzles, the latest first.
    pub fn games(&self) -> Vec<Series> {
        let disk = self.shelf();
        let series = disk.games().filter_map(|game| match game.activity {
            Activity::Rounds(series) => Some(series),
            Activity::Puzzles(_) => None,
        });
        series.collect()
    }

    pub fn solved(&self) -> Vec<u32> {
        self.shelf().progress().numbers().collect()
    }

    fn shelf(&self) -> Shelf {
        Shelf::new(Some(self.folder()), 1)
    }

    /// The wins of X and the number of moves in each game, the latest first.
    fn states(&self) -> Vec<(u32, usize)> {
        let brief = |series: &Series| (series.score().wins[0], series.round.game().moves().len());
        self.games().iter().map(brief).collect()
    }

    /// Moves the clock on by `seconds`, by dating every file that much earlier.
    pub fn move_the_clock(&self, seconds: i64) {
        let shift = Duration::from_secs(seconds.unsigned_abs());
        for file in self.files() {
            let file = fs::File::options().append(true).open(file).unwrap();
            let date = file.metadata().unwrap().modified().unwrap();
            file.set_modified(if seconds > 0 {
                date - shift
            } else {
                date + shift
            })
            .unwrap();
        }
    }

    /// Adds a hundred games with no names and no match, as the latest.
    pub fn add_a_hundred_games(&self) {
        let serial = |file: &PathBuf| file.file_name()?.to_str()?.split('-').nth(1)?.parse().ok();
        let highest: u64 = self.files().iter().filter_map(serial).max().unwrap_or(0);
        fs::create_dir_all(self.folder()).unwrap();
        for serial in highest + 1..highest + 100 {
            let file = self.folder().join(format!("game-{serial}-0.txt"));
            fs::write(file, "morpion saved game 3\n--lang en --moves 2,2").unwrap();
        }
        self.launch("").press("5");
    }

    fn folder(&self) -> PathBuf {
        self.0.path().join("state/morpion")
    }

    fn files(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.folder()).into_iter().flatten();
        files.map(|file| file.unwrap().path()).collect()
    }
}

#[test]
fn the_fresh_board_mentions_it_and_c_continues_it() {
    let machine = Machine::with_version_1();
    let window = machine.launch("");
    assert_frame!("saved_game", window);
    let window = window.press("→c").expect("C'est au tour de Zoé O'Neil");
    assert_eq!(window.moves(), [8, 1, 13, 18]);
    machine
        .launch("--lang en")
        .press("c")
        .expect("Computer (medium) 2/3");
}

/// Leaves a finished match, and then a round against the computer on a large board.
fn play_two_more(machine: &Machine) {
    machine
        .launch("--names Zoé,Max --wins 3 --score 2,1,0 --first 1")
        .press("14253");
    machine
        .launch("--names Ada --vs hard --board 15 --score 1,2,0 --first 1")
        .press("⏎");
}

/// Four games of different kinds, with Ada and Bob's the latest.
fn crowded() -> Machine {
    let machine = Machine::new();
    machine
        .launch("--names Wolfeschlegelsteinha,一二三四五六七八九十 --vanish")
        .press("1");
    play_two_more(&machine);
    machine.launch(ADA_AND_BOB).press("5");
    machine
}

#[test]
fn the_offer_names_the_latest_game_until_the_first_move() {
    let machine = crowded();
    for arguments in ["", "--wins 2", "--vs easy --first 2"] {
        let window = machine.launch(arguments).think();
        window
            .expect("c continues Ada 4, Bob 3.")
            .expect("c continue ");
    }
    machine
        .launch("--lang fr")
        .resize(30, 12)
        .expect("Touche c pour reprendre : Ada 4, Bob 3.");
    machine.launch("").press("5u").expect_no("continue");
    Machine::new()
        .launch("")
        .expect_no("continue")
        .press("c")
        .expect("no other saved game");
}

#[test]
fn a_name_that_ends_in_a_digit_sets_both_scores_apart() {
    for (names, english, french) in [
        (
            "",
            "Player 1 (1), Player 2 (0)",
            "Joueur 1 (1), Joueur 2 (0)",
        ),
        ("--names R2,Bob", "R2 (1), Bob (0)", "R2 (1), Bob (0)"),
        ("--names Ada,明２", "Ada (1), 明２ (0)", "Ada (1), 明２ (0)"),
        ("--names 2Pac,Bob", "2Pac 1, Bob 0", "2Pac 1, Bob 0"),
    ] {
        let machine = Machine::new();
        machine.launch(&format!("{names} --first 1")).press("14253");
        machine
            .launch("")
            .expect(&format!("c continues {english}."));
        machine.launch("--lang fr").expect(&format!(": {french}."));
    }
}

#[test]
fn the_list_tells_each_game_at_a_glance() {
    let machine = crowded();
    assert_frame!(
        "games_small",
        machine.launch("--lang fr").resize(30, 12).press("c↓↓↓")
    );
    let machine = Machine::with_a_match();
    play_two_more(&machine);
    assert_frame!("games", machine.launch("").press("c"));
}

#[test]
fn the_list_takes_arrows_and_clicks_and_the_game_left_stays() {
    let machine = crowded();
    machine.launch("").press("c↑⏎").expect("Ada 4/5");
    machine
        .launch("")
        .press("c")
        .click_on("Zoé")
        .expect("Zoé 3/3");
    assert_eq!(machine.launch("").press("1c↓⎋").moves(), [1]);
    let window = machine
        .launch("--moves 1,1;1,2")
        .press("c↓⏎")
        .expect("Ada 4/5");
    let window = window.press("c").expect_no("Ada 4, Bob 3");
    assert_eq!(window.press("⏎").moves(), [1, 2]);
    assert_eq!(machine.games().len(), 6);
}

#[test]
fn no_launch_overwrites_a_match() {
    let machine = Machine::with_a_match();
    machine.launch("").press("⏎");
    machine.launch("").press("m↑→⏎");
    assert_eq!(machine.states(), [(0, 0), (0, 1), (4, 1)]);
}

#[test]
fn only_a_persons_move_or_a_change_of_settings_saves_a_game() {
    let machine = Machine::new();
    machine
        .launch("--vs easy --first 2")
        .think()
        .press("hia?⎋m⏎");
    machine.launch("").press("n");
    assert_eq!(machine.states(), []);
    for (count, change) in (1..).zip(["m↓↓→⏎", "m↓↓↓→⏎", "m↓↓↓↓A↓⏎", "m↑→⏎"])
    {
        machine.launch("").press(change);
        assert_eq!(machine.games().len(), count, "{change}");
    }
}

#[test]
fn a_change_of_starter_alone_is_saved_after_continue() {
    let machine = Machine::new();
    machine.launch("--first 1").press("14253n");
    machine.launch("--continue").press("m↓↓↓←⏎");
    machine.launch("--continue").expect("Player 1 starts.");
    assert_eq!(machine.states(), [(1, 0)]);
}

#[test]
fn continuing_does_not_double_a_game_unless_two_windows_do() {
    let machine = Machine::with_a_match();
    machine.launch("--continue").press("1");
    assert_eq!(machine.states(), [(4, 2)]);
    let [first, second] = ["--continue", ""].map(|arguments| machine.launch(arguments));
    let second = second.press("c");
    first.press("23");
    second.press("9");
    assert_eq!(machine.states(), [(4, 3), (4, 4)]);
}

#[test]
fn a_window_whose_file_has_gone_puts_it_back_in_its_old_place() {
    let leavings: [fn(Window); 2] = [|window| _ = window.quit(), |window| _ = window.press("c⏎")];
    for leave in leavings {
        let machine = Machine::with_a_match();
        let first = machine.launch("--continue").press("123");
        machine.launch("--continue").press("uuu");
        assert_eq!(machine.states(), [(4, 1)]);
        leave(first);
        assert_eq!(machine.states(), [(4, 1), (4, 4)]);
    }
}

#[test]
fn a_forgotten_window_does_not_hide_the_game_that_was_played_last() {
    let machine = Machine::new();
    let forgotten = machine
        .launch("--names Ada,Bob --wins 3 --first 1")
        .press("1");
    let pause = Duration::from_millis(50);
    std::thread::sleep(pause);
    machine.launch("--continue").press("4253").quit();
    forgotten.quit();
    machine.launch("--continue").expect("Ada 1/3");
    let put_back = machine.shelf().games().nth(1).unwrap();
    assert!(put_back.age >= pause, "the file has a new date");

    let forgotten = machine.launch("--puzzle 1").press("n");
    machine.launch("--continue").press("nn").quit();
    forgotten.quit();
    machine.launch("--continue").expect("Puzzle 4:");
}

#[test]
fn a_window_that_only_looked_leaves_no_stale_copy() {
    let machine = Machine::with_a_match();
    let looking = machine.launch("--continue");
    machine.launch("--continue").press("1").quit();
    looking.quit();
    assert_eq!(machine.states(), [(4, 2)]);
}

#[test]
fn the_resume_command_goes_on_with_the_saved_game() {
    for arguments in [
        ADA_AND_BOB,
        "--vs easy --names Zoé --lang fr --first 1 --seed 3",
    ] {
        let machine = Machine::new();
        machine.launch("--first 1").press("1");
        let window = machine.launch(arguments).press("5").think().press("");
        let (players, lines) = (machine.games()[0].settings().clone(), window.quit());
        let command = shlex::split(lines.last().unwrap().lines().last().unwrap()).unwrap();
        // Pastes the command and plays a move. Gives the number of moves in each saved game.
        let play_on = || -> Vec<usize> {
            let arguments = command[1..].iter().map(String::as_str);
            solve(launch_beside(Some(machine.folder()), arguments), 1);
            assert_eq!(machine.games()[0].settings(), &players);
            machine.states().iter().map(|state| state.1).collect()
        };
        // A move, with the computer's reply if it plays.
        let turn = machine.states()[0].1;

        if cfg!(windows) {
            // The command opens the last game played, as it stands by then.
            assert_eq!(command, ["morpion", "--continue"]);
            assert_eq!(play_on(), [turn + 1, 1]);
            assert_eq!(play_on(), [2 * turn + 1, 1]);
        } else {
            // The command describes a position, so it finds its game behind a later one. Once that
            // game has gone on, it starts another.
            machine.launch("--first 1").press("9");
            assert_eq!(play_on(), [turn + 1, 1, 1]);
            assert_eq!(play_on(), [turn + 1, turn + 1, 1, 1]);
        }
    }
}

#[test]
fn the_way_out_names_continue_if_and_only_if_the_game_is_saved() {
    let names_it = |window: Window| {
        window
            .quit()
            .first()
            .is_some_and(|it| it.contains("--continue"))
    };
    let machine = Machine::new();
    for (arguments, keys) in [
        ("", "5"),
        ("--continue", ""),
        ("", "14253"),
        ("--puzzle 1", "n"),
    ] {
        assert!(
            names_it(machine.launch(arguments).press(keys)),
            "{arguments} {keys}"
        );
    }
    for arguments in ["", "--moves 1,1", "--puzzle 9"] {
        assert!(
            !names_it(machine.launch(arguments).press("")),
            "{arguments}"
        );
    }
    assert!(!names_it(Machine::broken().launch("").press("5")));
}

#[test]
fn c_reads_the_disk_when_it_is_pressed() {
    let machine = Machine::new();
    let earlier = machine.launch("--analyse");
    machine.launch(ADA_AND_BOB).press("52");
    assert_eq!(earlier.press("c").think().expect("in 3").moves(), [5, 2]);
    assert_eq!(machine.states(), [(4, 2)]);
}

#[test]
fn names_and_unfinished_matches_stay_and_of_the_others_the_latest_hundred() {
    let machine = Machine::with_version_1();
    machine.launch("--wins 5 --score 4,4,0").press("5");
    machine
        .launch("--names Ada,Bob --wins 1 --first 1")
        .press("14253");
    for _ in 0..110 {
        machine.launch("--wins 3").press("5");
    }
    assert_eq!(machine.states()[110..], [(1, 5), (4, 1), (1, 4)]);

    for wins in 1..=105 {
        machine.launch(&format!("--score {wins},0,0")).press("51");
    }
    let latest: Vec<_> = (6..=105).rev().map(|wins| (wins, 2)).collect();
    assert_eq!(machine.states()[..100], latest);
    assert_eq!(machine.states().len(), 100 + 110 + 3);
}

#[test]
fn a_file_from_the_future_does_not_pass_for_the_latest() {
    let machine = Machine::with_version_1();
    machine.launch("--puzzle 5").press("n");
    machine.launch(ADA_AND_BOB).press("5");
    machine.move_the_clock(-HOUR);
    machine.launch("--puzzle 8").press("n");
    machine.launch("--continue").expect("Puzzle 9:");
    machine.launch("--score 7,0,0").press("5");
    assert_eq!(machine.states(), [(7, 1), (4, 1), (1, 4)]);
    machine
        .launch("")
        .press("c")
        .expect("Puzzle 9")
        .expect_no("Puzzle 6");
}

#[test]
fn the_window_that_played_last_is_the_one_to_continue() {
    let machine = Machine::new();
    let first = machine.launch(ADA_AND_BOB).press("5");
    machine.launch("").press("5");
    first.press("1");
    assert_eq!(machine.states(), [(4, 2), (0, 1)]);
}

#[test]
#[cfg(unix)]
fn only_regular_files_are_read() {
    let machine = Machine::with_a_match();
    let named = |name| machine.folder().join(name);
    fs::create_dir(named("game-7-folder.txt")).unwrap();
    std::os::unix::fs::symlink("/dev/zero", named("game-8-device.txt")).unwrap();
    let mut mkfifo = std::process::Command::new("mkfifo");
    mkfifo.args(["game-9-pipe.txt", "solved.txt"].map(named));
    assert!(mkfifo.status().unwrap().success());
    machine.launch("--continue").expect("Ada 4/5").press("1");
    machine.launch("--puzzle 1").press("7").expect("Solved.");
    assert_eq!(machine.states(), [(4, 2)]);
}

#[test]
fn a_match_that_the_set_up_replaces_stays() {
    let machine = Machine::new();
    let asking = machine
        .launch(ADA_AND_BOB)
        .press("m↓→⏎")
        .expect("This one stays saved: 4 to 3");
    asking.press("y5");
    assert_eq!(machine.states(), [(0, 1), (4, 0)]);
}

#[test]
fn a_game_that_is_left_keeps_the_language_that_it_was_played_in() {
    // To a French puzzle by the list, then on to a French game; to the puzzles by the set-up; and
    // to a French match with another player.
    for leavings in ["c⏎", "c⏎ c↓⏎", "m←↑→⏎", "m↑→↑⌫⏎y"] {
        let machine = Machine::new();
        machine.launch("--lang fr --first 1").press("5");
        machine.launch("--lang fr --puzzle 1").press("n");
        let mut window = machine.launch(ADA_AND_BOB).press("5");
        for keys in leavings.split(' ') {
            window = window.press(keys).expect("quitter");
        }
        window.quit();
        let listed = machine.launch("").press("c");
        listed.click_on("Ada 4, Bob 3").expect("Bob's turn");
    }
}

#[test]
fn a_match_that_is_won_stays_beside_the_next() {
    let machine = Machine::new();
    let next = machine.launch(ADA_AND_BOB).press("14253n");
    assert_eq!(machine.states(), [(5, 5)]);
    next.press("5");
    assert_eq!(machine.states(), [(0, 1), (5, 5)]);
    machine
        .launch("")
        .press("c↓⏎n")
        .expect("Ada 0/5")
        .press("51");
    assert_eq!(machine.states(), [(0, 2), (0, 1), (5, 5)]);
}

#[test]
fn files_that_do_not_open_are_skipped_and_left_alone() {
    let machine = Machine::with_a_match();
    let files = [
        ("game-1.txt", "morpion saved game 99\n"),
        ("game-2.txt", "?"),
    ];
    for (name, contents) in files {
        fs::write(machine.folder().join(name), contents).unwrap();
    }
    machine.launch("--continue").expect("Ada 4/5");
    for _ in 0..12 {
        machine.launch("").press("5");
    }
    for (name, contents) in files {
        assert_eq!(
            fs::read_to_string(machine.folder().join(name)).unwrap(),
            contents
        );
    }
}

#[test]
fn a_save_replaces_the_file_and_never_writes_into_it() {
    let machine = Machine::new();
    let window = machine.launch("--first 1").press("5");
    let witness = machine.0.path().join("witness");
    fs::hard_link(&machine.files()[0], &witness).unwrap();
    window.press("1");
    assert_eq!(
        fs::read_to_string(witness).unwrap(),
        "morpion saved game 3\n--lang en --first 1 --moves '2,2'\n"
    );
    assert_eq!((machine.states(), machine.files().len()), (vec![(0, 2)], 1));
}

#[test]
fn after_a_power_cut_that_empties_a_save_the_one_before_opens_and_shows_once() {
    let save = |moves| format!("morpion saved game 3\n--lang en --names Ada,Bob --moves '{moves}'");
    let machine = Machine::new()
        .with_file("game-1-0123456789abcdef.txt", save("1,1"))
        .with_file("game-2-0123456789abcdef.txt", save("1,1 2,2"))
        .with_file("game-3-0123456789abcdef.txt", "");
    assert_eq!(machine.states(), [(0, 2)]);
    machine.launch("--continue").press("9");
    assert_eq!((machine.states(), machine.files().len()), (vec![(0, 3)], 2));
}

#[test]
fn a_game_that_is_saved_between_the_listing_and_the_read_is_still_the_latest() {
    let machine = Machine::with_a_match();
    let playing = machine.launch("--names Zoé,Max").press("5");
    let shelf = machine.shelf();
    let mut listed = shelf.games();
    playing.press("1");
    let Activity::Rounds(latest) = listed.next().unwrap().activity else {
        panic!("no puzzle was played");
    };
    assert_eq!((latest.round.game().moves().len(), listed.count()), (2, 1));
}

#[test]
fn the_draft_of_a_killed_window_goes_with_the_next_game() {
    let machine = Machine::new()
        .with_file(".tmpAb3xYz", "morpion sa")
        .with_file("notes.tmp", "");
    machine.launch("").press("5");
    assert!(machine.folder().join("notes.tmp").exists());
    assert_eq!(machine.files().len(), 2);
}

#[test]
fn a_failed_save_is_said_once_and_stays_until_a_key() {
    const WARNING: &str = "The game could not be saved.";
    let machine = Machine::broken();
    let window = machine
        .launch("--vs easy --first 1")
        .press("")
        .expect_no(WARNING);
    let window = window.press("5").expect(WARNING).think().resize(30, 12);
    let window = window.expect(WARNING).press("u").expect_no(WARNING);
    window.press("1").expect_no(WARNING);
    machine.launch("").press("5?").press("⎋").expect(WARNING);
    machine.launch("--puzzle 1").press("7").expect(WARNING);
}

#[test]
fn a_failed_save_is_tried_again_at_the_next_frame() {
    let machine = Machine::broken();
    let window = machine.launch(ADA_AND_BOB).press("5m↓→⏎y");
    machine.mend();
    window.press("←");
    assert_eq!(machine.states(), [(0, 0), (4, 1)]);
}

#[test]
fn the_question_says_so_if_the_match_could_not_be_saved() {
    // After a move or none, for another board or another name.
    for keys in ["5m↓→⏎", "5m↑↑⌫⏎", "m↓→⏎", "m↑↑⌫⏎"] {
        let machine = Machine::broken();
        let asking = machine.launch(ADA_AND_BOB).press(keys);
        let asking = asking.expect("This one could not be saved: 4 to 3");
        machine.mend();
        let asking = asking.press("⎋⏎").wait(800).press("");
        asking.expect("This one stays saved: 4 to 3");
        assert_eq!(machine.states()[0].0, 4);
    }
    let machine = Machine::broken();
    let window = machine.launch(&format!("{ADA_AND_BOB} --lang fr"));
    assert_frame!("question_unsaved", window.resize(30, 12).press("5m↑↑⌫⏎"));
}

#[test]
fn a_window_that_only_looked_says_no_more_than_it_knows_and_writes_nothing() {
    const SAVED: &str = "This one stays saved: 4 to 3";
    const GONE: &str = "Another window has changed or deleted this one: 4 to 3";
    const ANOTHER_LIKE_IT: &str = "m↓↓→→→→→↓↓Ada↓Bob⏎5";
    // The other window looks, plays on, changes the goal or a name, or deletes the match and
    // starts nothing, another game, or one with the same settings.
    for (keys, fate, states) in [
        (["", ""], SAVED, &[(4, 1)][..]),
        (["1", ""], GONE, &[(4, 2)]),
        (["m↓↓→⏎", ""], GONE, &[(4, 1)]),
        (["m↑↑⌫⏎", "="], GONE, &[(4, 1)]),
        (["c⌦y", ""], GONE, &[]),
        (["c⌦y", "5"], GONE, &[(0, 1)]),
        (["c⌦y", ANOTHER_LIKE_IT], GONE, &[(0, 1)]),
    ] {
        for change in ["m↓→⏎", "m↑↑⌫⏎"] {
            let machine = Machine::with_a_match();
            let looking = machine.launch("--continue");
            let settings = machine.games()[0].settings().clone();
            machine.launch("--continue").press(keys[0]).press(keys[1]);
            if keys[1] == ANOTHER_LIKE_IT {
                assert_eq!(machine.games()[0].settings(), &settings);
            }
            let files = machine.files();
            let asking = looking.press(change).expect(fate);
            assert_eq!(machine.files(), files, "{keys:?}");
            asking.press("y");
            assert_eq!(machine.states()[1..], *states, "{keys:?}");
        }
    }
}

#[test]
fn a_match_that_is_on_the_disk_stays_saved_whatever_else_fails() {
    let machine = Machine::with_a_match().with_file("solved.txt", "1\n".repeat(40_000));
    let solved = solve(machine.launch("--continue").press("m←⏎"), 1);
    let asking = solved.press("").expect("could not be saved").press("m→↓→⏎");
    asking.expect("This one stays saved: 4 to 3");
}

#[test]
#[cfg(unix)]
fn folders_and_files_are_private() {
    use std::os::unix::fs::PermissionsExt;

    let machine = Machine::with_a_match();
    let paths = [
        machine.0.path().join("state"),
        machine.folder(),
        machine.files().remove(0),
        machine.folder().join("solved.txt"),
    ];
    machine.launch("--puzzle 1").press("7");
    let modes = paths.map(|path| path.metadata().unwrap().permissions().mode() & 0o777);
    assert_eq!(modes, [0o700, 0o700, 0o600, 0o600]);
}
