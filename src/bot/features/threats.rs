//! Which squares the rivals threaten. These are cheap approximations for the network, not rules:
//! they ignore much that might forbid a capture.

use crate::rules::steps::{START, bit};
use crate::rules::{Color, Die, Position};

/// The squares that rivals can reach, in the mover's steps.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// By at least one die face.
    pub once: u64,
    /// By at least two.
    pub twice: u64,
    /// From 7 to 12 squares behind.
    pub near: u64,
    /// From 13 to 24 squares behind.
    pub far: u64,
}

impl Reach {
    pub fn of(position: &Position, attacker: Color) -> Self {
        let (rules, board) = (position.rules(), position.board());
        if !rules.captures || !position.is_racing(attacker) {
            return Self::default();
        }
        let pawns = position.out(attacker) & board.track();
        let start = u64::from(position.waiting(attacker) > 0) << START;
        let (mut once, mut twice, mut ahead) = (0, 0, 0);
        for die in Die::ALL {
            let entering = if position.lets_in(attacker, die) {
                start
            } else {
                0
            };
            let hit = pawns << die.pips() | entering;
            twice |= once & hit;
            once |= hit;
            ahead |= pawns << die.pips();
        }
        let view = |squares| board.seen_by(position.turn(), attacker, squares);
        Self {
            once: view(once),
            twice: view(twice),
            near: view(ahead << 6),
            far: view(ahead << 12 | ahead << 18),
        }
    }

    pub fn and(self, other: &Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | self.once & other.once,
            near: self.near | other.near,
            far: self.far | other.far,
        }
    }
}

/// The steps on which `color`'s pawns cannot be captured.
pub fn safe_steps(position: &Position, color: Color) -> u64 {
    let rules = position.rules();
    if !rules.can_be_captured(color) {
        return !0;
    }
    position.barriers(color) | u64::from(rules.safe_start) << START
}

/// The rival pawns up to 16 squares behind `color`'s `step` that have yet to pass it.
/// The highest bit is the square just behind.
#[inline]
pub fn chasers(position: &Position, color: Color, step: u8) -> u16 {
    let side = position.rules().side(color);
    let behind = (1..4).fold(0, |all, seats| {
        let rival = color.after(seats);
        let pawns = if side.contains(rival) {
            0
        } else {
            position.out(rival)
        };
        let square = position.board().seen_by(rival, color, bit(step));
        all | pawns << (square.leading_zeros() + 1)
    });
    (behind >> 48) as u16
}
