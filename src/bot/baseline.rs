//! The players that need no evaluator. Each takes the set of movable steps, which is not empty.

use fastrand::Rng;

use crate::rules::steps::{self, YARD, bit};
use crate::rules::{Die, Move, Position};

#[inline]
pub fn random(movable: u64, rng: &mut Rng) -> u8 {
    // At most four pawns can move. Listing them without a loop avoids unpredictable branches.
    let second = movable & movable.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    let fourth = third & third.wrapping_sub(1);
    let count = 1 + u32::from(second != 0) + u32::from(third != 0) + u32::from(fourth != 0);
    [movable, second, third, fourth][rng.u32(..count) as usize].trailing_zeros() as u8
}

pub fn gentle(position: &Position, die: Die, movable: u64, rng: &mut Rng) -> u8 {
    let peaceful = steps::each(movable)
        .filter(|&from| position.describe(die, from).captures.is_none())
        .fold(0, |all, from| all | bit(from));
    random(if peaceful == 0 { movable } else { peaceful }, rng)
}

pub fn greedy(position: &Position, die: Die, movable: u64) -> u8 {
    let board = position.board();
    let priority = |candidate: Move| match candidate.from {
        _ if candidate.captures.is_some() => 5,
        _ if candidate.reaches_base(board) => 4,
        // A pawn that cannot be passed blocks the base for the others until it moves on.
        from if from > board.last_track() && !position.rules().jump_in_base => 3,
        YARD => 2,
        from if from <= board.last_track() => 1,
        _ => 0,
    };
    steps::each(movable)
        .max_by_key(|&from| (priority(position.describe(die, from)), from))
        .unwrap_or(YARD)
}
