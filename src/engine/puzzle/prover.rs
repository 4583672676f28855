//! Answers exactly, on a board of any size: does the player to move win within a few moves?
//!
//! The search for large boards leaves out unlikely moves, so it cannot tell that there is *no* win.
//! This prover leaves out only moves that provably fail, and so suits only short counts.

use std::sync::atomic::AtomicBool;

use crate::engine::Verdict;
use crate::engine::appeal::Appeal;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::position::{Position, Spot};
use crate::engine::search::Candidates;
use crate::engine::table::Table;
use crate::game::{Cell, Game};

/// The size asked of the table, which gives it 2^14 entries and keeps it quick to clear.
const TABLE_SIZE: usize = 12;

pub struct ShortWinProver<'a> {
    position: Position,
    appeal: Appeal,
    /// What is proved of each position: a number of moves, and whether they are enough to win.
    table: Table<(u8, bool)>,
    budget: Budget<'a>,
}

impl<'a> ShortWinProver<'a> {
    pub fn new(game: &Game, nodes: u64, cancelled: &'a AtomicBool) -> Option<Self> {
        let position = Position::of(game)?;
        Some(Self {
            appeal: Appeal::of(&position),
            table: Table::new(TABLE_SIZE),
            budget: Budget::new(nodes, cancelled),
            position,
        })
    }

    /// The fewest moves that win, up to `most`, with every first move that wins as quickly.
    pub fn quickest_wins(&mut self, most: u8) -> Result<Option<(u8, Vec<Cell>)>, Exhausted> {
        let at_once = self.position.winning_spots(self.position.turn());
        let mut wins = self.position.cells(&at_once);
        let mut moves = 1;
        while wins.is_empty() && moves < most {
            moves += 1;
            for spot in self.attacks(moves) {
                if self.after(spot, |prover| prover.defend(moves - 1))? {
                    wins.push(self.position.cell(spot));
                }
            }
        }
        Ok((!wins.is_empty()).then_some((moves, wins)))
    }

    /// The reply that holds out longest, `preferred` if that is as good as any. With it comes
    /// whether the attacker wins within `most` moves all the same, unless the budget ran out.
    pub fn longest_defence(&mut self, preferred: Cell, most: u8) -> (Cell, Option<bool>) {
        let mut replies =
            Candidates::appealing(&self.position, &self.appeal, self.position.free_count());
        replies.prefer(self.position.spot(preferred));
        let (mut longest, mut moves) = (preferred, 1);
        for spot in replies.spots {
            while moves <= most {
                match self.after(spot, |prover| prover.attack(moves)) {
                    Ok(true) => break,
                    Ok(false) => (longest, moves) = (self.position.cell(spot), moves + 1),
                    Err(Exhausted) => return (self.position.cell(spot), None),
                }
            }
        }
        (longest, Some(moves <= most))
    }

    /// Whether the player to move wins within `moves`.
    fn attack(&mut self, moves: u8) -> Result<bool, Exhausted> {
        self.budget.spend()?;
        match self.position.plain_result().and_then(|best| best.verdict) {
            Some(Verdict::Win(Some(needed))) => return Ok(needed <= moves),
            // An attacker with no win in one and no fork needs three moves at least.
            verdict if verdict.is_some() || moves < 3 => return Ok(false),
            _ => {}
        }
        // A stored win also holds for more moves, and a stored failure for fewer.
        if let Some((tried, wins)) = self.table.get(self.position.hash())
            && (tried == moves || wins == (tried < moves))
        {
            return Ok(wins);
        }
        let mut wins = false;
        for spot in self.attacks(moves) {
            wins = wins || self.after(spot, |prover| prover.defend(moves - 1))?;
        }
        self.table.set(self.position.hash(), (moves, wins));
        Ok(wins)
    }

    /// Whether the player who has just moved wins within `moves` more, whatever the reply.
    fn defend(&mut self, moves: u8) -> Result<bool, Exhausted> {
        self.budget.spend()?;
        let (position, attacker) = (&self.position, self.position.turn().opponent());
        let has_threat = position.lacking(attacker, 1).next().is_some();
        if position.free_count() == 0
            || position.lacking(position.turn(), 1).next().is_some()
            || !has_threat && moves < 2
        {
            return Ok(false);
        }
        let replies = match Candidates::forced(position, 0) {
            Some(forced) => forced,
            None if moves < 3 => return Ok(false),
            None => Candidates::appealing(position, &self.appeal, position.free_count()),
        };
        for spot in replies.spots {
            if !self.after(spot, |prover| prover.attack(moves))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The moves that could start a win in exactly `moves` moves, the threats first.
    fn attacks(&self, moves: u8) -> Vec<Spot> {
        let position = &self.position;
        let spots = match Candidates::forced(position, 0) {
            Some(forced) => forced.spots,
            None => position.free_spots().collect(),
        };
        let forcing = position.forcing_moves(position.turn());
        // A win in two starts with a threat. One in three starts by preparing one, or with a block.
        let fewest_moves = |spot| match spot {
            _ if forcing.iter().any(|threat| threat.play == spot) => 2,
            _ if position.prepares_threat(spot) || spots.len() == 1 => 3,
            _ => 4,
        };
        let with_rank = |&spot: &Spot| (fewest_moves(spot), spot);
        let mut ranked: Vec<(u8, Spot)> = spots.iter().map(with_rank).collect();
        ranked.retain(|&(needed, _)| needed <= moves);
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, spot)| spot).collect()
    }

    fn after(
        &mut self,
        spot: Spot,
        ask: impl FnOnce(&mut Self) -> Result<bool, Exhausted>,
    ) -> Result<bool, Exhausted> {
        self.appeal.play(&mut self.position, spot);
        let answer = ask(self);
        self.appeal.undo(&mut self.position, spot);
        answer
    }
}
