//! Whether the chances that the expert states come true in its own games.

use rayon::prelude::*;
use serde::Serialize;

use super::Progress;
use super::table::{generator, opening, play_out};
use crate::error::Result;
use crate::{Bot, Level, Rules, Weights};

/// Neighbouring positions say nearly the same, so only some are asked about. Prime, so that every
/// seat is to roll in some of them.
const ROLLS_BETWEEN_SAMPLES: u64 = 7;
/// Sums are kept in whole millionths, which add up alike in any order.
const MILLION: f64 = 1e6;

/// The predictions within one tenth of the scale. With none, the shares are NaN: `null` in JSON.
#[derive(Serialize)]
pub struct Tenth {
    pub predictions: u64,
    pub predicted: f64,
    pub won: f64,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    predictions: u64,
    millionths: u64,
    wins: u64,
}

pub fn calibrate(
    rules: Rules,
    players: usize,
    weights: &Weights,
    (games, seed): (u64, u64),
    progress: Progress,
) -> Result<[Tenth; 10]> {
    let start = opening(rules, players)?;
    let expert = Bot::with_seed(Level::Expert, Some(weights.clone()), seed)?;
    let games = (0..games).into_par_iter().map(|game| {
        let (mut expert, mut stated, mut rolls) = (expert.clone(), Vec::new(), game);
        let (winners, _) = play_out(start, generator(seed, game), |position, die| {
            rolls += 1;
            if rolls % ROLLS_BETWEEN_SAMPLES == 0 && position.winners().is_empty() {
                stated.push(expert.win_chances(position, None));
            }
            expert.pick(position, die)
        });
        let mut tenths = [Sums::default(); 10];
        for chances in stated {
            for (color, chance) in chances?.iter() {
                let tenth = &mut tenths[((chance * 10.0) as usize).min(9)];
                tenth.predictions += 1;
                tenth.millionths += (chance * MILLION).round() as u64;
                tenth.wins += u64::from(winners.contains(color));
            }
        }
        progress(1);
        Ok(tenths)
    });
    let tenths = games.try_reduce(Default::default, |a, b| {
        Ok(std::array::from_fn(|tenth| Sums {
            predictions: a[tenth].predictions + b[tenth].predictions,
            millionths: a[tenth].millionths + b[tenth].millionths,
            wins: a[tenth].wins + b[tenth].wins,
        }))
    })?;
    Ok(tenths.map(
        |Sums {
             predictions,
             millionths,
             wins,
         }| Tenth {
            predictions,
            predicted: millionths as f64 / MILLION / predictions as f64,
            won: wins as f64 / predictions as f64,
        },
    ))
}
