//! Learns the weights by self-play: TD(λ) with the luck of the dice taken out of its targets.

use fastrand::Rng;
use rayon::prelude::*;

use super::Progress;
use super::curriculum;
use super::learner::{Learner, Lesson, untrained};
use super::simulation::{generator, roll};
use crate::bot::chances::Shares;
use crate::bot::network::Network;
use crate::bot::search::Search;
use crate::bot::vector::add_scaled;
use crate::bot::weights::Table;
use crate::error::Result;
use crate::{Bot, Die, Level, Position, Weights};

const LAMBDA: f32 = 0.85;
const BATCH: usize = 256;
/// Positions are played in rounds and shuffled, because those of one game are too alike.
const ROUND: usize = 64 * BATCH;
const PEAK_RATE: f32 = 1e-3;
/// A game is cut off here, so that no mix of rules can fill a round by itself.
const MOST_ROLLS: usize = 1500;
/// Enough to evaluate a pass once for all the faces that share it.
const MEMO_SLOTS: usize = 16;

struct Course {
    table: Table,
    /// Its eighths of the positions. Two threads finish about together, since a position takes
    /// longer with more players.
    eighths: u64,
    /// Below 1, the chances are drawn towards even.
    confidence: f32,
    /// The finest step of the stored input weights.
    step: f32,
}

const COURSES: [Course; 3] = [
    Course {
        table: Table::Duel,
        eighths: 5,
        confidence: 1.0,
        step: 0.016,
    },
    // A lead is worth less among experts than in the self-play, which has no search.
    Course {
        table: Table::Crowd,
        eighths: 2,
        confidence: 0.975,
        step: 0.032,
    },
    Course {
        table: Table::Teams,
        eighths: 1,
        confidence: 1.0,
        step: 0.064,
    },
];

/// Returns the weights file, having begun with `from` or else from nothing.
/// It depends on the first three arguments alone.
pub fn train(
    from: Option<&Weights>,
    seed: u64,
    positions: u64,
    progress: Progress,
) -> Result<Vec<u8>> {
    let networks = COURSES.par_iter().map(|&Course { table, eighths, .. }| {
        let mut rng = generator(seed, table as u64);
        let network = from.map_or_else(
            || untrained(&mut rng),
            |from| from.network_at(table).clone(),
        );
        train_network(network, table, positions / 8 * eighths, rng, progress)
    });
    Ok(finish(networks.collect::<Result<_>>()?))
}

fn finish(networks: Vec<Network>) -> Vec<u8> {
    let tempered = networks
        .into_iter()
        .zip(COURSES)
        .map(|(mut network, course)| {
            for weight in network.output.as_flattened_mut() {
                *weight *= course.confidence;
            }
            (network, course.step)
        });
    Weights::encode(tempered.collect())
}

fn train_network(
    network: Network,
    table: Table,
    positions: u64,
    mut rng: Rng,
    progress: Progress,
) -> Result<Network> {
    let mut learner = Learner::new(network);
    let mut lessons = Vec::new();
    let rounds = positions.div_ceil(ROUND as u64);
    for round in 0..rounds {
        while lessons.len() < ROUND {
            let start = curriculum::opening(table, &mut rng)?;
            play_game(&learner.network, start, &mut rng, &mut lessons)?;
        }
        rng.shuffle(&mut lessons);
        let remaining = 1.0 - round as f32 / rounds as f32;
        let warm_up = ((round + 1) as f32 / 20.0).min(1.0);
        for batch in lessons[..ROUND].chunks(BATCH) {
            learner.learn(batch, PEAK_RATE * warm_up * remaining * remaining);
        }
        lessons.drain(..ROUND);
        progress(ROUND as u64);
    }
    Ok(learner.network)
}

/// A position's target is the mean over all six dice of its best outcomes, plus a share of
/// what the next position's own estimate turned out to miss. So no target depends on a lucky roll.
fn play_game(
    network: &Network,
    mut position: Position,
    rng: &mut Rng,
    lessons: &mut Vec<Lesson>,
) -> Result<()> {
    // Some seats play badly, so that the network also knows the positions that people reach.
    let mut amateurs = [None, None, None, None];
    for amateur in &mut amateurs {
        if let Some(&level) = [Level::Random, Level::Greedy].get(rng.usize(..12)) {
            *amateur = Some(Bot::with_seed(level, None, rng.u64(..))?);
        }
    }
    let mut search = Search::new(network, MEMO_SLOTS);
    let mut played = Vec::new();
    while !position.is_over() && played.len() < MOST_ROLLS {
        let die = roll(rng);
        let mut target = Shares::default();
        let best = Die::ALL.map(|face| search.best(&position, face, 0));
        best.iter()
            .for_each(|outcome| add_scaled(&mut target.0, &outcome.shares.0, 1.0 / 6.0));
        let best = &best[die.index()];
        let from = match &mut amateurs[position.turn().index()] {
            Some(amateur) => amateur.pick(&position, die),
            None => best.from,
        };
        played.push((
            Lesson { position, target },
            (from == best.from).then_some(best.shares),
        ));
        position.play_unchecked(die, from);
    }
    let mut next_target: Option<Shares> = None;
    for (mut lesson, estimate) in played.into_iter().rev() {
        // What follows a worse move says nothing about the best one.
        if let (Some(estimate), Some(next_target)) = (estimate, &next_target) {
            add_scaled(&mut lesson.target.0, &next_target.0, LAMBDA);
            add_scaled(&mut lesson.target.0, &estimate.0, -LAMBDA);
        }
        next_target = Some(lesson.target);
        lessons.push(lesson);
    }
    Ok(())
}
