//! What a roll does to a position, and who rolls next.

use super::movement::Movement;
use super::steps::YARD;
use super::{Die, Position};

const TRIES: u8 = 3;
/// Under `three_sixes`, how many sixes in a row may be played.
pub(super) const MOST_SIXES: u8 = 2;

impl Position {
    /// The rolls left in this turn, the next one included, while the three-tries rule applies.
    #[inline]
    pub fn tries_left(&self) -> Option<u8> {
        if !self.rules.three_tries || self.is_over() {
            return None;
        }
        let (own, board) = (self.out(self.turn), self.board());
        let can_advance = own & board.track() != 0 || own << 1 & board.base() & !own != 0;
        (!can_advance).then(|| TRIES - self.misses)
    }

    /// Makes the move from `from`, or passes if there is none. The caller knows that it is legal.
    #[inline]
    pub(crate) fn play_unchecked(&mut self, die: Die, from: Option<u8>) {
        match from {
            Some(from) => self.move_unchecked(die, from),
            None => self.pass_unchecked(die),
        }
    }

    #[inline]
    pub(crate) fn after(&self, die: Die, from: Option<u8>) -> Self {
        let mut after = *self;
        after.play_unchecked(die, from);
        after
    }

    #[inline]
    pub(super) fn is_third_six(&self, die: Die) -> bool {
        self.sixes == MOST_SIXES && die.pips() == 6
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn move_unchecked(&mut self, die: Die, from: u8) {
        let (mover, to) = (self.turn, Movement::new(self, die).landing(from));
        let victim = self.victim(to);
        if let Some((rival, step)) = victim {
            self.move_pawn(rival, step, YARD);
        }
        self.move_pawn(mover, from, to);
        self.misses = 0;
        if self.is_home(mover) {
            self.finish(mover);
            self.end_turn();
            if self.is_over() {
                self.turn = mover;
            }
        } else if self.six_earns_a_roll(die) || self.rules.roll_again_on_capture && victim.is_some()
        {
            self.roll_again(die);
        } else {
            self.end_turn();
        }
    }

    #[inline]
    fn pass_unchecked(&mut self, die: Die) {
        if self.is_third_six(die) {
            self.end_turn();
        } else if self.six_earns_a_roll(die) {
            self.roll_again(die);
        } else if self.tries_left().is_some_and(|tries| tries > 1) {
            self.misses += 1;
            self.roll_again(die);
        } else {
            self.end_turn();
        }
    }

    #[inline]
    fn six_earns_a_roll(&self, die: Die) -> bool {
        self.rules.roll_again_on_six && die.pips() == 6
    }

    #[inline]
    fn roll_again(&mut self, die: Die) {
        let counts = self.rules.three_sixes && die.pips() == 6;
        self.sixes = if counts { self.sixes + 1 } else { 0 };
    }

    #[inline]
    fn end_turn(&mut self) {
        self.turn = self.next_after(self.turn);
        (self.misses, self.sixes) = (0, 0);
    }
}
