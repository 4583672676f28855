//! The reason that is given for a wrong move in a puzzle, against the naive minimax.

use morpion::engine::Verdict;
use morpion::engine::coach::Impact;
use morpion::engine::puzzle::{Flaw, Judgement, Lack, Puzzle};
use morpion::game::{Game, Player, Status};
use morpion::play::{Activity, Command, Seed, Session};
use morpion::text::{Lang, Naming, Narrator};

use super::minimax::Minimax;
use super::puzzles::{reaches, thirty};
use super::{after, engine, to_move, winning_cells};

/// Plays `moves` from `game`, checks that each move of X is the only one not to lose at once, and
/// tells whether they end in a fork of O that X cannot answer with a win.
fn ends_in_a_fork(game: &Game, moves: &[Impact]) -> bool {
    let end = moves.iter().fold(game.clone(), |game, step| {
        if to_move(&game) == Player::X {
            assert_eq!(winning_cells(&game, Player::O), [step.cell]);
            assert_eq!(winning_cells(&game, Player::X), []);
        }
        after(&game, step.cell)
    });
    winning_cells(&end, Player::O).len() > 1 && winning_cells(&end, Player::X).is_empty()
}

fn reason(session: &Session) -> String {
    let narrator = Narrator {
        text: Lang::English.text(),
        naming: Naming::RowAndColumn,
        session,
        game: &session.shown(),
    };
    let rebuttal = narrator.rebuttal().unwrap();
    rebuttal.missed.unwrap_or_default() + &rebuttal.conclusion
}

#[test]
fn each_wrong_first_move_of_the_thirty_gets_its_true_reason() {
    let (mut minimax, mut wrong_moves, mut forks) = (Minimax::default(), 0, 0);
    for (number, Puzzle { game, goal }) in thirty() {
        for cell in game.legal_moves() {
            let verdict = minimax.of_move(&game, cell);
            if reaches(goal, verdict) {
                continue;
            }
            let mut session = Session::new(Activity::Puzzles(number), Seed::Fresh(1));
            session.obey(Command::Play(cell)).unwrap();
            session.think();
            let reason = reason(&session);
            let claims = [
                (
                    "X could have won at once",
                    !winning_cells(&game, Player::X).is_empty(),
                ),
                ("X wins too late", verdict > Verdict::Draw),
                ("draw", verdict == Verdict::Draw),
                ("O wins", verdict == Verdict::Loss(Some(1))),
                ("fork", matches!(verdict, Verdict::Loss(Some(2..)))),
            ];
            for (words, is_true) in claims {
                assert_eq!(
                    reason.contains(words),
                    is_true,
                    "{number}, {cell:?}: {reason}"
                );
            }

            let moves = &session.refutation().unwrap().moves;
            let is_fork = verdict < Verdict::Draw && ends_in_a_fork(&after(&game, cell), moves);
            assert_eq!(is_fork, reason.contains("fork"), "{number}, {cell:?}");
            let has_line = session.shown().status() == Status::Won(Player::O);
            assert_eq!(has_line, reason.contains("O wins"), "{number}, {cell:?}");
            wrong_moves += 1;
            forks += u32::from(is_fork);
        }
    }
    assert_eq!((wrong_moves, forks), (123, 33));
}

#[test]
fn each_first_move_that_only_draws_is_told_what_it_truly_lacks() {
    let (mut minimax, mut lacks) = (Minimax::default(), Vec::new());
    for (number, Puzzle { game, goal }) in thirty() {
        for cell in game.legal_moves() {
            let verdict = minimax.of_move(&game, cell);
            if reaches(goal, verdict) || verdict != Verdict::Draw {
                continue;
            }
            let next = after(&game, cell);
            let Judgement::Refuted(refutation) = engine(1).judge(&next, goal.after(1)) else {
                panic!("{number}, {cell:?}");
            };
            let (reply, threats) = (refutation.moves[0].cell, winning_cells(&next, Player::X));
            let end = after(&next, reply);
            let forks = |cell| winning_cells(&after(&end, cell), Player::X).len() > 1;
            let is_true = match refutation.lack.unwrap() {
                Lack::Win => !winning_cells(&game, Player::X).is_empty(),
                Lack::Threat => threats.is_empty(),
                Lack::Fork => threats == [reply] && !end.legal_moves().any(forks),
                Lack::Time => threats == [reply] && !winning_cells(&end, Player::O).is_empty(),
            };
            assert!(is_true, "{number}, {cell:?}: {refutation:?}");
            lacks.extend(refutation.lack);
        }
    }
    for lack in [Lack::Win, Lack::Threat, Lack::Fork, Lack::Time] {
        assert!(lacks.contains(&lack), "{lack:?}");
    }
}

#[test]
fn on_a_large_board_what_is_played_out_is_forced() {
    let mut played_out = 0;
    for number in 31..=42 {
        let Puzzle { game, goal } = engine(1).compose(number).unwrap();
        let next = after(&game, game.legal_moves().next().unwrap());
        if let Judgement::Refuted(refutation) = engine(1).judge(&next, goal.after(1))
            && refutation.moves.len() > 1
        {
            assert_eq!(refutation.flaw, Flaw::Loses);
            assert!(ends_in_a_fork(&next, &refutation.moves), "{number}");
            played_out += 1;
        }
    }
    assert!(played_out > 0);
}
