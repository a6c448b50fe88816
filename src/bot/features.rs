//! What the network is told of a position: a short list of facts that hold, seen from the mover.
//!
//! Any change to this layout needs new weights and a new version in `weights.rs`. Version 2 only
//! added facts at the end, so a network of version 1 is one whose later rows are zero.

use super::threats::{Reach, chasers, sheltered};
use crate::rules::steps::{self, START, bit};
use crate::rules::{Board, EnterOn, Position, Rules};

const STEP: usize = 0;
const BASE_PATTERN: usize = STEP + 40;
const WAITING: usize = BASE_PATTERN + 16;
const DANGER: usize = WAITING + 4;
const DANGER_KINDS: usize = 6;
/// Danger is told by stretch of four steps, so that neighbours learn from each other.
const STRETCHES: usize = 10;
const PER_SEAT: usize = DANGER + DANGER_KINDS * STRETCHES;
const GAME_FACTS: usize = 15;

pub const COUNT_IN_VERSION_1: usize = 4 * PER_SEAT + GAME_FACTS;

/// The later facts about a pawn are told by quarter of the track.
const QUARTERS: usize = 4;
/// Each chasing pawn, by its distance in twos.
const CHASER: usize = 0;
const IN_BARRIER: usize = CHASER + 8 * QUARTERS;
const BEHIND_BARRIER: usize = IN_BARRIER + QUARTERS;
const WAITING_ON_SMALL: usize = BEHIND_BARRIER + QUARTERS;
const HELPED: usize = WAITING_ON_SMALL + 2;
const SHIELDED: usize = HELPED + 1;
const LATER_PER_SEAT: usize = SHIELDED + 1;
const LATER_GAME_FACTS: usize = 7;

pub const COUNT: usize = COUNT_IN_VERSION_1 + 4 * LATER_PER_SEAT + LATER_GAME_FACTS;

/// A pawn adds at most 7 facts and 12 chasers, a seat 5 more, and the game 22.
const MOST_ACTIVE: usize = 512;

pub struct Features {
    active: [u16; MOST_ACTIVE],
    length: usize,
}

impl Features {
    #[inline(never)]
    pub fn of(position: &Position) -> Self {
        let mut features = Self {
            active: [0; MOST_ACTIVE],
            length: 0,
        };
        let mover = position.turn();
        let reach: [Reach; 4] = std::array::from_fn(|seat| Reach::of(position, mover.after(seat)));
        for seat in (0..4).filter(|&seat| position.is_racing(mover.after(seat))) {
            let side = position.rules().side(mover.after(seat));
            // Rivals who roll before this seat can strike before its pawns run.
            let [mut sooner, mut later] = [Reach::default(); 2];
            for rival in (0..4).filter(|&other| !side.contains(mover.after(other))) {
                let threat = if rival < seat {
                    &mut sooner
                } else {
                    &mut later
                };
                *threat = threat.and(&reach[rival]);
            }
            features.add_seat(position, seat, &sooner, &later);
            features.add_later_facts(position, seat);
        }
        features.add_game(position);
        features
    }

    /// The indexes of the inputs that are on.
    pub fn active(&self) -> &[u16] {
        &self.active[..self.length]
    }

    fn add_seat(&mut self, position: &Position, seat: usize, sooner: &Reach, later: &Reach) {
        let (first, color) = (seat * PER_SEAT, position.turn().after(seat));
        let (board, pawns) = (position.board(), position.out(color));
        let waiting = usize::from(position.waiting(color));
        // A short base is a long one whose far end is taken.
        let base = pawns >> (board.last_track() + 1) | 0b1111 << board.base_length() & 0b1111;
        self.add(first + BASE_PATTERN + base as usize, true);
        self.add(first + WAITING + waiting - 1, waiting > 0);

        let safe = sheltered(position, color);
        let dangers: [u64; DANGER_KINDS] = [
            sooner.once & !sooner.twice,
            sooner.twice,
            later.once & !later.twice,
            later.twice,
            sooner.near | later.near,
            sooner.far | later.far,
        ]
        .map(|squares| board.seen_by(color, position.turn(), squares) & !safe);
        for step in steps::each(pawns & board.track()) {
            let square = square(board, step);
            self.add(first + STEP + square, true);
            for (kind, squares) in dangers.iter().enumerate() {
                let danger = DANGER + kind * STRETCHES + square / 4;
                self.add(first + danger, squares & bit(step) != 0);
            }
        }
    }

    fn add_later_facts(&mut self, position: &Position, seat: usize) {
        let first = COUNT_IN_VERSION_1 + seat * LATER_PER_SEAT;
        let (rules, board, color) = (
            position.rules(),
            position.board(),
            position.turn().after(seat),
        );
        let waiting = usize::from(position.waiting(color));
        self.add(
            first + WAITING_ON_SMALL + waiting - 1,
            waiting > 0 && board == Board::Small,
        );
        self.add(first + HELPED, rules.helped.contains(color));
        self.add(first + SHIELDED, rules.shielded.contains(color));

        let pawns = position.out(color) & board.track();
        for step in steps::each(pawns & !sheltered(position, color)) {
            let quarter = square(board, step) / 10;
            for place in steps::each(chasers(position, color, step).into()) {
                self.add(
                    first + CHASER + usize::from(place / 2) * QUARTERS + quarter,
                    true,
                );
            }
        }
        let barriers = position.barriers(color);
        for step in steps::each(pawns).take_while(|_| barriers != 0) {
            let (square, is_pair) = (square(board, step), barriers & bit(step) != 0);
            self.add(seat * PER_SEAT + STEP + square, is_pair);
            self.add(first + IN_BARRIER + square / 10, is_pair);
            self.add(
                first + BEHIND_BARRIER + square / 10,
                barriers >> (step + 1) & 0b11_1111 != 0,
            );
        }
    }

    fn add_game(&mut self, position: &Position) {
        // Without `..`, so that a new option does not compile until it is listed here.
        let Rules {
            pawns,
            enter_on,
            roll_again_on_six,
            three_tries,
            must_enter,
            captures,
            must_capture,
            safe_start,
            jump_in_base,
            board,
            exact_finish,
            barriers,
            roll_again_on_capture,
            three_sixes,
            // These are inputs of each seat.
            helped: _,
            shielded: _,
            // The network has no input for these.
            head_start: _,
            play_on: _,
            teams: _,
            walk_in: _,
            together: _,
        } = *position.rules();
        let facts: [bool; GAME_FACTS] = [
            pawns == 1,
            pawns == 2,
            pawns == 3,
            pawns == 4,
            enter_on == EnterOn::OneOrSix,
            enter_on == EnterOn::Any,
            roll_again_on_six,
            three_tries,
            must_enter,
            !captures,
            must_capture,
            safe_start,
            !jump_in_base,
            position.misses() == 1,
            position.misses() == 2,
        ];
        for (index, holds) in facts.into_iter().enumerate() {
            self.add(4 * PER_SEAT + index, holds);
        }
        let later_facts: [bool; LATER_GAME_FACTS] = [
            board == Board::Small,
            !exact_finish,
            barriers,
            roll_again_on_capture,
            three_sixes,
            position.sixes() == 1,
            position.sixes() == 2,
        ];
        for (index, holds) in later_facts.into_iter().enumerate() {
            self.add(COUNT - LATER_GAME_FACTS + index, holds);
        }
    }

    /// Writes first and counts after, which is faster than a branch that cannot be predicted.
    #[inline]
    fn add(&mut self, index: usize, holds: bool) {
        self.active[self.length % MOST_ACTIVE] = index as u16;
        self.length += usize::from(holds);
    }
}

/// From 0 to 39. On the small board it is the classic square that is as far from the base.
#[inline]
fn square(board: Board, step: u8) -> usize {
    usize::from(step - START + Board::Classic.last_track() - board.last_track())
}
