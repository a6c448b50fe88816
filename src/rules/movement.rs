//! Where a roll takes the mover's pawns. Whether they may go there is decided in `moves.rs`.

use super::steps::{START, YARD, bit, up_to};
use super::{Die, Position};

#[derive(Clone, Copy)]
pub(super) struct Movement {
    pips: u8,
    /// The step on which an entering pawn lands.
    entry: u8,
    /// The steps from which the roll is too large.
    pub overshooting: u64,
    /// The base squares on which a pawn may stop without an exact roll.
    stops: u64,
    /// The steps from which the roll reaches one of `stops`. Such a pawn lands on the furthest.
    pub stopping: u64,
}

impl Movement {
    /// As if `walkIn` were false and every finish had to be exact.
    #[inline]
    pub fn standard(position: &Position, die: Die) -> Self {
        Self {
            pips: die.pips(),
            entry: START,
            overshooting: !(position.precomputed.steps >> die.pips()),
            stops: 0,
            stopping: 0,
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn new(position: &Position, die: Die) -> Self {
        let (precomputed, mover, pips) = (&position.precomputed, position.turn(), die.pips());
        let mut movement = Self::standard(position, die);
        if position.rules.walk_in {
            movement.entry = pips;
        }
        if position.needs_no_exact_roll(mover) {
            let base = position.board().base();
            let taken = position.out(mover) & base;
            let passable = if position.rules.jump_in_base {
                !0
            } else {
                taken.wrapping_sub(1)
            };
            movement.stops = base & !taken & passable;
            let from_nearest_stop_on = movement.stops | movement.stops.wrapping_neg();
            movement.stopping = from_nearest_stop_on >> pips & precomputed.track;
            movement.overshooting &= !precomputed.track;
        }
        movement
    }

    /// Where the pawn on step `from` lands.
    #[inline]
    pub fn landing(self, from: u8) -> u8 {
        if self.stopping & bit(from) != 0 {
            (self.stops & up_to(from + self.pips)).ilog2() as u8
        } else if from == YARD {
            self.entry
        } else {
            from + self.pips
        }
    }

    /// The steps from which a pawn walks the whole roll and lands on one of `squares`.
    #[inline]
    pub fn landing_on(self, squares: u64) -> u64 {
        squares >> self.pips & !bit(YARD) & !self.stopping | squares >> self.entry & bit(YARD)
    }

    /// The steps from which a pawn passes over one of `squares`.
    #[inline]
    pub fn passing(self, squares: u64) -> u64 {
        let within = |length: u8| (1..length).fold(0, |all, gap| all | squares >> gap);
        within(self.pips) & !bit(YARD) | within(self.entry) & bit(YARD)
    }
}
