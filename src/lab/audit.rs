//! The players and the review, measured against the exact solution. Figures are shares of 1.

use rayon::prelude::*;
use serde::Serialize;

use super::Progress;
use super::simulation::{generator, play_out, roll};
use super::solver::Solution;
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

/// The large ones among some errors.
#[derive(Clone, Copy, Serialize)]
pub struct Tail {
    /// The 99th percentile.
    pub p99: f64,
    pub largest: f64,
}

impl Tail {
    /// There must be some errors.
    fn of(errors: impl Iterator<Item = f64>) -> Self {
        let mut errors: Vec<f64> = errors.collect();
        errors.sort_by(f64::total_cmp);
        Self {
            p99: errors[errors.len() * 99 / 100],
            largest: errors[errors.len() - 1],
        }
    }
}

/// How the expert's reviews of random games differ from the truth.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewErrors {
    pub win_chance_error: Estimate,
    /// Of the chances that the review gives after each roll.
    pub review_chance_error: Tail,
    pub luck_error: Estimate,
    /// Over the rolls that offered a choice.
    pub loss_error: Estimate,
    /// Of the moves that lose 5 points or more, those reported as losing at least 2.
    pub blunders_found: Estimate,
    /// Of the best moves where there was a choice, those reported as losing at least 2 points.
    pub false_alarms: Estimate,
    /// Of the moves reported as mistakes, those that beat the move named as best.
    pub mistakes_really_better: Estimate,
    /// Of red's luck over a whole game.
    pub game_luck_error: Estimate,
}

struct JudgedRoll {
    win_chance_error: f64,
    review_chance_error: f64,
    luck_error: f64,
    /// The true and the reported loss, if there was a choice.
    losses: Option<(f64, f64)>,
    is_listed: bool,
    is_better_than_named: bool,
}

struct JudgedGame {
    rolls: Vec<JudgedRoll>,
    luck_error: f64,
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

    pub fn review_errors(&self, games: u64) -> Result<ReviewErrors> {
        let games = (0..games)
            .into_par_iter()
            .map(|number| self.judge(&self.random_game(number)?));
        let games = games.collect::<Result<Vec<_>>>()?;
        let rolls = || games.iter().flat_map(|game| &game.rolls);
        let losses = || rolls().filter_map(|roll| roll.losses);
        let flagged = |(_, reported): (f64, f64)| f64::from(reported >= 0.02);
        let listed = rolls().filter(|roll| roll.is_listed);
        Ok(ReviewErrors {
            win_chance_error: Estimate::of(rolls().map(|roll| roll.win_chance_error)),
            review_chance_error: Tail::of(rolls().map(|roll| roll.review_chance_error)),
            luck_error: Estimate::of(rolls().map(|roll| roll.luck_error)),
            loss_error: Estimate::of(losses().map(|(truth, reported)| (truth - reported).abs())),
            blunders_found: Estimate::of(losses().filter(|&(truth, _)| truth >= 0.05).map(flagged)),
            false_alarms: Estimate::of(losses().filter(|&(truth, _)| truth == 0.0).map(flagged)),
            mistakes_really_better: Estimate::of(
                listed.map(|roll| roll.is_better_than_named.into()),
            ),
            game_luck_error: Estimate::of(games.iter().map(|game| game.luck_error)),
        })
    }

    fn random_game(&self, number: u64) -> Result<Game> {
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
        Ok(game)
    }

    fn judge(&self, game: &Game) -> Result<JudgedGame> {
        let expert = Bot::with_seed(Level::Expert, Some(self.weights.clone()), 0)?;
        let review = expert.review(game)?;
        let (mut rolls, mut reds_luck) = (Vec::new(), 0.0);
        for (roll, reported) in game.rolls(game.length()).zip(&review.rolls) {
            let (position, die, color) = (roll.before, roll.die, reported.color);
            let before = self.solution.chance(position, color);
            let (_, best) = self.best(position, die);
            let played = self.chance_after(position, die, roll.from);
            let luck = best - before;
            reds_luck += if color == Color::Red { luck } else { -luck };
            rolls.push(JudgedRoll {
                win_chance_error: (expert.win_chances(position, None)?[color] - before).abs(),
                review_chance_error: (reported.chances[color] - played).abs(),
                luck_error: (luck - reported.luck).abs(),
                losses: (!reported.moves.is_empty()).then_some((best - played, reported.loss)),
                is_listed: reported.mistake,
                is_better_than_named: played > self.chance_after(position, die, reported.best),
            });
        }
        (self.progress)(1);
        let luck_error = (review.players[0].luck - reds_luck).abs();
        Ok(JudgedGame { rolls, luck_error })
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
