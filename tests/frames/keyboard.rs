//! What each key does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use morpion::game::Player;

use super::harness::{QUIT, key, launch, open};
use morpion::tui::app::Effect;

#[test]
fn the_toss_is_fair_and_follows_the_seed() {
    let starter = |seed: u32| {
        launch(["--seed", &seed.to_string()])
            .app
            .session()
            .shown()
            .first()
    };
    let by_x = (0..1000).filter(|&seed| starter(seed) == Player::X).count();
    assert!(
        (450..=550).contains(&by_x),
        "X started {by_x} times in 1000"
    );
    assert!((0..20).all(|seed| starter(seed) == starter(seed)));
}

#[test]
fn the_cursor_starts_on_the_centre_and_stops_at_the_edges() {
    assert_eq!(open("").press("⏎↑↑↑←←← ↓↓↓→→→⏎").moves(), [5, 1, 9]);
    assert_eq!(open("").press("kh jj ll k ").moves(), [1, 7, 9, 6]);
}

#[test]
fn the_cursor_stays_on_the_cell_just_played() {
    assert_eq!(open("").press("1→⏎").moves(), [1, 2]);
}

#[test]
fn the_french_top_row_plays_like_the_digits() {
    let (pc, mac_or_belgian) = ("&é\"'(-è_ç", "&é\"'(§è!ç");
    for (digit, french) in (1..=9)
        .cycle()
        .zip(pc.chars().chain(mac_or_belgian.chars()))
    {
        assert_eq!(open("").press(&french.to_string()).moves(), [digit]);
    }
}

#[test]
fn caps_lock_breaks_no_key() {
    assert_eq!(open("").press("KH ÉÈÇUUR").moves(), [1, 2, 7]);
    assert_eq!(open("").press_with(KeyModifiers::SHIFT, 'Q'), QUIT);
    assert_eq!(open("").press_with(KeyModifiers::CONTROL, 'C'), QUIT);
}

#[test]
fn releases_and_unbound_keys_do_nothing() {
    let mut window = open("");
    let release = KeyEvent {
        kind: KeyEventKind::Release,
        ..key('5')
    };
    assert_eq!(window.app.handle(&Event::Key(release)), Effect::Nothing);
    assert_eq!(window.press_with(KeyModifiers::ALT, '5'), Effect::Nothing);
    assert_eq!(window.press_with(KeyModifiers::NONE, '⎋'), Effect::Nothing);
    assert_eq!(
        window.press_with(KeyModifiers::CONTROL | KeyModifiers::ALT, 'z'),
        Effect::Nothing
    );
    assert_eq!(window.moves(), []);
}

#[test]
fn a_refusal_keeps_the_turn() {
    let window = open("")
        .press("55")
        .expect("already taken")
        .expect("Player 2's turn");
    assert_eq!(
        window.press("1").expect("Player 2 played cell 1.").moves(),
        [5, 1]
    );
}

#[test]
fn the_result_stays_until_the_next_round() {
    let window = open("").press("1425↑→⏎⏎⏎9").expect("Player 1 wins.");
    assert_eq!(
        window
            .press("n")
            .expect("Player 2's turn")
            .expect("Player 1 1")
            .moves(),
        []
    );
}

#[test]
fn a_round_under_way_is_only_abandoned_on_a_yes() {
    for no in ["n⎋", "nn", "n9⎋"] {
        assert_eq!(open("").press("51").press(no).moves(), [5, 1]);
    }
    for yes in ["n⏎", "ny", "nO"] {
        let window = open("")
            .press("51")
            .press(yes)
            .settle()
            .expect("Player 2 starts.");
        assert_eq!(
            window.expect("X Player 1 0 Draws 0 O Player 2 0").moves(),
            []
        );
    }
}

#[test]
fn undoing_a_last_move_corrects_the_score() {
    let window = open("").press("14253").expect("Player 1 1");
    let window = window
        .press("u")
        .expect("Player 1 0")
        .expect("Player 1's turn");
    window
        .press("r")
        .expect("Player 1 1")
        .expect("Player 1 wins.");
    open("")
        .press("123546879")
        .expect("Draws 1")
        .press("u")
        .expect("Draws 0");
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    assert_eq!(
        open("").press("51u9r").expect("no move to redo").moves(),
        [5, 9]
    );
    open("").press("u").expect("no move to undo");
}

#[test]
fn a_new_match_follows_a_finished_one() {
    let window = open("--wins 1")
        .press("14253")
        .expect("Player 1 wins the match, 1 to 0.");
    window.press("n").expect("Player 1 0/1");
}

#[test]
fn the_help_plays_nothing_and_closes() {
    let mut window = open("");
    window.app.handle(&Event::Key(KeyCode::F(1).into()));
    let window = window.expect("How to play").press("5⎋");
    assert!(!window.shows("How to play"));
    assert_eq!(window.moves(), []);
}

#[test]
fn a_window_too_small_plays_nothing_and_keeps_the_round() {
    let window = open("")
        .press("5")
        .resize(29, 12)
        .expect("30x12")
        .press("1⏎un");
    let mut window = window.resize(1, 1);
    assert_eq!(window.press_with(KeyModifiers::NONE, 'q'), QUIT);
    assert_eq!(window.resize(30, 12).expect("Player 2's turn").moves(), [5]);
}

#[test]
#[cfg(unix)]
fn esc_counts_when_the_next_key_makes_it_look_like_alt_and_no_cell_is_played() {
    let alt = |mut window: super::harness::Window, key| {
        window.press_with(KeyModifiers::ALT, key);
        window
    };
    for (dialog, key) in ["m", "?", "n"]
        .into_iter()
        .flat_map(|it| "5⏎ y".chars().map(move |key| (it, key)))
    {
        let window = alt(open("").press("1→").press(dialog), key);
        assert!(window.app.dialog.is_none(), "{dialog} {key}");
        assert_eq!(window.moves(), [1]);
    }
    alt(open("").press("m"), '?').expect("How to play");
    assert_eq!(alt(open("").press("1"), 'u').moves(), [1]);
}
