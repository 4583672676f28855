//! What a click does.

use super::harness::open;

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
