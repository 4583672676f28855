//! Stepping through a finished round, and its review.

use super::harness::{Window, assert_frame, open};

/// Bob loses it with his first move.
fn lost() -> Window {
    open("--names Ada,Bob").press("5219743")
}

#[test]
fn stepping_changes_nothing() {
    let window = lost().press("←←←").expect("Move 4 of 7").think();
    assert_frame!("looking_back", window);
    let window = window
        .press("⇱←")
        .expect("Move 0 of 7")
        .press("→")
        .expect("Move 1 of 7");
    let window = window.press("⇲→").expect("Move 7 of 7").expect("Ada 1");
    assert_eq!(
        window.press("⎋").expect("Ada wins.").moves(),
        [5, 2, 1, 9, 7, 4, 3]
    );
}

#[test]
fn the_computer_stays_still_until_you_play_on() {
    let window = open("--vs hard --moves 1,1;2,2;1,2;1,3;3,3;3,1")
        .press("←")
        .think();
    assert_eq!(window.moves().len(), 6);
    let window = window.expect("Move 5 of 6").press("t").expect("(hard) 1");
    window.think().expect("The computer wins.");
}

#[test]
fn the_review_goes_to_the_deciding_mistake() {
    assert_frame!("review", lost().press("a").think());
    assert_frame!(
        "review_small",
        open("--lang fr")
            .resize(30, 12)
            .without_colour()
            .press("5219743a")
            .think()
    );
    lost()
        .press("a")
        .think()
        .press("→")
        .think()
        .expect("X wins in 3")
        .expect_no("lost it");
    lost().press("a").think().press("a").expect("Ada wins.");
}

#[test]
fn draws_are_reviewed_too() {
    open("")
        .press("521937846a")
        .think()
        .expect("Player 1 missed a win by playing cell 3.");
    open("")
        .press("159287364a")
        .think()
        .expect("Nobody made a mistake.");
}

#[test]
fn one_review_does_not_switch_the_analysis_on_for_the_next_round() {
    lost()
        .press("a")
        .think()
        .press("n")
        .think()
        .expect_no("draw");
    open("--analyse").press("5219743n").think().expect("draw");
}

#[test]
fn a_long_review_shows_its_progress_and_keys_stay_live() {
    let moves = "8,5;10,5;8,6;10,6;8,7;10,7;8,8;10,8;1,1;15,15;8,9";
    let mut window = open(&format!("--board 15 --moves {moves}"))
        .press("a")
        .expect("Reviewing: 0 of 11");
    for answer in window.answers().into_iter().take(2) {
        window.app.receive(answer);
    }
    let window = window
        .expect("Move 9 of 11")
        .expect("Reviewing: 2 of 11")
        .press("←")
        .think();
    assert_frame!("review_15x15", window);
}

#[test]
fn a_late_analysis_never_lands_on_another_position() {
    let asked = lost().press("a").think().press("→");
    let answers = asked.answers();
    let mut window = asked.press("→");
    for answer in answers {
        window.app.receive(answer);
    }
    assert_eq!(window.app.session().coach().analysis(), None);
}

#[test]
fn each_step_says_what_its_move_did_and_draws_it() {
    let steps = [
        "Ada played cell 1.",
        "Bob played cell 5.",
        "Ada played cell 9.",
        "Bob played cell 3. O threatens 7.",
        "Ada played cell 7. It blocks O, and makes a fork. X threatens 4 and 8.",
        "Bob played cell 4. It blocks X. O threatens 6.",
        "Ada played cell 8. It wins.",
    ];
    let start = open("--names Ada,Bob")
        .press("1593748⇱")
        .expect("Move 0 of 7 · X to play");
    let end = steps
        .iter()
        .fold(start, |window, step| window.press("→").expect(step));
    assert_frame!("looking_back_at_a_fork", end.press("←←").think());
}

#[test]
fn no_frame_has_both_strokes_and_verdicts() {
    let mut window = open("").press("1593748a").think().press("⇱");
    let mut frames = vec![open("--analyse").press("1593i").think().text()];
    for _ in 0..7 {
        window = window.think();
        frames.push(window.text());
        window = window.press("→");
    }
    for frame in frames {
        let board = frame.lines().skip(4).take(17).collect::<String>();
        let has_verdicts = board.contains("wins in") || board.contains("draw");
        assert_ne!(board.contains("( "), has_verdicts, "{frame}");
    }
}

#[test]
fn a_mistake_shows_its_punishment_and_every_move_that_holds() {
    let review = |options| open(options).press("1593748a").think();
    assert_frame!("punishment", review("--names Ada,Bob"));
    review("--lang fr").expect("Jouer la case 2, 4, 6 ou 8 évitait la défaite.");
    open("")
        .press("142596a")
        .think()
        .expect("Playing cell 3 would have won.");
}

#[test]
fn the_only_move_that_holds_is_not_called_an_example() {
    let round = "--board 4 --moves 3,3;3,4;2,3;1,4;4,3;1,3;2,2;2,4;1,1;4,4";
    let review = |lang| open(&format!("{round} --lang {lang}")).press("a").think();
    review("en").expect("Playing row 4, column 4 would have held.");
    review("fr").expect("Jouer ligne 4, colonne 4 évitait la défaite.");
}

#[test]
fn a_win_that_was_passed_up_is_pointed_out_with_no_legend_for_a_hidden_sign() {
    let round = "--board 15 --moves h8g8i8c3j8d3k8n2o15l8o13e3o11f3b3g3";
    let review = |lang| open(&format!("{round} --lang {lang}")).press("a").think();
    let at_the_slip = |lang| review(lang).press("←←").think();
    assert_frame!("passed_up_15x15", at_the_slip("en"));
    at_the_slip("fr")
        .expect("a laissé passer une victoire rapide en jouant ligne 15, colonne 15.")
        .expect("Jouer ligne 8, colonne 12 menait à la victoire.")
        .expect_no("X1");
}

#[test]
fn in_a_draw_a_slower_win_is_named_but_shown_first_only_if_nothing_else_went_wrong() {
    let reviewed = |moves| {
        open(&format!("--board 6 --moves {moves}"))
            .press("a")
            .think()
    };
    reviewed("e4d3c4f4b4d4d5e6c3c5d2e1d6a5f3c6f2c1f1b3d1e3b6e2a2b2a4a1f5b1e5a6a3f6c2b5")
        .expect("Move 7 of 36")
        .expect("Player 2 allowed a win")
        .press("→→→→→")
        .expect("Player 1 passed up a quick win");
    reviewed("d4e4e3c3c5f2f3b6d3d5d2d1c1f4c4e2b5a6b4a4a3d6c6b2b3c2b1a2f5f6a1e5e6e1f1a5")
        .expect("Move 6 of 36")
        .expect("Player 1 passed up a quick win");
}
