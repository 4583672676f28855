//! What a click does.

use crossterm::event::MouseEventKind::{ScrollDown, ScrollUp};

use super::harness::{Window, open};
use super::list::with_games;

#[test]
fn a_click_plays_the_cell_drawn_under_it_at_every_size() {
    for (width, height) in [
        (30, 12),
        (31, 13),
        (50, 18),
        (80, 24),
        (200, 50),
        (467, 145),
    ] {
        let blank = || open("").resize(width, height);
        let (buffer, grid) = (blank().buffer(), blank().app.screen().unwrap().grid.area());
        let numbers = grid
            .positions()
            .filter_map(|at| Some((at, buffer[at].symbol().parse().ok()?)));
        let numbers: Vec<(_, usize)> = numbers.collect();
        assert_eq!(numbers.len(), 9);
        for (at, number) in numbers {
            assert_eq!(blank().click(at.x, at.y).moves(), [number]);
        }
    }
}

#[test]
fn a_click_beside_the_cells_or_on_a_dialog_plays_nothing() {
    let (margin, grid_line, centre) = ((2, 12), (32, 12), (39, 12));
    assert_eq!(
        open("")
            .click(margin.0, margin.1)
            .click(grid_line.0, grid_line.1)
            .moves(),
        []
    );
    assert_eq!(open("").press("?").click(centre.0, centre.1).moves(), []);
    assert_eq!(open("").click(centre.0, centre.1).moves(), [5]);
}

#[test]
fn looking_back_a_click_goes_to_a_listed_move_and_starts_no_round() {
    let looking = || open("").press("5219743").wait(5000).press("←");
    looking().click_on("3. X").expect("Move 3 of 7");
    looking().click(1, 1).click(39, 12).expect("Move 6 of 7");
    open("")
        .press("5219743a")
        .wait(5000)
        .click(1, 1)
        .think()
        .expect("Move 1 of 7");

    let scrolled = open("--vanish").press(&"12346789".repeat(8)).press("←");
    scrolled.click_on("50").expect("Move 50 of 60");
}

#[test]
fn the_wheel_scrolls_the_list_and_the_help() {
    let turn =
        |window: Window, way, notches| (0..notches).fold(window, |it, _| it.mouse(way, 15, 6));
    let machine = with_games(30);
    let list = turn(machine.launch("").press("c"), ScrollDown, 20);
    turn(list.expect("21/30").expect_no("Ada 30,"), ScrollUp, 2).expect("19/30");
    let help = open("").resize(30, 12).press("?").expect_no("Ctrl-C");
    turn(help, ScrollDown, 60).expect("Ctrl-C");
    assert_eq!(turn(open(""), ScrollDown, 1).press("⏎").moves(), [5]);
}
