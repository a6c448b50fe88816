//! What the network is told of a position: a short list of facts that hold, seen from the mover.
//!
//! The threats here are cheap hints, not rules: they ignore what might forbid a capture.
//! Any change to this layout needs new weights and a new version in `weights.rs`.

use crate::rules::steps::{self, START, bit};
use crate::rules::{Color, Die, EnterOn, Position};

const STEP: usize = 0;
const BASE_PATTERN: usize = STEP + 40;
const WAITING: usize = BASE_PATTERN + 16;
const DANGER: usize = WAITING + 4;
const DANGER_KINDS: usize = 6;
/// Danger is told by stretch of four steps, so that neighbours learn from each other.
const STRETCHES: usize = 10;
const PER_SEAT: usize = DANGER + DANGER_KINDS * STRETCHES;
const GAME_FACTS: usize = 15;

pub const COUNT: usize = 4 * PER_SEAT + GAME_FACTS;

pub struct Features {
    active: [u16; 128],
    length: usize,
}

/// The squares that rivals bear on, in the mover's steps.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// By at least one die face.
    once: u64,
    twice: u64,
    /// From 7 to 12 squares behind.
    near: u64,
    /// From 13 to 24 squares behind.
    far: u64,
}

impl Reach {
    fn of(position: &Position, attacker: Color) -> Self {
        let rules = position.rules();
        if !rules.captures || !position.is_racing(attacker) {
            return Self::default();
        }
        let pawns = position.out(attacker) & position.board().track();
        let start = u64::from(position.waiting(attacker) > 0) << START;
        let (mut once, mut twice, mut ahead) = (0, 0, 0);
        for die in Die::ALL {
            let entering = if rules.lets_in(attacker, die) {
                start
            } else {
                0
            };
            let hit = pawns << die.pips() | entering;
            twice |= once & hit;
            once |= hit;
            ahead |= pawns << die.pips();
        }
        let view = |squares| position.board().seen_by(position.turn(), attacker, squares);
        Self {
            once: view(once),
            twice: view(twice),
            near: view(ahead << 6),
            far: view(ahead << 12 | ahead << 18),
        }
    }

    fn and(self, other: &Self) -> Self {
        Self {
            once: self.once | other.once,
            twice: self.twice | other.twice | self.once & other.once,
            near: self.near | other.near,
            far: self.far | other.far,
        }
    }
}

impl Features {
    pub fn of(position: &Position) -> Self {
        let mut features = Self {
            active: [0; 128],
            length: 0,
        };
        let mover = position.turn();
        let reach: [Reach; 4] = std::array::from_fn(|seat| Reach::of(position, mover.after(seat)));
        for seat in (0..4).filter(|&seat| position.is_racing(mover.after(seat))) {
            // Rivals who roll before this seat can strike before its pawns run.
            let sooner = reach[..seat].iter().fold(Reach::default(), Reach::and);
            let later = reach[seat + 1..].iter().fold(Reach::default(), Reach::and);
            features.add_seat(position, seat, &sooner, &later);
        }
        features.add_game(position);
        features
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.active[..self.length].iter().map(|&index| index.into())
    }

    fn add_seat(&mut self, position: &Position, seat: usize, sooner: &Reach, later: &Reach) {
        let (first, color) = (seat * PER_SEAT, position.turn().after(seat));
        let pawns = position.out(color);
        let waiting = usize::from(position.waiting(color));
        self.add(
            first + BASE_PATTERN + (pawns >> (position.board().last_track() + 1)) as usize,
            true,
        );
        self.add(first + WAITING + waiting - 1, waiting > 0);

        let safe = if position.rules().safe_start {
            bit(START)
        } else {
            0
        };
        let dangers: [u64; DANGER_KINDS] = [
            sooner.once & !sooner.twice,
            sooner.twice,
            later.once & !later.twice,
            later.twice,
            sooner.near | later.near,
            sooner.far | later.far,
        ]
        .map(|squares| position.board().seen_by(color, position.turn(), squares) & !safe);
        for step in steps::each(pawns & position.board().track()) {
            let square = usize::from(step - START);
            self.add(first + STEP + square, true);
            for (kind, squares) in dangers.iter().enumerate() {
                self.add(
                    first + DANGER + kind * STRETCHES + square / 4,
                    squares & bit(step) != 0,
                );
            }
        }
    }

    fn add_game(&mut self, position: &Position) {
        let rules = position.rules();
        let facts: [bool; GAME_FACTS] = [
            rules.pawns == 1,
            rules.pawns == 2,
            rules.pawns == 3,
            rules.pawns == 4,
            rules.enter_on == EnterOn::OneOrSix,
            rules.enter_on == EnterOn::Any,
            rules.roll_again_on_six,
            rules.three_tries,
            rules.must_enter,
            !rules.captures,
            rules.must_capture,
            rules.safe_start,
            !rules.jump_in_base,
            position.misses() == 1,
            position.misses() == 2,
        ];
        for (index, holds) in facts.into_iter().enumerate() {
            self.add(4 * PER_SEAT + index, holds);
        }
    }

    /// Writes first and counts after, which is faster than a branch that cannot be predicted.
    /// A pawn adds at most five facts and a seat two, so the list never fills.
    #[inline]
    fn add(&mut self, index: usize, holds: bool) {
        self.active[self.length % 128] = index as u16;
        self.length += usize::from(holds);
    }
}
