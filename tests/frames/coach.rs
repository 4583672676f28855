//! Hints and the analysis, during a round.

use morpion::game::Cell;
use ratatui::layout::Rect;

use super::harness::{assert_frame, open};

#[test]
fn a_hint_moves_the_cursor_for_enter_to_play() {
    let window = open("").press("152i").think();
    assert_frame!("hint", window);
    assert_eq!(window.press("⏎").moves(), [1, 5, 2, 3]);
}

#[test]
fn a_hint_shows_whole_in_the_smallest_window() {
    assert_frame!(
        "hint_small",
        open("--lang fr").resize(30, 12).press("5219i").think()
    );
}

#[test]
fn the_analysis_fills_the_free_cells() {
    assert_frame!("analysis", open("").press("521a").think());
    let small = open("")
        .resize(30, 12)
        .without_colour()
        .press("52a→")
        .think();
    assert_frame!("analysis_small", small);
    small.press("a").expect("[ 3 ]");
}

#[test]
fn a_hint_marks_what_it_is_about_and_drops_a_verdict_that_adds_nothing() {
    assert_frame!("hint_fork", open("").press("5219i").think());
    open("")
        .press("1425i")
        .think()
        .expect("Hint: cell 3. It wins.")
        .expect_no("wins in");
    open("--board 9")
        .press("⏎i")
        .think()
        .expect("Hint: row")
        .expect_no("unknown");
}

#[test]
fn advice_that_arrives_while_it_is_switched_off_is_not_lost() {
    // In a burst of keys the worker never sees the gap, and so does not start again.
    let asked = open("").press("52a");
    let answers = asked.answers();
    let mut window = asked.press("a");
    for answer in answers {
        window.app.receive(answer);
    }
    assert!(!window.shows("X wins in 3"));
    assert_eq!(
        window
            .press("a")
            .expect("X wins in 3")
            .app
            .session()
            .ticket(),
        None
    );
}

#[test]
fn a_late_hint_leaves_a_cursor_that_has_moved() {
    let window = open("").press("152i←").think().expect("Hint");
    assert_eq!(window.press("↓⏎").moves(), [1, 5, 2, 4]);
}

#[test]
fn a_fork_is_drawn_with_or_without_colour_and_at_any_size() {
    let fork = |options| open(options).press("1593i").think();
    let window = fork("").expect("It blocks O, and makes a fork. X would then threaten 4 and 8.");
    assert_frame!("fork", window);
    assert_frame!("fork_ascii", fork("--ascii").without_colour());
    assert_frame!("fork_small", fork("").resize(30, 12));
    let open_four = open("--board 15 --moves h8a1i9c1j10e1").press("i").think();
    assert_frame!("fork_15x15", open_four);
    assert_frame!("threat_on_a_diagonal", open("").press("1254i").think());
}

#[test]
fn a_stroke_leaves_the_marks_that_it_crosses_as_they_are() {
    for (width, height) in [(50, 18), (80, 24), (120, 36), (200, 50)] {
        let bare = open("").resize(width, height).press("2351");
        let (grid, before) = (bare.app.screen().unwrap().grid, bare.buffer());
        let after = bare.press("i").think().expect("It wins.").buffer();
        assert_ne!(before, after);
        let centre = grid.area_of(Cell::new(1, 1));
        let mark = centre.positions().filter(|&at| before[at].symbol() != " ");
        let bounds = mark
            .map(|at| Rect::new(at.x, at.y, 1, 1))
            .reduce(Rect::union);
        assert!(
            bounds
                .unwrap()
                .positions()
                .all(|at| before[at] == after[at])
        );
    }
}

#[test]
fn nothing_is_drawn_unasked_or_for_a_quiet_move() {
    for script in ["15937", "15937a", "1i", "1593748⇱→→"] {
        let text = open("")
            .press(script)
            .think()
            .text()
            .replace("┏━", "")
            .replace("┗━", "");
        let text = text.replace("━┓", "").replace("━┛", "");
        assert!(!text.contains(['━', '┃', '╱', '╲', '(']), "{text}");
    }
}

#[test]
fn a_hint_says_what_the_losing_moves_would_allow() {
    let window = open("")
        .press("159i")
        .think()
        .expect("O would then threaten");
    window.expect("Playing cell 3 or 7 loses: after 3, X forks at 7.");
}

#[test]
fn a_verdict_names_its_player() {
    let lost = open("--board 15 --vs hard --moves a1h8a3h9a5h10a7h11")
        .press("a")
        .think();
    lost.expect("Every move loses for X.")
        .expect("O1: O wins in 1.");
    open("")
        .resize(30, 12)
        .press("a")
        .think()
        .expect("1:=")
        .expect_no("wins in");
}

#[test]
fn a_win_with_no_count_has_a_legend() {
    let round = "--board 15 --moves 7,8;6,9;6,7;8,9;4,5;8,10;3,3";
    let analysed = |lang| open(&format!("{round} --lang {lang}")).press("a").think();
    analysed("en").expect("No quicker win was found for O. O+: O wins.");
    analysed("fr").expect("O+ : O gagne.");
}

#[test]
fn beside_a_win_in_one_nothing_is_said_of_a_quicker_win() {
    let round = "--board 15 --moves h8a1i8a3j8a5k8a7";
    let analysed = |lang| open(&format!("{round} --lang {lang}")).press("a").think();
    analysed("en")
        .expect("X1: X wins in 1.")
        .expect_no("quicker");
    analysed("fr")
        .expect("X1 : X gagne en 1")
        .expect_no("rapide");
}

#[test]
fn beside_a_proved_draw_others_may_do_as_well_even_in_the_smallest_window() {
    // Some marked cells are proved draws and some are not, so the star has its legend too.
    let round = "--board 8x4 --moves 2,3;2,5;3,5";
    let analysed = |lang| {
        let window = open(&format!("{round} --lang {lang}")).resize(30, 12);
        window.press("a").think()
    };
    analysed("en").expect("not proved. Other moves may do as well for O, but 14 lose.");
    analysed("fr")
        .expect("à explorer. D'autres coups de O peuvent faire aussi bien, mais 14 perdent.");
}
