//! Practice, which plays like a round and costs nothing.

use morpion::game::Cell;
use morpion::play::Phase;

use super::harness::{Window, assert_frame, launch, open};

/// Ada takes the match, because of Bob's second move.
fn match_won(options: &str) -> Window {
    open(&format!("--names Ada,Bob --wins 3 --score 2,2,0 {options}")).press("1593748")
}

fn practising() -> Window {
    match_won("").press("a").think().press("t").think()
}

#[test]
fn it_leaves_the_score_and_the_real_round_alone() {
    assert_frame!("practice", practising().press("a"));
    let lost_by_ada = practising()
        .press("248")
        .expect("Bob wins.")
        .expect("Ada 3/3");
    assert_eq!(lost_by_ada.app.session().series().score().wins, [3, 2]);
    for back in [practising().press("2⎋"), lost_by_ada.tap_enter()] {
        let back = back.settle().expect("Ada wins the match, 3 to 2.");
        assert_eq!(back.expect_no("Practice").moves(), [1, 5, 9, 3, 7, 4, 8]);
    }
}

#[test]
fn the_screen_says_so_and_shows_the_way_back_in_any_window() {
    for (width, height) in [(30, 12), (44, 12), (80, 24)] {
        practising()
            .resize(width, height)
            .expect("Practice")
            .expect("Esc real round");
        let french = match_won("--lang fr").resize(width, height).press("←←t");
        french
            .expect("Entraînement")
            .expect("Échap retour au match");
    }
    practising().press("248").expect("Enter real round");
}

#[test]
fn it_has_undo_and_hints() {
    let window = practising()
        .press("24u")
        .press("i")
        .think()
        .expect("Hint: cell 8");
    assert_eq!(window.press("⏎").moves(), [1, 5, 9, 2, 8]);
}

#[test]
fn at_the_result_t_shows_the_mistake_first() {
    for options in ["", "--analyse"] {
        let window = match_won(options).think().press("t").think();
        assert_eq!(window.app.phase(), Phase::LookingBack(3));
    }
}

#[test]
fn it_starts_on_a_clean_board_unless_the_player_turned_the_analysis_on() {
    let practice = |options, keys| open(options).press("52139").think().press(keys).think();
    for keys in ["tt", "←←t"] {
        practice("", keys).expect("Practice").expect_no("wins in");
    }
    practice("", "at").expect("Practice").expect("wins in");
    practice("--analyse", "tt")
        .expect("Practice")
        .expect("wins in");
}

#[test]
fn where_t_starts_nothing_it_gives_the_true_reason() {
    practising()
        .press("t")
        .expect("This is a practice already.");
    open("")
        .press("52t")
        .expect("Practice starts from a finished round.");
    launch(["--puzzle", "1"])
        .press("t")
        .expect("from a finished round.");
    open("")
        .press("159287364at⏎")
        .think()
        .expect("no losing move");
}

#[test]
fn keys_typed_before_the_review_land_before_the_mistake() {
    let window = match_won("").press("at").think();
    assert_eq!(
        (window.moves(), window.app.cursor.cell),
        (vec![1, 5, 9], Cell::new(0, 2))
    );
    assert_eq!(
        match_won("").press("at←⏎8").think().moves(),
        [1, 5, 9, 2, 8]
    );
    assert_eq!(
        match_won("").press("at⎋").think().app.phase(),
        Phase::Finale
    );
}

#[test]
fn the_computer_keeps_its_beat_after_an_early_t() {
    let lost_by_easy = open("--vs easy --analyse --moves b2b1a1a2c3").wait(5000);
    let window = lost_by_easy.press("tt").deliver().deliver().wait(399);
    assert_eq!(window.moves(), [5]);
    assert_eq!(window.wait(1).moves().len(), 2);
}

#[test]
fn u_really_takes_a_move_back() {
    match_won("")
        .press("←←u")
        .expect("Ada 2/3")
        .expect("Ada's turn");
}
