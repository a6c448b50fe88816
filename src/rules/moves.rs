//! Which pawns may move, and why the others may not.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::steps::{self, BASE, LAST, LAST_TRACK, START, TRACK, YARD, bit, seen_by};
use super::{Color, Die, Position};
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

    pub(crate) fn reaches_base(&self) -> bool {
        self.from <= LAST_TRACK && self.to > LAST_TRACK
    }
}

/// Why a pawn cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Obstacle {
    /// This roll does not bring a pawn in.
    NeedsEntryRoll,
    /// It would go past the end of the base.
    TooFar,
    /// It would land on a pawn of its own.
    OwnPawn,
    /// It would pass over a pawn in the base.
    NoJumping,
    /// It would land on a rival, and captures are off.
    RivalInTheWay,
    /// It would land on a rival who is safe on its start.
    SafeStart,
    /// Another pawn has to capture.
    MustCapture,
    /// Another pawn has to enter, or to clear the start.
    MustEnter,
}

impl Obstacle {
    fn explanation(self) -> &'static str {
        match self {
            Self::NeedsEntryRoll => "this roll does not bring a pawn in",
            Self::TooFar => "it would go past the end of the base",
            Self::OwnPawn => "it would land on a pawn of its own",
            Self::NoJumping => "it would jump a pawn in the base",
            Self::RivalInTheWay => "a rival stands there and captures are off",
            Self::SafeStart => "the rival there is safe on its start",
            Self::MustCapture => "another pawn has to capture",
            Self::MustEnter => "entering or clearing the start comes first",
        }
    }
}

#[inline]
pub(super) fn destination(from: u8, die: Die) -> u8 {
    if from == YARD {
        START
    } else {
        from + die.pips()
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
        if from > LAST || self.movable(die) & bit(from) == 0 {
            let why = self.obstacle(die, from);
            let why = why.map_or("it has no pawn there", Obstacle::explanation);
            refuse!(
                IllegalMove,
                "{} cannot move from step {from} with a {die}: {why}",
                self.turn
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
            if from <= LAST && stopped & bit(from) != 0 {
                found = Some(obstacle);
            }
        });
        found
    }

    /// The one obstacle that best explains a roll with no move: that of the leading pawn on the
    /// track, else of the yard, else of the hindmost pawn in the base.
    pub(crate) fn reason_to_pass(&self, die: Die) -> Obstacle {
        let leading = steps::each(self.out(self.turn) & TRACK).last();
        let pawn = leading.or_else(|| self.pawns(self.turn).next());
        let obstacle = pawn.and_then(|from| self.obstacle(die, from));
        obstacle.unwrap_or(Obstacle::TooFar)
    }

    /// The steps of `color`'s pawns that some rival could capture with one roll.
    pub(crate) fn within_reach(&self, color: Color) -> u64 {
        let mut reached = 0;
        for rival in self.players().filter(|&rival| rival != color) {
            let mut theirs = *self;
            theirs.turn = rival;
            for capture in Die::ALL.into_iter().flat_map(|die| theirs.moves(die)) {
                reached |= seen_by(color, rival, bit(capture.to));
            }
        }
        reached & self.out(color)
    }

    pub(crate) fn check_not_over(&self) -> Result<()> {
        if self.is_over() {
            refuse!(GameOver, "the game is over");
        }
        Ok(())
    }

    /// The steps from which a legal move begins.
    #[inline]
    pub(crate) fn movable(&self, die: Die) -> u64 {
        self.sift(die, |_, _| {})
    }

    #[inline]
    pub(crate) fn describe(&self, die: Die, from: u8) -> Move {
        let to = destination(from, die);
        let stands_there =
            |&rival: &Color| self.out(rival) & seen_by(rival, self.turn, bit(to)) != 0;
        let captures = (1..4)
            .map(|seats| self.turn.after(seats))
            .find(stands_there);
        Move { from, to, captures }
    }

    /// Starts from all the mover's pawns and lets each rule strike some out, telling `stopped`
    /// which. So the legal moves and the reasons against the others cannot disagree.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn sift(&self, die: Die, mut stopped: impl FnMut(Obstacle, u64)) -> u64 {
        let (rules, pips) = (&self.rules, die.pips());
        let own = self.out(self.turn);
        let yard = u64::from(self.waiting(self.turn) > 0);
        let landing_on = |squares: u64| squares >> pips & !bit(YARD) | squares >> START & bit(YARD);
        let mut strike = |pawns: u64, obstacle: Obstacle, struck: u64| {
            stopped(obstacle, pawns & struck);
            pawns & !struck
        };

        let mut pawns = own | yard;
        pawns = strike(
            pawns,
            Obstacle::NeedsEntryRoll,
            u64::from(!rules.enter_on.allows(die)),
        );
        pawns = strike(pawns, Obstacle::TooFar, landing_on(u64::MAX << (LAST + 1)));
        pawns = strike(pawns, Obstacle::OwnPawn, landing_on(own));
        if !rules.jump_in_base {
            let jumpers = (1..pips).fold(0, |all, gap| all | (own & BASE) >> gap);
            pawns = strike(pawns, Obstacle::NoJumping, jumpers);
        }
        if !rules.captures {
            pawns = strike(
                pawns,
                Obstacle::RivalInTheWay,
                landing_on(self.rivals_on(TRACK)),
            );
        }
        if rules.safe_start {
            pawns = strike(
                pawns,
                Obstacle::SafeStart,
                landing_on(self.rivals_on(bit(START))),
            );
        }
        if rules.must_capture {
            let capturers = pawns & landing_on(self.rivals_on(TRACK));
            if capturers != 0 {
                pawns = strike(pawns, Obstacle::MustCapture, !capturers);
            }
        }
        let entering = bit(YARD) | bit(START);
        if rules.must_enter && yard != 0 && pawns & entering != 0 {
            pawns = strike(pawns, Obstacle::MustEnter, !entering);
        }
        if self.is_over() { 0 } else { pawns }
    }

    /// The rival pawns that stand on the given steps of their own, in the mover's steps.
    #[inline]
    fn rivals_on(&self, their_steps: u64) -> u64 {
        (1..4)
            .map(|seats| self.turn.after(seats))
            .fold(0, |all, rival| {
                all | seen_by(self.turn, rival, self.out(rival) & their_steps)
            })
    }
}
