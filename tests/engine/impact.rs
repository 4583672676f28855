//! Every line that the coach draws, and every trap that it names, in every 3x3 position.

use morpion::engine::Verdict;
use morpion::engine::coach::{Impact, Reason, Threat};
use morpion::game::{Cell, Game, Player, Status};

use super::minimax::Minimax;
use super::{after, engine, open_classic_positions, to_move, winning_cells};

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// The lines through `through` that hold two of `owner`'s marks and a free cell.
fn true_threats(game: &Game, owner: Player, through: Cell) -> Vec<Threat> {
    let threat = |line: [usize; 3]| {
        let cells = line.map(|index| Cell::new(index / 3, index % 3)).to_vec();
        let marks = cells
            .iter()
            .filter(|&&cell| game.at(cell) == Some(owner))
            .count();
        let gap = *cells.iter().find(|&&cell| game.at(cell).is_none())?;
        (marks == 2 && cells.contains(&through)).then_some(Threat { owner, cells, gap })
    };
    LINES.into_iter().filter_map(threat).collect()
}

#[test]
fn every_move_completes_blocks_and_threatens_just_what_is_drawn() {
    let mut minimax = Minimax::default();
    for game in open_classic_positions() {
        for cell in game.legal_moves() {
            let (me, next) = (to_move(&game), after(&game, cell));
            let impact = Impact::of_last_move(&next).unwrap();
            assert_eq!(impact.wins, true_threats(&game, me, cell));
            if next.status() == Status::Won(me) {
                assert!(
                    !impact.wins.is_empty()
                        && impact.blocks.is_empty()
                        && impact.threats.is_empty()
                );
                continue;
            }
            assert_eq!(impact.blocks, true_threats(&game, me.opponent(), cell));
            assert_eq!(impact.threats, true_threats(&next, me, cell));
            if impact.is_fork() && winning_cells(&next, me.opponent()).is_empty() {
                assert_eq!(minimax.of_move(&game, cell), Verdict::Win(Some(2)));
            }
        }
    }
}

#[test]
fn a_hint_names_all_the_moves_that_lose_and_a_reply_that_wins() {
    let mut minimax = Minimax::default();
    for (seed, game) in (0..).zip(open_classic_positions()) {
        let (hint, best) = (engine(seed).hint(&game, None), minimax.of_position(&game));
        let (losing, others): (Vec<_>, Vec<_>) = game
            .legal_moves()
            .partition(|&cell| minimax.of_move(&game, cell) < Verdict::Draw);
        let has_trap = !losing.is_empty() && !others.is_empty() && best != Verdict::Win(Some(1));
        assert_eq!(hint.trap.is_some(), has_trap, "{game:?}");
        if let Some(trap) = hint.trap {
            assert_eq!(
                (trap.losing, trap.spares_one_move),
                (losing, others.len() == 1)
            );
            let reply = trap.punishment;
            let verdict = minimax.of_move(&after(&game, trap.example), reply.cell);
            assert!(verdict > Verdict::Draw);
            assert_eq!(!reply.wins.is_empty(), verdict == Verdict::Win(Some(1)));
            assert_eq!(reply.is_fork(), verdict == Verdict::Win(Some(2)));
        }
    }
}

#[test]
fn a_fork_that_is_stopped_or_comes_too_late_to_stop_is_drawn_whole() {
    for (seed, game) in (0..).zip(open_classic_positions()) {
        let hint = engine(seed).hint(&game, None);
        if hint.reason == Reason::BlocksOneOfSeveral {
            let mut gaps: Vec<Cell> = hint.foreseen.iter().map(|threat| threat.gap).collect();
            gaps.dedup();
            assert_eq!(
                gaps,
                winning_cells(&after(&game, hint.impact.cell), to_move(&game).opponent())
            );
            continue;
        }
        assert_eq!(hint.foreseen.len() > 1, hint.reason == Reason::StopsFork);
        for Threat { owner, cells, gap } in &hint.foreseen {
            let marks: Vec<_> = cells.iter().filter_map(|&cell| game.at(cell)).collect();
            assert_eq!(
                (marks, game.at(*gap)),
                (vec![to_move(&game).opponent()], None)
            );
            assert_eq!(*owner, to_move(&game).opponent());
            assert!(hint.foreseen.iter().all(|other| {
                other
                    .cells
                    .iter()
                    .any(|cell| cells.contains(cell) && game.at(*cell).is_none())
            }));
        }
    }
}
