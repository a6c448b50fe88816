//! What a search asks at the positions where it stops looking ahead.

use super::chances::{Shares, certain};
use crate::rules::Position;

pub trait Evaluator {
    /// Each racing colour's chance of being the next to finish, or its team's of winning.
    fn evaluate(&self, position: &Position) -> Shares;
}

/// The evaluator under `together`.
pub struct EverybodyWins;

impl Evaluator for EverybodyWins {
    fn evaluate(&self, position: &Position) -> Shares {
        certain(position.side(position.turn()))
    }
}
