//! The printed command, run by a real shell, gives the same game.

use std::process::{Command, Stdio};

use crate::harness::{NO_STATE, REVIEW_TIP, finish, keep_state_in, run};

/// The `output` without the lines that a resumed game opens with, to say what is being played.
fn after_the_opening(output: &str) -> &str {
    let headings = [
        "Board, in columns by rows: ",
        "Computer's level: ",
        "Match: first to ",
    ];
    headings.into_iter().fold(output, |output, heading| {
        let line = output.split_once(heading);
        line.and_then(|(_, rest)| rest.split_once('\n'))
            .map_or(output, |(_, rest)| rest)
    })
}

/// Quits after `input`, resumes, and quits again: the two must end in the same words.
fn assert_resumes(arguments: &str, input: &str) {
    let left = run(arguments, format!("{input}\nquit\n"));
    let mut shell = Command::new("sh");
    shell.args(["-c", &left.last_line]);
    shell
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());

    keep_state_in(&mut shell, NO_STATE.as_ref());
    let resumed = finish(&mut shell, b"quit\n");
    assert_eq!((resumed.code, resumed.stderr.as_str()), (0, ""));
    assert!(resumed.stdout.lines().count() > 6, "{}", resumed.stdout);
    assert!(
        left.stdout.ends_with(after_the_opening(&resumed.stdout)),
        "{}\n{}",
        left.stdout,
        resumed.stdout
    );
}

#[test]
fn a_round_resumes_with_its_options() {
    assert_resumes("", "2 2\n1 3");
    assert_resumes("--first 1 --vs medium --names Ada", "2 2");
    assert_resumes("--board 12x4 --align 6", "4 12");
    assert_resumes("--first 2 --lang fr --ask cell --seed 7 --ascii", "5\n3\n1");
}

#[test]
fn a_match_resumes_with_its_score() {
    let arguments = "--wins 2 --moves '1,1 2,1 1,2 2,2 1,3'";
    assert_resumes(arguments, "2 2");
    run(arguments, "quit").expect("--wins 2 --score '1,0,0' --first 2 --moves ''");
}

#[test]
fn a_resumed_match_opens_with_its_score_and_its_goal() {
    let standing = "X Ada  2     Draws  1     O Bob  0\nMatch: first to 3.\n";
    let resumed = run("--names Ada,Bob --wins 3 --score 2,0,1 --first 1", "score");
    assert!(resumed.stdout.starts_with(standing), "{}", resumed.stdout);
    resumed.expect(&format!("Row: \n{standing}Row: "));
    run("--wins 3 --moves 2,2 --lang fr", "").expect("\nMatch : en 3 victoires.\n");
    assert!(!run("--score 2,0,1", "score").stdout.contains("Match"));
}

#[test]
fn names_stay_text_in_the_shell() {
    for names in [
        "$(echo a) `echo b`,O'Neil \"x\" \\",
        "-x;echo *,Zoé! ~ #小明",
        "Player 1,Bob",
    ] {
        assert_resumes(
            &format!("--first 1 --names {}", shlex::try_quote(names).unwrap()),
            "2 2",
        );
    }
}

#[test]
fn nothing_is_offered_when_nothing_would_be_lost() {
    assert!(!run("", "quit").stdout.contains("--moves"));
    assert!(
        !run("--moves '1,1 2,1 1,2 2,2'", "1 3")
            .stdout
            .contains("--moves")
    );
}

#[test]
fn a_seeded_computer_goes_on_alike_in_a_later_round() {
    // X has won the first round, and quits in the second: at once, or after trying more cells.
    let more = "a1\nb1\nc1\nquit\n";
    for seed in 0..8 {
        let arguments = format!("--vs easy --wins 9 --seed {seed} --moves '1,1 2,1 1,2 2,2 1,3'");
        let left = run(&arguments, "quit");
        let (_, resuming) = left.last_line.rsplit_once(" --lang").unwrap();
        let [whole, resumed] = [&arguments, &format!("--lang{resuming}")]
            .map(|arguments| run(arguments, more).stdout.replace(REVIEW_TIP, ""));
        assert!(whole.ends_with(after_the_opening(&resumed)), "seed {seed}");
    }
}
