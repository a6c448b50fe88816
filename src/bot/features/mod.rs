//! A network's inputs for a position, as the mover sees it. Each is on or off, and few are on.

pub mod layout;
mod threats;

use layout::{GAME_INPUTS, Layout, basic, extra, pair};
use threats::{Reach, chasers, safe_steps};

use crate::rules::steps::{self, START, bit};
use crate::rules::{Board, Color, Die, EnterOn, Position, Rules};

/// A pawn turns on at most 25 inputs, a player 12 more, and the game 23.
const MOST_ACTIVE: usize = 512;

pub struct Features {
    active: [u16; MOST_ACTIVE],
    length: usize,
}

impl Features {
    #[inline]
    pub fn of(position: &Position, layout: Layout) -> Self {
        let mut features = Self {
            active: [0; MOST_ACTIVE],
            length: 0,
        };
        let mover = position.turn();
        let reach: [Reach; 4] = std::array::from_fn(|seat| Reach::of(position, mover.after(seat)));
        for seat in (0..4).filter(|&seat| position.is_racing(mover.after(seat))) {
            let (color, slot) = (mover.after(seat), layout.slot(seat));
            let side = position.rules().side(color);
            // Rivals who roll before this player can capture before its pawns move.
            let [mut sooner, mut later] = [Reach::default(); 2];
            for rival in (0..4).filter(|&other| !side.contains(mover.after(other))) {
                let threat = if rival < seat {
                    &mut sooner
                } else {
                    &mut later
                };
                *threat = threat.and(&reach[rival]);
            }
            features.add_basic(position, color, layout.basic(slot), [&sooner, &later]);
            features.add_extra(position, color, layout.extra(slot), layout.basic(slot));
            if layout == Layout::TwoPlayers {
                features.add_pair(position, color, layout.pair(slot));
            }
        }
        features.add_game(position, layout);
        features
    }

    /// The indexes of the inputs that are on. One that is listed twice counts twice.
    pub fn active(&self) -> &[u16] {
        &self.active[..self.length]
    }

    fn add_basic(
        &mut self,
        position: &Position,
        color: Color,
        first: usize,
        [sooner, later]: [&Reach; 2],
    ) {
        let (board, pawns) = (position.board(), position.out(color));
        let waiting = usize::from(position.waiting(color));
        // The small board's base is shown as a classic one whose far end is taken.
        let base = pawns >> (board.last_track() + 1) | 0b1111 << board.base_length() & 0b1111;
        self.add(first + basic::BASE_PATTERN + base as usize, true);
        self.add(first + basic::WAITING + waiting - 1, waiting > 0);

        let safe = safe_steps(position, color);
        let dangers: [u64; basic::DANGER_KINDS] = [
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
            self.add(first + basic::STEP + square, true);
            for (kind, squares) in dangers.iter().enumerate() {
                let danger = basic::DANGER + kind * basic::STRETCHES + square / 4;
                self.add(first + danger, squares & bit(step) != 0);
            }
        }
    }

    fn add_extra(&mut self, position: &Position, color: Color, first: usize, first_basic: usize) {
        let (rules, board) = (position.rules(), position.board());
        let waiting = usize::from(position.waiting(color));
        let waits_on_small = waiting > 0 && board == Board::Small;
        self.add(
            first + extra::WAITING_ON_SMALL + waiting - 1,
            waits_on_small,
        );
        self.add(first + extra::HELPED, rules.helped.contains(color));
        self.add(first + extra::SHIELDED, rules.shielded.contains(color));

        let pawns = position.out(color) & board.track();
        for step in steps::each(pawns & !safe_steps(position, color)) {
            let quarter = square(board, step) / 10;
            for place in steps::each(chasers(position, color, step).into()) {
                let distance = usize::from(place / 2);
                self.add(
                    first + extra::CHASER + distance * extra::QUARTERS + quarter,
                    true,
                );
            }
        }
        let barriers = position.barriers(color);
        for step in steps::each(pawns).take_while(|_| barriers != 0) {
            let (square, is_pair) = (square(board, step), barriers & bit(step) != 0);
            let is_behind = barriers >> (step + 1) & 0b11_1111 != 0;
            self.add(first_basic + basic::STEP + square, is_pair);
            self.add(first + extra::IN_BARRIER + square / 10, is_pair);
            self.add(first + extra::BEHIND_BARRIER + square / 10, is_behind);
        }
    }

    fn add_pair(&mut self, position: &Position, color: Color, first: usize) {
        let (board, own_turn) = (position.board(), position.with_turn(color));
        for die in Die::ALL {
            self.add(
                first + pair::NO_MOVE + die.index(),
                own_turn.movable(die) == 0,
            );
        }
        let pawns = position.out(color) & board.track();
        for step in steps::each(pawns & safe_steps(position, color)) {
            for place in steps::each((chasers(position, color, step) >> 4).into()) {
                self.add(first + pair::BLOCKED_RIVAL + usize::from(place), true);
            }
            self.add(first + pair::SAFE + square(board, step) / 4, true);
        }
        let seats_to_rival = color.seats_to(position.next_after(color));
        let is_inexact = position.needs_no_exact_roll(color);
        self.add(first + pair::RIVAL_IS_NEXT, seats_to_rival == 1);
        for step in steps::each(pawns) {
            let square = square(board, step);
            let beside = pair::BESIDE_RIVAL + seats_to_rival / 2 * basic::STRETCHES;
            self.add(first + beside + square / 4, seats_to_rival != 2);
            self.add(
                first + pair::INEXACT + square.saturating_sub(30),
                is_inexact,
            );
        }
        if let Some(more) = usize::from(position.waiting(color)).checked_sub(1) {
            let any = position.rules().enter_on == EnterOn::Any;
            let (one, tries) = (position.lets_in(color, Die::ALL[0]), own_turn.tries_left());
            self.add(first + pair::EASY_ENTRY + more, any);
            self.add(first + pair::EASY_ENTRY + 4 + more, !any && one);
            self.add(first + pair::EASY_ENTRY + 8 + more, !any && tries.is_some());
        }
    }

    fn add_game(&mut self, position: &Position, layout: Layout) {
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
            walk_in,
            // These are inputs of each seat.
            helped: _,
            shielded: _,
            // The network has no input for these.
            head_start: _,
            play_on: _,
            teams: _,
            together: _,
        } = *position.rules();
        let version_1: [bool; GAME_INPUTS[0]] = [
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
        let version_2: [bool; GAME_INPUTS[1]] = [
            board == Board::Small,
            !exact_finish,
            barriers,
            roll_again_on_capture,
            three_sixes,
            position.sixes() == 1,
            position.sixes() == 2,
        ];
        let version_3: [bool; GAME_INPUTS[2]] = [walk_in];
        for (version, inputs) in [(1, &version_1[..]), (2, &version_2), (3, &version_3)] {
            for (index, &is_on) in (layout.game(version)..).zip(inputs) {
                self.add(index, is_on);
            }
        }
    }

    /// Always writes, and counts only if `is_on`. That is faster than an unpredictable branch.
    #[inline]
    fn add(&mut self, index: usize, is_on: bool) {
        self.active[self.length % MOST_ACTIVE] = index as u16;
        self.length += usize::from(is_on);
    }
}

/// From 0 to 39. On the small board it is the classic square that is as far from the base.
#[inline]
fn square(board: Board, step: u8) -> usize {
    usize::from(step - START + Board::Classic.last_track() - board.last_track())
}
