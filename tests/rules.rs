//! The rules, through the public API. Cells are numbered from 1, in reading order.

use std::collections::HashMap;

use morpion::game::Player::{O, X};
use morpion::game::{Cell, Game, PlayError, Player, Rules, RulesError, Status};

fn cells(rules: Rules, numbers: &[usize]) -> Vec<Cell> {
    numbers
        .iter()
        .map(|number| rules.cells().nth(number - 1).unwrap())
        .collect()
}

fn play(rules: Rules, first: Player, numbers: &[usize]) -> Game {
    let mut game = Game::new(rules, first);
    for cell in cells(rules, numbers) {
        game.play(cell).unwrap();
    }
    game
}

fn classic(numbers: &[usize]) -> Game {
    play(Rules::CLASSIC, X, numbers)
}

#[track_caller]
fn assert_won(game: &Game, winner: Player, line: &[usize]) {
    assert_eq!(game.status(), Status::Won(winner));
    assert_eq!(game.winning_cells(), cells(game.rules(), line));
}

#[track_caller]
fn assert_refused(mut game: Game, cell: Cell, error: PlayError) {
    let before = game.clone();
    assert_eq!(game.play(cell), Err(error));
    assert_eq!(game, before);
}

/// Lets `winner` start and fill `line`, while the other player plays off it.
fn assert_line_wins(winner: Player, line: [usize; 3]) {
    let other: Vec<usize> = (1..=9).filter(|number| !line.contains(number)).collect();
    let game = play(
        Rules::CLASSIC,
        winner,
        &[line[0], other[0], line[1], other[1], line[2]],
    );
    assert_won(&game, winner, &line);
}

macro_rules! winning_lines {
    ($($name:ident: $line:expr,)*) => {$(
        mod $name {
            #[test]
            fn wins_for_x() {
                super::assert_line_wins(super::X, $line);
            }

            #[test]
            fn wins_for_o() {
                super::assert_line_wins(super::O, $line);
            }
        }
    )*};
}

winning_lines! {
    top_row: [1, 2, 3],
    middle_row: [4, 5, 6],
    bottom_row: [7, 8, 9],
    left_column: [1, 4, 7],
    middle_column: [2, 5, 8],
    right_column: [3, 6, 9],
    falling_diagonal: [1, 5, 9],
    rising_diagonal: [3, 5, 7],
}

#[test]
fn players_alternate_from_the_starter() {
    for first in [X, O] {
        assert_eq!(
            play(Rules::CLASSIC, first, &[]).status(),
            Status::Turn(first)
        );
        assert_eq!(
            play(Rules::CLASSIC, first, &[5]).status(),
            Status::Turn(first.opponent())
        );
        assert_eq!(
            play(Rules::CLASSIC, first, &[5, 1]).status(),
            Status::Turn(first)
        );
    }
}

#[test]
fn a_full_grid_without_a_line_is_a_draw() {
    let game = classic(&[1, 2, 3, 5, 4, 6, 8, 7, 9]);
    assert_eq!(game.status(), Status::Draw);
    assert_eq!(game.winning_cells(), []);
}

#[test]
fn a_win_on_the_ninth_move_is_not_a_draw() {
    assert_won(&classic(&[1, 2, 3, 4, 5, 6, 8, 7, 9]), X, &[1, 5, 9]);
}

#[test]
fn one_move_can_complete_two_lines() {
    assert_won(&classic(&[2, 5, 3, 6, 4, 8, 7, 9, 1]), X, &[1, 2, 3, 4, 7]);
}

#[test]
fn a_taken_cell_is_refused() {
    assert_refused(classic(&[5]), Cell::new(1, 1), PlayError::Taken);
}

#[test]
fn a_cell_off_the_board_is_refused() {
    for cell in [
        Cell::new(0, 3),
        Cell::new(3, 0),
        Cell::new(usize::MAX, usize::MAX),
    ] {
        assert_refused(classic(&[5]), cell, PlayError::OffBoard);
    }
}

#[test]
fn a_move_after_the_end_is_refused() {
    assert_refused(classic(&[1, 4, 2, 5, 3]), Cell::new(2, 2), PlayError::Over);
}

#[test]
fn undo_reopens_a_finished_round() {
    let mut game = classic(&[1, 4, 2, 5, 3]);
    assert_eq!(game.undo(), Some(Cell::new(0, 2)));
    assert_eq!(game, classic(&[1, 4, 2, 5]));
    assert_eq!(classic(&[]).undo(), None);
}

#[test]
fn a_run_longer_than_the_alignment_wins_whole() {
    let game = play(
        Rules::new(3, 5, 3).unwrap(),
        X,
        &[1, 11, 2, 12, 4, 14, 5, 15, 3],
    );
    assert_won(&game, X, &[1, 2, 3, 4, 5]);
}

#[test]
fn no_line_wraps_round_an_edge() {
    let rules = Rules::new(4, 4, 3).unwrap();
    for moves in [[3, 13, 4, 16, 5], [3, 1, 8, 2, 13], [2, 15, 5, 16, 8]] {
        assert_eq!(play(rules, X, &moves).status(), Status::Turn(O));
    }
}

#[test]
fn rules_have_limits() {
    assert_eq!(Rules::new(3, 3, 3), Ok(Rules::CLASSIC));
    assert!(Rules::new(3, 19, 19).is_ok());
    assert_eq!(Rules::new(2, 3, 3), Err(RulesError::Side));
    assert_eq!(Rules::new(3, 20, 3), Err(RulesError::Side));
    assert_eq!(Rules::new(3, 4, 2), Err(RulesError::Alignment));
    assert_eq!(Rules::new(3, 4, 5), Err(RulesError::Alignment));
}

#[derive(Default)]
struct Census {
    positions: HashMap<Vec<Option<Player>>, Status>,
    endings: HashMap<Status, usize>,
}

impl Census {
    fn walk(&mut self, game: &mut Game) {
        let status = game.status();
        self.positions.insert(
            game.rules().cells().map(|cell| game.at(cell)).collect(),
            status,
        );
        if status.is_over() {
            *self.endings.entry(status).or_default() += 1;
        }
        for cell in game.legal_moves().collect::<Vec<_>>() {
            game.play(cell).unwrap();
            self.walk(game);
            game.undo();
        }
    }
}

#[test]
fn the_whole_game_tree_has_the_known_counts() {
    let mut census = Census::default();
    census.walk(&mut classic(&[]));

    assert_eq!(census.positions.len(), 5_478);
    assert_eq!(
        census
            .positions
            .values()
            .filter(|status| status.is_over())
            .count(),
        958
    );
    assert_eq!(census.endings.values().sum::<usize>(), 255_168);
    assert_eq!(census.endings[&Status::Won(X)], 131_184);
    assert_eq!(census.endings[&Status::Won(O)], 77_904);
    assert_eq!(census.endings[&Status::Draw], 46_080);
}

#[test]
fn a_fourth_mark_removes_the_oldest_whose_cell_is_still_taken() {
    let mut game = play(Rules::VANISHING, X, &[1, 4, 2, 5, 9, 7]);
    let (before, [oldest, theirs]) = (game.clone(), [Cell::new(0, 0), Cell::new(1, 0)]);
    assert_eq!(
        [X, O].map(|player| game.next_to_vanish(player)),
        [Some(oldest), Some(theirs)]
    );
    assert_refused(game.clone(), oldest, PlayError::Taken);
    // 1, 2 and 3 would be a line, but 1 goes first.
    assert_eq!(game.play(Cell::new(0, 2)), Ok(Status::Turn(O)));
    assert_eq!(game.at(oldest), None);
    game.undo();
    assert_eq!(game, before);
    assert_eq!(classic(&[1, 4, 2, 5, 9, 7]).next_to_vanish(X), None);
}

#[test]
fn with_three_marks_each_sixty_moves_without_a_line_are_a_draw() {
    let in_circles: Vec<usize> = [1, 2, 3, 4, 6, 7, 8, 9]
        .into_iter()
        .cycle()
        .take(60)
        .collect();
    assert_eq!(
        play(Rules::VANISHING, X, &in_circles[..59]).status(),
        Status::Turn(O)
    );
    let drawn = play(Rules::VANISHING, X, &in_circles);
    assert_eq!(
        (drawn.status(), drawn.next_to_vanish(X)),
        (Status::Draw, None)
    );
}
