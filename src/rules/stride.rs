//! Movement: where a roll carries the mover's pawns, whatever may stand in their way.

use super::steps::{START, YARD, bit, up_to};
use super::{Die, Position};

#[derive(Clone, Copy)]
pub(super) struct Stride {
    pips: u8,
    /// The steps from which a pawn needs no exact roll.
    lenient: u64,
    /// The base squares on which such a pawn may stop.
    stops: u64,
}

impl Stride {
    #[inline]
    pub fn new(position: &Position, die: Die) -> Self {
        let (rules, mover) = (position.rules(), position.turn());
        let (mut lenient, mut stops) = (0, 0);
        if !rules.finishes_exactly(mover) {
            let taken = position.out(mover) & rules.board.base();
            let behind_all = taken.wrapping_sub(1);
            lenient = rules.board.track();
            stops = rules.board.base() & !taken & if rules.jump_in_base { !0 } else { behind_all };
        }
        Self {
            pips: die.pips(),
            lenient,
            stops,
        }
    }

    /// Where the pawn on step `from` lands.
    #[inline]
    pub fn landing(self, from: u8) -> u8 {
        if self.stopping() & bit(from) != 0 {
            (self.stops & up_to(from + self.pips)).ilog2() as u8
        } else if from == YARD {
            START
        } else {
            from + self.pips
        }
    }

    /// The steps from which a pawn counts out the roll and lands on one of `squares`.
    #[inline]
    pub fn landing_on(self, squares: u64) -> u64 {
        squares >> self.pips & !bit(YARD) & !self.stopping() | squares >> START & bit(YARD)
    }

    /// The steps from which a pawn counts its way over one of `squares`.
    #[inline]
    pub fn passing(self, squares: u64) -> u64 {
        (1..self.pips).fold(0, |all, gap| all | squares >> gap) & !bit(YARD)
    }

    /// The steps from which a pawn must count exactly, and runs out of board after step `last`.
    #[inline]
    pub fn overshooting(self, last: u8) -> u64 {
        !up_to(last - self.pips) & !self.lenient
    }

    /// The steps from which a pawn reaches one of the stops, and so takes the furthest of them.
    #[inline]
    pub fn stopping(self) -> u64 {
        let from_nearest_stop_on = self.stops | self.stops.wrapping_neg();
        from_nearest_stop_on >> self.pips & self.lenient
    }
}
