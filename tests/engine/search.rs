//! The search for large boards: its tactics, and the soundness of its proofs.

use std::mem::discriminant;

use fastrand::Rng;
use morpion::game::{Cell, Game, Player, Status};

use super::minimax::Minimax;
use super::{NEVER, after, empty, engine, five_in_a_row, small_positions, to_move};
use morpion::engine::position::Position;
use morpion::engine::search::{FULL, GLANCE, Search};
use morpion::engine::{Level, Verdict};

/// A 15x15 game with X to move, with `picture` near its middle, and the cells that it stars.
/// Marks in the corners make up for a player who has fewer.
fn puzzle(picture: &[&str]) -> (Game, Vec<Cell>) {
    let find = |symbol| {
        let rows = picture.iter().enumerate();
        let found = rows.flat_map(|(row, line)| {
            line.match_indices(symbol)
                .map(move |(column, _)| Cell::new(row + 4, column + 4))
        });
        found.collect::<Vec<_>>()
    };
    let (mut xs, mut os) = (find('X'), find('O'));
    let mut corners = [(0, 0), (0, 14), (14, 0), (14, 14)]
        .into_iter()
        .map(|(row, column)| Cell::new(row, column));
    while xs.len() != os.len() {
        if xs.len() < os.len() {
            &mut xs
        } else {
            &mut os
        }
        .push(corners.next().unwrap());
    }
    let moves = xs.into_iter().zip(os).flat_map(|(x, o)| [x, o]);
    (
        moves.fold(empty(15, 15, 5), |game, cell| after(&game, cell)),
        find('*'),
    )
}

#[track_caller]
fn assert_finds(picture: &[&str]) -> Option<Verdict> {
    let (game, starred) = puzzle(picture);
    let hint = engine(1).hint(&game, None);
    assert!(starred.contains(&hint.impact.cell), "{hint:?}");
    hint.verdict
}

#[test]
fn it_wins_rather_than_blocks() {
    assert_eq!(
        assert_finds(&["OXXXX*", "XOOOO."]),
        Some(Verdict::Win(Some(1)))
    );
}

#[test]
fn it_turns_an_open_three_into_an_open_four() {
    assert_eq!(assert_finds(&[".*XXX*."]), Some(Verdict::Win(Some(2))));
}

#[test]
fn it_stops_an_open_three() {
    assert_finds(&[".*OOO*."]);
    assert_finds(&["*OO*O*"]);
}

#[test]
fn it_makes_a_double_threat() {
    let two_open_threes = ["..*XX.", "..X...", "..X..."];
    assert!(matches!(
        assert_finds(&two_open_threes),
        Some(Verdict::Win(_))
    ));
}

#[test]
fn it_wins_by_fours_ahead_of_an_open_three() {
    // Any move that is not a four lets O's open three win.
    let (mut game, _) = puzzle(&[
        "OXXX....", "......X.", "....X.X.", "....X...", "....O...", "", ".OOO",
    ]);
    let attacker = to_move(&game);
    assert!(matches!(
        engine(1).hint(&game, None).verdict,
        Some(Verdict::Win(None))
    ));
    while !game.status().is_over() {
        game = after(&game, engine(1).choose(&game, Level::Hard));
    }
    assert_eq!(game.status(), Status::Won(attacker));
}

#[test]
fn it_finds_short_wins_that_start_quietly() {
    // They start with a move that looks poor, with two quiet moves, and with a block.
    for list in [
        "6,11 6,10 7,9 7,10 10,9 9,9 7,8 6,8 8,8 9,8 11,8 10,8 7,7 6,7 8,7 5,5 9,7 8,5 6,6 10,5",
        "9,7 4,4 9,4 6,5 5,6 5,7 6,4 3,3 8,3 4,6 5,4 7,6 8,6 5,8 3,9 7,5 9,8 8,7",
        "7,12 6,12 5,12 7,10 5,11 5,10 6,10 7,9 4,11 7,11 5,13 \
         6,13 7,7 9,9 3,11 6,11 4,12 6,14 6,15 10,8",
    ] {
        let mut game = five_in_a_row(list);
        assert_eq!(
            engine(1).hint(&game, None).verdict,
            Some(Verdict::Win(None))
        );
        while !game.status().is_over() {
            game = after(&game, engine(1).choose(&game, Level::Hard));
        }
        assert_eq!(game.status(), Status::Won(Player::X));
    }
}

#[test]
fn it_answers_a_forced_move_with_little_search() {
    let (game, starred) = puzzle(&["XOOOO*"]);
    let position = Position::of(&game).unwrap();
    let mut search = Search::new(&position, &NEVER);
    assert_eq!(
        position.cell(search.best(None, FULL, &mut Rng::with_seed(1)).spots[0]),
        starred[0]
    );
    // Nearly all of it goes to the look for a short win, which may start with a block.
    assert!(search.budget.spent() <= FULL / 3 + GLANCE);
}

#[test]
fn it_knows_that_an_open_four_cannot_be_stopped() {
    assert_eq!(assert_finds(&["*OOOO*"]), Some(Verdict::Loss(Some(1))));
}

/// A claim may leave out the length, and nothing else.
#[track_caller]
fn assert_true(claim: Verdict, truth: Verdict, game: &Game) {
    let is_vague = matches!(claim, Verdict::Win(None) | Verdict::Loss(None));
    let agrees = claim == truth || is_vague && discriminant(&claim) == discriminant(&truth);
    assert!(agrees, "{claim:?} for {truth:?} in {game:?}");
}

#[test]
fn whatever_it_proves_is_true() {
    let (mut minimax, mut proofs) = (Minimax::default(), 0);
    let mut check = |claim, truth, game: &Game| {
        assert_true(claim, truth, game);
        proofs += 1;
    };
    for game in small_positions() {
        let (position, mut rng) = (Position::of(&game).unwrap(), Rng::with_seed(1));
        if let Some(claim) = Search::new(&position, &NEVER)
            .best(None, FULL, &mut rng)
            .verdict
        {
            check(claim, minimax.of_position(&game), &game);
        }
        let wins = position.winning_spots(position.turn());
        let others = position.free_spots().filter(|spot| !wins.contains(spot));
        let mut claims: Vec<_> = others.map(|spot| (spot, None)).collect();
        Search::new(&position, &NEVER).prove_each(&mut claims);
        for (spot, claim) in claims {
            if let Some(claim) = claim {
                check(claim, minimax.of_move(&game, position.cell(spot)), &game);
            }
        }
    }
    assert!(proofs > 1000, "only {proofs} proofs were checked");
}

#[test]
fn its_proofs_hold_where_it_leaves_moves_out() {
    // These positions have more free cells than it looks at, and too many for minimax.
    let (mut rng, mut proofs) = (Rng::with_seed(1), 0);
    for marks in (6..10).cycle().take(40) {
        let mut game = empty(5, 5, 4);
        while game.moves().len() < marks {
            game.play(rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap())
                .unwrap();
            if game.status().is_over() {
                game.undo();
            }
        }
        if let Some(claim) = Search::new(&Position::of(&game).unwrap(), &NEVER)
            .best(None, FULL, &mut rng)
            .verdict
        {
            assert_true(claim, engine(1).hint(&game, None).verdict.unwrap(), &game);
            proofs += 1;
        }
    }
    assert!(proofs >= 10, "only {proofs} proofs were checked");
}
