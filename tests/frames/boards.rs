//! Boards larger than 3x3.

use crossterm::event::KeyModifiers;
use morpion::game::{Cell, Rules};
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::harness::{Window, assert_frame, launch, open};
use morpion::tui::layout::Screen;

fn position(board: &str, moves: &str) -> Window {
    launch(board.split(' ').chain(["--moves", moves]))
}

#[test]
fn their_looks() {
    assert_frame!(
        "board_5x5",
        position("--board 5", "3,3 2,2 3,4").press("←←")
    );
    assert_frame!(
        "board_7x7",
        position("--board 7 --align 4", "4,4 3,3 4,5").press("↓")
    );
    let crowded = position(
        "--board 19",
        "10,10 9,9 10,11 10,9 11,9 9,11 19,19 1,1 9,10",
    );
    assert_frame!("board_19x19", crowded.without_colour().press("↓↓"));
}

#[test]
fn a_run_longer_than_the_alignment_is_highlighted_whole() {
    let moves = "5,3 1,1 5,4 1,3 5,5 1,5 5,7 1,7 5,8 1,9 5,6";
    assert_frame!("board_long_run", position("--board 12x10", moves).settle());
}

#[test]
fn the_analysis_points_at_the_defences() {
    let open_three = position("--board 15", "8,8 7,9 8,9 9,10 8,7");
    assert_frame!("board_analysis", open_three.press("a↑").think());
}

#[test]
fn every_board_fits_80x24_and_the_size_that_it_asks_for() {
    let sides = || Rules::MIN_SIDE..=Rules::MAX_SIDE;
    for rules in
        sides().flat_map(|rows| sides().map(move |columns| Rules::new(rows, columns, 3).unwrap()))
    {
        for window in [Rect::new(0, 0, 80, 24), Screen::size_needed(rules).into()] {
            let screen = Screen::fit(window, rules).unwrap();
            assert_eq!(
                window.union(screen.grid.area()).union(screen.key_bar),
                window
            );
        }
    }
    open("--board 19").resize(80, 23).expect("80x24");
}

#[test]
fn digits_play_on_3x3_only() {
    let window = open("--board 4x3").press("15&");
    assert_eq!(window.expect("Digits play on 3x3 only.").moves(), []);
}

#[test]
fn shift_jumps_and_stops_at_the_edge() {
    let mut window = open("--board 15");
    window.press_with(KeyModifiers::SHIFT, '→');
    assert_eq!(window.app.cursor.cell, Cell::new(7, 11));
    window.press_with(KeyModifiers::SHIFT, '→');
    assert_eq!(window.app.cursor.cell, Cell::new(7, 14));
}

#[test]
fn a_click_marks_the_cell_under_it() {
    for (board, width, height) in [
        ("19", 80, 24),
        ("19", 200, 50),
        ("7x6", 80, 24),
        ("3x19", 80, 24),
    ] {
        let blank = || open(&format!("--board {board}")).resize(width, height);
        let (rules, grid) = (blank().app.rules(), blank().app.screen().unwrap().grid);
        for (index, cell) in rules.cells().enumerate().step_by(11) {
            let area = grid.area_of(cell);
            for (x, y) in [
                (area.left(), area.top()),
                (area.right() - 1, area.bottom() - 1),
            ] {
                let clicked = blank().click(x, y);
                assert_eq!(clicked.moves(), [index + 1], "{board} at {x},{y}");
                let buffer = clicked.buffer();
                assert!(
                    area.positions()
                        .any(|at| "X█▀▄".contains(buffer[at].symbol()))
                );
            }
        }
    }
}

#[test]
fn the_set_up_offers_five_games() {
    let boards = [
        "3x3, three marks each",
        "5x5, 4 in a row",
        "10x10, 5 in a row",
        "15x15, 5 in a row",
        "3x3, 3 in a row",
    ];
    let window = boards.iter().fold(open("").press("m↓"), |window, board| {
        window.press("→").expect(board)
    });
    assert_eq!(window.press("←⏎").tap_enter().moves(), [7 * 15 + 8]);
}

#[test]
fn paging_keys_jump_too() {
    assert_eq!(
        open("--board 15").press("⇞⇱").app.cursor.cell,
        Cell::new(3, 3)
    );
    assert_eq!(
        open("--board 15").press("⇟⇲⇲").app.cursor.cell,
        Cell::new(11, 14)
    );
}

#[test]
fn marks_take_two_rows_where_they_can() {
    let window = position("--board 15 --vs hard", "8,8 7,9 8,9 9,10 8,7 8,10");
    assert_frame!("board_15x15_large", window.resize(160, 45).press("←←←←"));
}

#[test]
fn the_cursor_leaves_a_mark_its_colour_and_its_cell_alone() {
    let window = position("--board 15", "8,8 7,9").expect("[O]");
    let at = window.app.screen().unwrap().grid.area_of(Cell::new(6, 8));
    assert_eq!(window.buffer()[(at.x + 1, at.y)].fg, Color::LightBlue);
    window.press("←").expect("»O«");
    open("--vs hard")
        .resize(30, 12)
        .press("1")
        .think()
        .press("→↓")
        .expect("[ O ]");
}

#[test]
fn the_screen_gives_the_rule_and_the_level() {
    for (width, height) in [(30, 12), (50, 14), (80, 24)] {
        open("--board 4 --vs hard")
            .resize(width, height)
            .expect("4 in a row")
            .expect("hard");
        open("--vs hard --lang fr --wins 3")
            .resize(width, height)
            .expect("difficile");
    }
    open("--board 19 --vs easy")
        .expect("5 in a row")
        .expect("Computer (easy)");
    open("").expect_no("in a row");
}
