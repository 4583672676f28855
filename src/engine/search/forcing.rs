//! Wins by threats alone. Each threat leaves one reply, so a long sequence costs little to read.

use crate::engine::budget::{Budget, Exhausted};
use crate::engine::position::{Position, Spot};
use crate::engine::threats::{Forcing, forks};

/// The most threats in a row that are followed.
const LONGEST: i32 = 6;

/// In how many moves the player to move wins by threats that end in a fork, if one way is found.
/// That player must have no win in one.
pub fn win_by_threats(
    position: &mut Position,
    budget: &mut Budget,
) -> Result<Option<i32>, Exhausted> {
    follow(position, budget, &[], LONGEST)
}

/// Plays up to `left` more threats, each with its forced block. Threats that were available
/// `earlier` are skipped, so that the same ones are not tried in every order.
fn follow(
    position: &mut Position,
    budget: &mut Budget,
    earlier: &[Forcing],
    left: i32,
) -> Result<Option<i32>, Exhausted> {
    let me = position.turn();
    let must_block: Vec<Spot> = position.winning_spots(me.opponent());
    let allowed = |threat: &Forcing| must_block.iter().all(|&spot| spot == threat.play);
    let threats = position.forcing_moves(me);
    if forks(&threats).any(|fork| allowed(&fork[0])) {
        return Ok(Some(2));
    }
    let is_new = |threat: &&Forcing| !must_block.is_empty() || !earlier.contains(threat);
    let playable = threats.iter().filter(|threat| left > 0 && allowed(threat));
    for threat in playable.filter(is_new) {
        budget.spend()?;
        // A threat that prepares no further threat is simply blocked, and leads nowhere.
        if must_block.is_empty() && !position.prepares_threat(threat.play) {
            continue;
        }
        position.play(threat.play);
        position.play(threat.block);
        let rest = follow(position, budget, &threats, left - 1);
        position.undo();
        position.undo();
        if let Some(moves) = rest? {
            return Ok(Some(moves + 1));
        }
    }
    Ok(None)
}
