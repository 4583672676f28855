//! From one round to the next, and the end of a match.

use morpion::play::Phase;

use super::harness::{Window, assert_frame, open};

fn just_won() -> Window {
    open("").wait(5000).press("14253")
}

fn match_won(options: &str) -> Window {
    open(&format!("--wins 3 --score 2,2,1 --names Ada,Bob {options}")).press("14253")
}

#[test]
fn enter_space_or_a_click_starts_the_next_round() {
    let rested = || just_won().wait(600).expect("Enter next round");
    for next in [
        rested().press("⏎"),
        rested().press(" "),
        rested().click(1, 1),
    ] {
        assert_eq!(next.settle().expect("Player 2 starts.").moves(), []);
    }
}

#[test]
fn a_tap_goes_on_before_the_key_that_follows_it() {
    open("")
        .press("1425↑→⏎")
        .tap_enter()
        .expect("Player 2 starts.");
    assert_eq!(just_won().wait(500).press("⏎9").moves(), [9]);
    just_won().press("n").expect("Player 2 starts.");
}

#[test]
fn the_line_lights_up_from_end_to_end_and_then_nothing_wakes() {
    let dark = |window: &Window| {
        window
            .app
            .pace
            .unlit_cells(&window.app.session().shown())
            .iter()
            .map(|(cell, _)| cell.column)
            .collect::<Vec<_>>()
    };
    assert_eq!(dark(&just_won()), [1, 2]);
    assert_frame!("lighting", just_won().wait(300));
    assert_eq!(just_won().wait(500).app.alarm(), None);
    assert_eq!(just_won().press("u").app.alarm(), None);
    assert_eq!(open("").press("5").app.alarm(), None);
}

#[test]
fn the_status_line_names_what_won() {
    for (script, line) in [
        ("41526", "Won on row 2."),
        ("12457", "Won on column 1."),
        ("31527", "Won on the diagonal."),
        ("253648791", "Won on row 1 and column 1."),
        ("123476985", "Won on both diagonals."),
    ] {
        open("").press(script).expect(line).expect_no("played");
    }
}

#[test]
fn match_point_shows() {
    let window = open("--wins 2 --names Ada,Bob").expect_no("Match point");
    let window = window.press("14253n");
    assert_frame!("match_point", window);
    let window = window.press("14253n").expect("Match point for both.");
    window.press("5").expect_no("Match point");
}

#[test]
fn the_finale_follows_the_lighting() {
    assert_eq!(match_won("").wait(500).app.phase(), Phase::Result);
    assert_frame!("finale", match_won("").settle());
    assert_frame!(
        "finale_small",
        match_won("--lang fr")
            .resize(30, 12)
            .without_colour()
            .settle()
    );
}

#[test]
fn the_key_bar_promises_a_new_match_only_once_enter_starts_one() {
    let lit = match_won("").wait(400).expect("Enter go on");
    let finale = lit.expect_no("new match").press("⏎").wait(120);
    finale
        .expect("Enter new match")
        .tap_enter()
        .expect("Ada 0/3");
}

#[test]
fn the_finale_leads_to_the_last_board_or_to_a_new_match() {
    let finale = || match_won("").settle().expect("Ada wins the match, 3 to 2.");
    finale()
        .press("←")
        .expect("Won on row 1.")
        .press("⎋")
        .expect("Ada wins the match");
    finale()
        .expect("Enter new match")
        .tap_enter()
        .expect("Ada 0/3");
    match_won("")
        .wait(700)
        .press("⏎")
        .settle()
        .expect("Ada wins the match");
}

#[test]
fn the_finale_has_a_status_line() {
    for (width, height) in [(30, 12), (80, 24)] {
        let finale = || match_won("--lang fr").resize(width, height).settle();
        finale()
            .press("r")
            .expect("Il n'y a aucun coup à rétablir.");
        finale().press("a").expect("Coups examinés : 0 sur 5");
    }
}

#[test]
fn a_higher_goal_carries_a_finished_match_on_whoever_starts() {
    for starter in ["", "↓←"] {
        let setup = match_won("").settle().press("m↓↓→").press(starter);
        setup.press("⏎").expect("Ada 3/4").expect("Bob 2/4");
    }
}
