//! Training games, and the targets that they give: TD(λ), with the luck of the dice taken out.

use fastrand::Rng;

use super::learner::Sample;
use crate::bot::chances::Shares;
use crate::bot::evaluator::Evaluator;
use crate::bot::search::Search;
use crate::bot::vector::add_scaled;
use crate::error::Result;
use crate::lab::simulation::roll;
use crate::{Bot, Die, Level, Position};

const LAMBDA: f32 = 0.85;
/// A game is cut off here, so that very long ones do not crowd out the rest.
const MOST_ROLLS: usize = 1500;
/// Enough to evaluate a pass only once for all the faces that share it.
const TABLE_SLOTS: usize = 16;

/// A position's target is the mean over all six faces of their best outcomes, so it does not
/// depend on the face that came up. To that is added λ times the error found in the next position.
pub fn play_game(
    network: &dyn Evaluator,
    mut position: Position,
    rng: &mut Rng,
) -> Result<Vec<Sample>> {
    // One seat in three plays badly, so that the network also knows the positions that people reach.
    let mut weak_players = [None, None, None, None];
    for player in &mut weak_players {
        if let Some(&level) = [Level::Random, Level::Greedy].get(rng.usize(..6)) {
            *player = Some(Bot::with_seed(level, None, rng.u64(..))?);
        }
    }
    let mut search = Search::new(network, TABLE_SLOTS);
    let (mut samples, mut next_estimates) = (Vec::new(), Vec::new());
    while !position.is_over() && samples.len() < MOST_ROLLS {
        let die = roll(rng);
        let best = Die::ALL.map(|face| search.best(&position, face, 0));
        let mut target = Shares::default();
        for outcome in &best {
            add_scaled(&mut target.0, &outcome.shares.0, 1.0 / 6.0);
        }
        let best = &best[die.index()];
        let from = match &mut weak_players[position.turn().index()] {
            Some(player) => player.pick(&position, die),
            None => best.from,
        };
        samples.push(Sample { position, target });
        // What follows a worse move says nothing about the best one.
        next_estimates.push((from == best.from).then_some(best.shares));
        position.play_unchecked(die, from);
    }
    for next in (1..samples.len()).rev() {
        if let Some(estimate) = next_estimates[next - 1] {
            let next_target = samples[next].target;
            let target = &mut samples[next - 1].target.0;
            add_scaled(target, &next_target.0, LAMBDA);
            add_scaled(target, &estimate.0, -LAMBDA);
        }
    }
    Ok(samples)
}
