//! Whether the chances that the expert states come true in its own games.

use rayon::prelude::*;
use serde::Serialize;

use super::Progress;
use super::simulation::{generator, opening, play_out};
use crate::bot::chances::{Shares, luck};
use crate::bot::vector::add_scaled;
use crate::error::Result;
use crate::{Bot, Level, Position, Rules, Weights};

/// Consecutive positions have nearly the same chances, so only some are sampled. The number is prime,
/// so that every seat is to roll in some of them.
const ROLLS_BETWEEN_SAMPLES: u64 = 7;
/// Sums are kept in whole millionths, so that their order does not change the result.
const MILLION: f64 = 1e6;

/// The predictions within one tenth of the scale. With none, the shares are NaN: `null` in JSON.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tenth {
    pub predictions: u64,
    pub predicted: f64,
    pub won: f64,
    /// `won`, less the luck of the rolls after each prediction. Luck is zero on average whatever
    /// the weights, so this measures the same thing with far less noise.
    pub won_less_luck: f64,
    /// Half the 95% interval of `won_less_luck - predicted`, with each game as one sample.
    pub margin: f64,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    predictions: i128,
    stated: i128,
    wins: i128,
    /// The results less their luck, less the stated chances.
    surplus: i128,
    /// The products of each game's own `surplus` and `predictions`, for the margin.
    products: [i128; 3],
}

impl Sums {
    fn and(self, other: Self) -> Self {
        Self {
            predictions: self.predictions + other.predictions,
            stated: self.stated + other.stated,
            wins: self.wins + other.wins,
            surplus: self.surplus + other.surplus,
            products: std::array::from_fn(|at| self.products[at] + other.products[at]),
        }
    }

    fn tenth(self) -> Tenth {
        let count = self.predictions as f64;
        let [squares, mixed, counts] = self.products.map(|sum| sum as f64);
        let gap = self.surplus as f64 / count;
        let spread = (squares - 2.0 * gap * mixed + gap * gap * counts)
            .abs()
            .sqrt();
        let predicted = self.stated as f64 / MILLION / count;
        Tenth {
            predictions: self.predictions as u64,
            predicted,
            won: self.wins as f64 / count,
            won_less_luck: predicted + gap / MILLION,
            margin: 1.96 * spread / MILLION / count,
        }
    }
}

pub fn calibrate(
    rules: Rules,
    players: usize,
    weights: &Weights,
    (games, seed): (u64, u64),
    progress: Progress,
) -> Result<[Tenth; 10]> {
    let start = opening(rules, players)?;
    let games = (0..games).into_par_iter().map(|game| {
        let tenths = judge_game(start, weights, seed, game);
        progress(1);
        tenths
    });
    let tenths = games.try_reduce(Default::default, |a, b| {
        Ok(std::array::from_fn(|tenth| a[tenth].and(b[tenth])))
    })?;
    Ok(tenths.map(Sums::tenth))
}

fn judge_game(start: Position, weights: &Weights, seed: u64, game: u64) -> Result<[Sums; 10]> {
    let mut expert = Bot::with_seed(Level::Expert, Some(weights.clone()), seed)?;
    let strong = Bot::with_seed(Level::Strong, Some(weights.clone()), seed)?.analyst(&start)?;
    expert.check_rules(&start)?;
    let mut rolls = Vec::new();
    let (winners, _) = play_out(start, generator(seed, game), |position, die| {
        if position.winners().is_empty() {
            rolls.push((*position, die));
        }
        expert.pick(position, die)
    });

    let millionths = |share: f64| (share * MILLION).round() as i128;
    let (mut tenths, mut later_luck) = ([Sums::default(); 10], Shares::default());
    for (index, (position, die)) in rolls.iter().enumerate().rev() {
        add_scaled(
            &mut later_luck.0,
            &luck(&strong.faces(position), *die).0,
            1.0,
        );
        if !(game + 1 + index as u64).is_multiple_of(ROLLS_BETWEEN_SAMPLES) {
            continue;
        }
        for (color, chance) in expert.win_chances(position, None)?.iter() {
            let (tenth, won) = (
                &mut tenths[((chance * 10.0) as usize).min(9)],
                winners.contains(color),
            );
            tenth.predictions += 1;
            tenth.stated += millionths(chance);
            tenth.wins += i128::from(won);
            tenth.surplus += millionths(f64::from(won) - f64::from(later_luck[color]) - chance);
        }
    }
    Ok(tenths.map(|sums| {
        let (surplus, count) = (sums.surplus, sums.predictions);
        Sums {
            products: [surplus * surplus, surplus * count, count * count],
            ..sums
        }
    }))
}
