//! After the game: what the dice gave, and what the choices cost.

use serde::Serialize;

use super::chances::{Chances, Shares};
use super::network::add_scaled;
use super::player::Bot;
use super::search::Outcome;
use crate::error::Result;
use crate::game::{Game, Roll};
use crate::rules::steps::YARD;
use crate::rules::{Color, Die, Position};

/// A smaller loss is within the evaluator's own error, so it is not held against anybody.
const NOTABLE_LOSS: f64 = 0.01;
const HIGHLIGHTS: usize = 3;

/// A game's rolls up to its cursor or until it is won, judged. All figures are shares of 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// The chances before the first roll.
    pub start: Chances,
    /// Every roll, in order.
    pub rolls: Vec<RollReview>,
    /// The players, in playing order.
    pub players: Vec<PlayerReview>,
    /// The three rolls that changed the chances most, as ascending indexes into `rolls`.
    pub turning_points: Vec<usize>,
}

/// One roll and its move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RollReview {
    /// Who rolled.
    pub color: Color,
    /// What came up.
    pub die: Die,
    /// The game's cursor before this roll.
    pub cursor: usize,
    /// The move played. None on a pass, and while the roll still waits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<u8>,
    /// The best move. None on a pass.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<u8>,
    /// The roller's chance after this die's best move, less the mean of that over all six dice.
    pub luck: f64,
    /// The roller's chance after the best move, less that after the move played.
    pub loss: f64,
    /// The chances after this roll and its move.
    pub chances: Chances,
    /// A plain fact that sets the best move apart from the one played, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// One player's game in sum.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct PlayerReview {
    /// Which player.
    pub color: Color,
    /// The win chance that the dice gave this player, through everybody's rolls.
    pub luck: f64,
    /// The win chance that this player's own choices cost.
    pub loss: f64,
    /// Up to three moves that lost a point or more, worst first, as indexes into `rolls`.
    pub costliest: Vec<usize>,
}

/// What the played move lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// The best move captures.
    MissesCapture,
    /// The best move takes a pawn into the base.
    MissesBase,
    /// The played move leaves more pawns where a rival's one roll can capture them.
    LeavesInReach,
    /// The best move brings a pawn in.
    MissesEntry,
}

impl Bot {
    /// Judges every roll and move of a game. Fails below the `strong` level.
    pub fn review(&self, game: &Game) -> Result<Review> {
        self.review_with_progress(game, &mut |_, _| {})
    }

    /// Like [`review`](Self::review), telling `progress` the rolls done and their total.
    pub fn review_with_progress(
        &self,
        game: &Game,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Review> {
        let start = self.win_chances(game.start(), None)?;
        let undecided = || {
            game.rolls(game.cursor())
                .filter(|roll| roll.before.winners().is_empty())
        };
        let total = undecided().count();
        let mut rolls = Vec::with_capacity(total);
        let mut luck = Shares::default();
        for roll in undecided() {
            let everybodys_luck = self.luck(roll.before, roll.die)?;
            add_scaled(&mut luck.0, &everybodys_luck.0, 1.0);
            rolls.push(self.review_roll(roll, everybodys_luck)?);
            progress(rolls.len(), total);
        }
        let players = game
            .start()
            .players()
            .map(|color| sum_up(&rolls, color, luck))
            .collect();
        let turning_points = turning_points(start, &rolls);
        Ok(Review {
            start,
            rolls,
            players,
            turning_points,
        })
    }

    /// All six dice are searched equally deep, so that their luck sums to nothing.
    pub(crate) fn luck(&self, position: &Position, rolled: Die) -> Result<Shares> {
        let mut search = self.search(position)?;
        let mut luck = Shares::default();
        for die in Die::ALL {
            let best = search.best(position, die, self.effort().look_ahead - 1);
            add_scaled(
                &mut luck.0,
                &best.shares.0,
                6.0 * f32::from(die == rolled) - 1.0,
            );
        }
        Ok(Shares::from_fn(|color| luck[color] / 6.0))
    }

    fn review_roll(&self, roll: Roll, luck: Shares) -> Result<RollReview> {
        let Roll {
            before,
            die,
            cursor,
            from,
            ..
        } = roll;
        let color = before.turn();
        let outcomes = self.outcomes(before, die)?;
        let best = Self::best(before, die, &outcomes);
        let played = outcomes
            .iter()
            .find(|outcome| outcome.from == from)
            .unwrap_or(&best);
        let chances = Chances::new(before, played.shares);
        Ok(RollReview {
            color,
            die,
            cursor,
            from,
            best: best.from,
            luck: luck[color].into(),
            loss: (Chances::new(before, best.shares)[color] - chances[color]).max(0.0),
            chances,
            reason: reason(before, die, played, &best),
        })
    }
}

fn reason(before: &Position, die: Die, played: &Outcome, best: &Outcome) -> Option<Reason> {
    let (made, better) = (
        before.describe(die, played.from?),
        before.describe(die, best.from?),
    );
    let exposed = |outcome: &Outcome| outcome.after.within_reach(before.turn()).count_ones();
    if made == better || before.rules().together {
        None
    } else if better.captures.is_some() && made.captures.is_none() {
        Some(Reason::MissesCapture)
    } else if better.reaches_base(before.board()) && !made.reaches_base(before.board()) {
        Some(Reason::MissesBase)
    } else if exposed(played) > exposed(best) {
        Some(Reason::LeavesInReach)
    } else {
        (better.from == YARD).then_some(Reason::MissesEntry)
    }
}

/// The indexes of the few largest scores, largest first.
fn highlights(scores: impl Iterator<Item = (usize, f64)>) -> Vec<usize> {
    let mut top: Vec<(usize, f64)> = Vec::new();
    for entry in scores {
        top.insert(top.partition_point(|kept| kept.1 >= entry.1), entry);
        top.truncate(HIGHLIGHTS);
    }
    top.into_iter().map(|(index, _)| index).collect()
}

fn sum_up(rolls: &[RollReview], color: Color, luck: Shares) -> PlayerReview {
    let own = rolls
        .iter()
        .enumerate()
        .filter(|(_, roll)| roll.color == color);
    let losses = own.map(|(index, roll)| (index, roll.loss));
    PlayerReview {
        color,
        luck: luck[color].into(),
        loss: losses.clone().fold(0.0, |sum, (_, loss)| sum + loss),
        costliest: highlights(losses.filter(|&(_, loss)| loss >= NOTABLE_LOSS)),
    }
}

fn turning_points(start: Chances, rolls: &[RollReview]) -> Vec<usize> {
    let earlier = std::iter::once(&start).chain(rolls.iter().map(|roll| &roll.chances));
    let swings = earlier.zip(rolls).map(|(before, roll)| {
        before
            .iter()
            .map(|(color, chance)| (roll.chances[color] - chance).abs())
            .sum()
    });
    let largest = highlights(swings.enumerate());
    (0..rolls.len())
        .filter(|index| largest.contains(index))
        .collect()
}
