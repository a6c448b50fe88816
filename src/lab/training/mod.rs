//! Learns the weights by self-play.

mod curriculum;
mod learner;
mod self_play;
mod start;

use curriculum::GameKind;
use fastrand::Rng;
use learner::Learner;

use super::Progress;
use super::simulation::generator;
use crate::Weights;
use crate::bot::network::{FourSeatNetwork, Network};
use crate::bot::weights::{write_file, write_network};
use crate::error::Result;

/// Training goes in rounds: it plays this many positions, and then learns.
const ROUND: usize = 16 * BATCH;
const BATCH: usize = 1024;
/// Batches are drawn at random from the positions of this many recent rounds.
const ROUNDS_KEPT: usize = 8;
/// How often a position is learned from, on average. Playing one takes longer than that.
const REPEATS: usize = 3;
const WARM_UP_ROUNDS: f32 = 20.0;

/// How one network is trained and stored.
struct Plan {
    kind: GameKind,
    /// Its share of the positions, in eighths.
    eighths: u64,
    peak_rate: f32,
    /// Scales the last layer. Below 1, it draws the chances towards even.
    confidence: f32,
    /// The stored input weights are multiples of at least this.
    input_step: f32,
}

const FOR_TWO: Plan = Plan {
    kind: GameKind::TwoPlayers,
    eighths: 5,
    peak_rate: 0.003,
    confidence: 1.0,
    input_step: 0.006,
};

const FOR_THREE_OR_FOUR: Plan = Plan {
    kind: GameKind::ThreeOrFour,
    eighths: 2,
    peak_rate: 0.002,
    // A lead is worth less among experts than in self-play, which has no search.
    confidence: 0.975,
    input_step: 0.024,
};

const FOR_TEAMS: Plan = Plan {
    kind: GameKind::Teams,
    eighths: 1,
    peak_rate: 0.002,
    confidence: 1.0,
    input_step: 0.048,
};

/// Returns the weights file. Training begins with `from`, or else with random weights.
/// The result depends only on the first three arguments.
pub fn train(
    from: Option<&Weights>,
    seed: u64,
    positions: u64,
    progress: Progress,
) -> Result<Vec<u8>> {
    let rng = |plan: &Plan| generator(seed, plan.kind as u64);
    let for_two = || {
        let mut rng = rng(&FOR_TWO);
        let network = match from {
            Some(from) => start::for_two(&from.for_two, &mut rng),
            None => start::untrained(&mut rng),
        };
        FOR_TWO.run(network, positions, rng, progress)
    };
    let for_more = |plan: &Plan, from: Option<&FourSeatNetwork>| {
        let mut rng = rng(plan);
        let network = from.map_or_else(|| start::untrained(&mut rng), Clone::clone);
        plan.run(network, positions, rng, progress)
    };
    let (two, (more, teams)) = rayon::join(for_two, || {
        rayon::join(
            || for_more(&FOR_THREE_OR_FOUR, from.map(|from| &*from.for_four)),
            || for_more(&FOR_TEAMS, from.map(|from| &*from.for_teams)),
        )
    });
    Ok(write_file([two?, more?, teams?]))
}

impl Plan {
    /// Trains a network on its share of `positions`, and returns its part of the file.
    fn run<const FIRST: usize, const SECOND: usize>(
        &self,
        network: Network<FIRST, SECOND>,
        positions: u64,
        mut rng: Rng,
        progress: Progress,
    ) -> Result<Vec<u8>> {
        let mut learner = Learner::new(network);
        let mut samples = std::collections::VecDeque::new();
        let rounds = (positions / 8 * self.eighths).div_ceil(ROUND as u64);
        for round in 0..rounds {
            let wanted = samples.len() + ROUND;
            while samples.len() < wanted {
                let opening = curriculum::opening(self.kind, &mut rng)?;
                samples.extend(self_play::play_game(&learner.network, opening, &mut rng)?);
            }
            samples.drain(..samples.len().saturating_sub(ROUNDS_KEPT * ROUND));
            let warm_up = ((round + 1) as f32 / WARM_UP_ROUNDS).min(1.0);
            let rate = self.peak_rate * warm_up * (1.0 - round as f32 / rounds as f32);
            for _ in 0..REPEATS * ROUND / BATCH {
                let batch = (0..BATCH).map(|_| &samples[rng.usize(..samples.len())]);
                learner.learn(batch, rate);
            }
            progress(ROUND as u64);
        }
        Ok(self.store(learner.network))
    }

    fn store<const FIRST: usize, const SECOND: usize>(
        &self,
        mut network: Network<FIRST, SECOND>,
    ) -> Vec<u8> {
        for weight in network.output.as_flattened_mut() {
            *weight *= self.confidence;
        }
        write_network(network, self.input_step)
    }
}
