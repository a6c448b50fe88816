//! Movement: where a roll carries the mover's pawns, whatever may stand in their way.

use super::steps::{START, YARD, bit, up_to};
use super::{Die, Position};

#[derive(Clone, Copy)]
pub(super) struct Stride {
    pips: u8,
    /// The step on which an entering pawn lands.
    entry: u8,
    /// The steps from which the roll is too large.
    pub overshooting: u64,
    /// The base squares on which a pawn may stop without an exact roll.
    stops: u64,
    /// The steps from which a pawn reaches one of the stops, and so takes the furthest of them.
    pub stopping: u64,
}

impl Stride {
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn new(position: &Position, die: Die) -> Self {
        let (digest, mover, pips) = (&position.digest, position.turn(), die.pips());
        let mut stride = Self {
            pips,
            entry: if position.rules.walk_in { pips } else { START },
            overshooting: !(digest.steps >> pips),
            stops: 0,
            stopping: 0,
        };
        if digest.lenient.contains(mover) {
            let base = position.board().base();
            let taken = position.out(mover) & base;
            let passable = if position.rules.jump_in_base {
                !0
            } else {
                taken.wrapping_sub(1)
            };
            stride.stops = base & !taken & passable;
            let from_nearest_stop_on = stride.stops | stride.stops.wrapping_neg();
            stride.stopping = from_nearest_stop_on >> pips & digest.track;
            stride.overshooting &= !digest.track;
        }
        stride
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

    /// The steps from which a pawn counts out the roll and lands on one of `squares`.
    #[inline]
    pub fn landing_on(self, squares: u64) -> u64 {
        squares >> self.pips & !bit(YARD) & !self.stopping | squares >> self.entry & bit(YARD)
    }

    /// The steps from which a pawn counts its way over one of `squares`.
    #[inline]
    pub fn passing(self, squares: u64) -> u64 {
        let within = |length: u8| (1..length).fold(0, |all, gap| all | squares >> gap);
        within(self.pips) & !bit(YARD) | within(self.entry) & bit(YARD)
    }
}
