//! Which pawns may move, and why the others may not.

use std::ops::RangeInclusive;

use super::movement::Movement;
use super::steps::{self, START, YARD, bit};
use super::{Board, Color, ColorSet, Die, Obstacle, Position};
use crate::error::{Result, refuse};

/// A legal move, in the mover's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where the pawn stands. From 0 it enters.
    pub from: u8,
    /// Where it lands.
    pub to: u8,
    /// Whose pawn it sends back to the yard.
    pub captures: Option<Color>,
}

impl Move {
    /// Every step after `from`, up to `to`.
    pub fn path(&self) -> RangeInclusive<u8> {
        self.from + 1..=self.to
    }

    pub(crate) fn reaches_base(&self, board: Board) -> bool {
        self.from <= board.last_track() && self.to > board.last_track()
    }
}

impl Position {
    /// The legal moves for a roll, by ascending `from`. None once the game is over.
    pub fn moves(&self, die: Die) -> impl Iterator<Item = Move> + Clone + '_ {
        steps::each(self.movable(die)).map(move |from| self.describe(die, from))
    }

    /// The position after a move. Fails, saying why, if the move is not legal.
    pub fn play(&self, die: Die, from: u8) -> Result<Self> {
        self.check_not_over()?;
        if from > self.board().last() || self.movable(die) & bit(from) == 0 {
            refuse!(
                IllegalMove,
                "{} cannot move from step {from} with a {die}: {}",
                self.turn,
                self.obstacle(die, from)
                    .map_or("it has no pawn there", Obstacle::explanation)
            );
        }
        Ok(self.after(die, Some(from)))
    }

    /// The position after a roll that allows no move. Fails if it allows one.
    pub fn pass(&self, die: Die) -> Result<Self> {
        self.check_not_over()?;
        if self.movable(die) != 0 {
            refuse!(
                IllegalMove,
                "{} has a move with a {die} and must make one",
                self.turn
            );
        }
        Ok(self.after(die, None))
    }

    /// Why the mover's pawn on step `from` cannot use a roll. `None` if it can, or is not there.
    pub fn obstacle(&self, die: Die, from: u8) -> Option<Obstacle> {
        let mut found = None;
        self.sift(die, |obstacle, stopped| {
            if from <= self.board().last() && stopped & bit(from) != 0 {
                found = Some(obstacle);
            }
        });
        found
    }

    /// The one obstacle that best explains a roll with no move: that of the leading pawn on the
    /// track, else of the yard, else of the hindmost pawn in the base.
    pub(crate) fn reason_to_pass(&self, die: Die) -> Obstacle {
        let leading = steps::each(self.out(self.turn) & self.board().track()).last();
        let pawn = leading.or_else(|| self.pawns(self.turn).next());
        let obstacle = pawn.and_then(|from| self.obstacle(die, from));
        obstacle.unwrap_or(Obstacle::TooFar)
    }

    pub(crate) fn check_not_over(&self) -> Result<()> {
        if self.is_over() {
            refuse!(GameOver, "the game is over");
        }
        Ok(())
    }

    /// Whether `die` may bring a pawn of `color` onto its start.
    #[inline]
    pub(crate) fn lets_in(&self, color: Color, die: Die) -> bool {
        self.precomputed.entry_faces[color] >> die.pips() & 1 == 1
    }

    /// The steps from which a legal move begins.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(crate) fn movable(&self, die: Die) -> u64 {
        self.sift(die, |_, _| {})
    }

    #[inline]
    pub(crate) fn describe(&self, die: Die, from: u8) -> Move {
        let to = Movement::new(self, die).landing(from);
        let captures = self.victim(to).map(|(color, _)| color);
        Move { from, to, captures }
    }

    /// The pawn that the mover captures by landing on step `to`: its colour and its own step.
    #[inline]
    pub(crate) fn victim(&self, to: u8) -> Option<(Color, u8)> {
        if !self.is_taken(self.turn, to) {
            return None;
        }
        (1..4).find_map(|seats| {
            let rival = self.turn.after(seats);
            let hit = self.out(rival) & self.board().seen_by(rival, self.turn, bit(to));
            (hit != 0).then(|| (rival, hit.trailing_zeros() as u8))
        })
    }

    /// Starts from all the mover's pawns, lets each rule remove those that it forbids to move, and
    /// returns the rest. `stopped` is told which rule removed which pawns, so the legal moves and
    /// the obstacles come from the same code.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn sift(&self, die: Die, mut stopped: impl FnMut(Obstacle, u64)) -> u64 {
        let pawns = self.out(self.turn) | u64::from(self.waiting(self.turn) > 0);
        let pawns = if self.precomputed.changes_moves {
            self.sift_by_house_rules(pawns, die, stopped)
        } else {
            self.sift_by_basic_rules(pawns, die, Movement::standard(self, die), &mut stopped)
        };
        if self.is_over() { 0 } else { pawns }
    }

    /// The part of `sift` that applies under all rules.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn sift_by_basic_rules(
        &self,
        mut pawns: u64,
        die: Die,
        movement: Movement,
        stopped: &mut impl FnMut(Obstacle, u64),
    ) -> u64 {
        let mut remove = |obstacle: Obstacle, removed: u64| {
            stopped(obstacle, pawns & removed);
            pawns &= !removed;
        };
        let own = self.out(self.turn) & self.precomputed.single_pawn_steps;
        remove(
            Obstacle::NeedsEntryRoll,
            u64::from(!self.lets_in(self.turn, die)),
        );
        remove(Obstacle::TooFar, movement.overshooting);
        remove(Obstacle::OwnPawn, movement.landing_on(own));
        pawns
    }

    /// It is not inlined, so that simulating standard games stays fast.
    #[inline(never)]
    fn sift_by_house_rules(
        &self,
        pawns: u64,
        die: Die,
        mut stopped: impl FnMut(Obstacle, u64),
    ) -> u64 {
        if self.is_third_six(die) {
            stopped(Obstacle::ThirdSix, pawns);
            return 0;
        }
        let (rules, mover, movement) = (&self.rules, self.turn, Movement::new(self, die));
        let pawns = &mut self.sift_by_basic_rules(pawns, die, movement, &mut stopped);
        let hitting =
            |colors, their_steps| movement.landing_on(self.others_on(colors, their_steps));
        let mut remove = |pawns: &mut u64, obstacle: Obstacle, removed: u64| {
            stopped(obstacle, *pawns & removed);
            *pawns &= !removed;
        };
        if rules.barriers {
            let barriers = self.barriers(mover);
            let barred = movement.landing_on(barriers) | movement.passing(barriers);
            remove(pawns, Obstacle::Barrier, barred);
        }
        if !rules.jump_in_base {
            let jumpers =
                movement.passing(self.out(mover) & self.board().base()) & !movement.stopping;
            remove(pawns, Obstacle::NoJumping, jumpers);
        }
        if rules.teams {
            remove(pawns, Obstacle::Partner, hitting(rules.side(mover), !0));
        }
        if !rules.captures {
            remove(pawns, Obstacle::RivalInTheWay, hitting(ColorSet::ALL, !0));
        }
        if !rules.shielded.is_empty() {
            remove(pawns, Obstacle::Shielded, hitting(rules.shielded, !0));
        }
        if rules.safe_start {
            remove(
                pawns,
                Obstacle::SafeStart,
                hitting(ColorSet::ALL, bit(START)),
            );
        }
        if rules.must_capture {
            let capturers = *pawns & hitting(ColorSet::ALL, !0);
            if capturers != 0 {
                remove(pawns, Obstacle::MustCapture, !capturers);
            }
        }
        let entering = bit(YARD) | bit(START);
        if rules.must_enter && self.waiting(mover) > 0 && *pawns & entering != 0 {
            remove(pawns, Obstacle::MustEnter, !entering);
        }
        *pawns
    }

    /// The squares, in the mover's steps, of the other players' pawns. Only pawns of `colors`
    /// count, and only if they stand on one of `their_steps`, as their owner counts them.
    fn others_on(&self, colors: ColorSet, their_steps: u64) -> u64 {
        let others = colors.without(ColorSet::only(self.turn));
        others.iter().fold(0, |all, other| {
            all | self
                .board()
                .seen_by(self.turn, other, self.out(other) & their_steps)
        })
    }
}
