//! The players and the review, measured against the exact solution. Figures are shares of 1.

use rayon::prelude::*;
use serde::Serialize;

use super::Progress;
use super::solver::Solution;
use super::table::{generator, play_out, roll};
use crate::error::Result;
use crate::{Bot, Color, Die, Game, Level, Position, Weights};

pub const LEVELS: [Level; 5] = Level::ALL;

/// A mean, with half the width of its 95% interval. With no samples it is NaN, and `null` in JSON.
#[derive(Clone, Copy, Serialize)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
    pub samples: usize,
}

impl Estimate {
    fn of(samples: impl Iterator<Item = f64>) -> Self {
        let (count, sum, squares) =
            samples.fold((0, 0.0, 0.0), |(n, s, q), x| (n + 1, s + x, q + x * x));
        let n = count as f64;
        let mean = sum / n;
        Self {
            mean,
            margin: 1.96 * ((squares / n - mean * mean).max(0.0) / n).sqrt(),
            samples: count,
        }
    }
}

/// How the expert's judgement of random games differs from the truth.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Accuracy {
    pub win_chance_error: Estimate,
    pub luck_error: Estimate,
    /// Over the rolls that offered a choice.
    pub loss_error: Estimate,
    /// Of the moves that lose 5 points or more, those reported as losing at least 2.
    pub blunders_found: Estimate,
    /// Of the best moves where there was a choice, those reported as losing at least 2 points.
    pub false_alarms: Estimate,
}

struct Judged {
    chance_error: f64,
    luck_error: f64,
    /// The true and the reported loss, if there was a choice.
    losses: Option<(f64, f64)>,
}

pub struct Audit<'a> {
    pub solution: &'a Solution,
    pub weights: &'a Weights,
    pub seed: u64,
    pub progress: Progress<'a>,
}

impl Audit<'_> {
    /// The win chance that a level's moves give away in a game against perfect play.
    pub fn loss_per_game(&self, level: Level, games: u64) -> Result<Estimate> {
        let losses = (0..games).into_par_iter().map(|game| {
            let mut dice = generator(self.seed, game);
            let mut bot = Bot::with_seed(level, Some(self.weights.clone()), dice.u64(..))?;
            let color = if game % 2 == 0 {
                Color::Red
            } else {
                Color::Blue
            };
            let mut loss = 0.0;
            play_out(self.solution.start, dice, |position, die| {
                let (perfect, chance) = self.best(position, die);
                if position.turn() != color {
                    return perfect;
                }
                let from = bot.pick(position, die);
                loss += chance - self.chance_after(position, die, from);
                from
            });
            (self.progress)(1);
            Ok(loss)
        });
        Ok(Estimate::of(
            losses.collect::<Result<Vec<f64>>>()?.into_iter(),
        ))
    }

    pub fn accuracy(&self, games: u64) -> Result<Accuracy> {
        let games = (0..games)
            .into_par_iter()
            .map(|game| self.judge_random_game(game));
        let games = games.collect::<Result<Vec<_>>>()?;
        let rolls = || games.iter().flatten();
        let losses = || rolls().filter_map(|roll| roll.losses);
        let flagged = |(_, reported): (f64, f64)| f64::from(reported >= 0.02);
        Ok(Accuracy {
            win_chance_error: Estimate::of(rolls().map(|roll| roll.chance_error)),
            luck_error: Estimate::of(rolls().map(|roll| roll.luck_error)),
            loss_error: Estimate::of(losses().map(|(truth, reported)| (truth - reported).abs())),
            blunders_found: Estimate::of(losses().filter(|&(truth, _)| truth >= 0.05).map(flagged)),
            false_alarms: Estimate::of(losses().filter(|&(truth, _)| truth == 0.0).map(flagged)),
        })
    }

    fn judge_random_game(&self, number: u64) -> Result<Vec<Judged>> {
        let mut dice = generator(self.seed, number);
        let mut random = Bot::with_seed(Level::Random, None, dice.u64(..))?;
        let mut game = Game::with_seed(self.solution.start, "");
        while !game.position().is_over() {
            let die = roll(&mut dice);
            game.enter_roll(die)?;
            if game.die().is_some() {
                game.apply(random.choose(game.position(), die)?.from)?;
            }
        }
        let expert = Bot::with_seed(Level::Expert, Some(self.weights.clone()), 0)?;
        let review = expert.review(&game)?;
        (self.progress)(1);
        let judged = game
            .rolls(game.length())
            .zip(review.rolls)
            .map(|(roll, reported)| {
                let (position, die, color) = (roll.before, roll.die, reported.color);
                let (before, (_, best)) = (
                    self.solution.chance(position, color),
                    self.best(position, die),
                );
                let loss = best - self.chance_after(position, die, roll.from);
                Ok(Judged {
                    chance_error: (expert.win_chances(position, None)?[color] - before).abs(),
                    luck_error: (best - before - reported.luck).abs(),
                    losses: (position.moves(die).count() > 1).then_some((loss, reported.loss)),
                })
            });
        judged.collect()
    }

    fn chance_after(&self, position: &Position, die: Die, from: Option<u8>) -> f64 {
        self.solution
            .chance(&position.after(die, from), position.turn())
    }

    fn best(&self, position: &Position, die: Die) -> (Option<u8>, f64) {
        let rate = |from| (from, self.chance_after(position, die, from));
        let moves = position
            .moves(die)
            .map(|candidate| rate(Some(candidate.from)));
        moves
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_else(|| rate(None))
    }
}
