//! What the coach says is true.

use morpion::game::{Game, Player, Status};

use super::minimax::Minimax;
use super::{
    after, classic_positions, engine, open_classic_positions, to_move, winning_cells,
    winning_cells_with,
};
use morpion::engine::Verdict;
use morpion::engine::coach::Reason;

/// Whether `player` has a cell that would make two threats at once.
fn can_fork(game: &Game, player: Player) -> bool {
    game.legal_moves()
        .any(|cell| winning_cells_with(game, player, Some(cell)).len() > 1)
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let mut minimax = Minimax::default();
    for (seed, game) in (0..).zip(open_classic_positions()) {
        let (hint, me) = (engine(seed).hint(&game), to_move(&game));
        let (truth, next) = (minimax.of_position(&game), after(&game, hint.cell));
        assert_eq!(
            (hint.verdict, minimax.of_move(&game, hint.cell)),
            (Some(truth), truth)
        );

        let threats = winning_cells(&game, me.opponent());
        let holds = match hint.reason {
            Reason::Wins => next.status() == Status::Won(me),
            Reason::Blocks => threats == [hint.cell],
            Reason::BlocksOneOfSeveral => threats.len() > 1 && threats.contains(&hint.cell),
            Reason::MakesFork => winning_cells(&next, me).len() > 1,
            Reason::StopsFork => can_fork(&game, me.opponent()) && !can_fork(&next, me.opponent()),
            Reason::ForcesWin => matches!(truth, Verdict::Win(_)),
            Reason::HoldsDraw => truth == Verdict::Draw,
            Reason::DelaysLoss => matches!(truth, Verdict::Loss(Some(2..))),
            Reason::LooksBest => false,
        };
        assert!(holds, "{hint:?} in {game:?}");
    }
}

#[test]
fn every_review_names_the_last_move_that_threw_the_round_away() {
    let mut minimax = Minimax::default();
    let is_loss = |verdict| matches!(verdict, Verdict::Loss(_));
    for mut game in classic_positions()
        .into_iter()
        .filter(|game| matches!(game.status(), Status::Won(_)))
    {
        let blunder = engine(1).review(&game).unwrap();
        let played = loop {
            game.undo();
            let played = game.undo().unwrap();
            if !is_loss(minimax.of_position(&game)) {
                break played;
            }
        };
        assert_eq!(
            (blunder.moves_before, blunder.played, blunder.proved),
            (game.moves().len(), played, true)
        );
        assert!(
            is_loss(minimax.of_move(&game, played))
                && !is_loss(minimax.of_move(&game, blunder.better))
        );
    }
}
