//! Learns the weights by self-play: TD(λ) with the luck of the dice taken out of its targets.

use fastrand::Rng;
use rayon::prelude::*;

use super::Progress;
use super::learner::{Learner, Lesson};
use super::table::{generator, roll};
use crate::bot::chances::Shares;
use crate::bot::network::{Network, add_scaled};
use crate::bot::search::Search;
use crate::error::Result;
use crate::{Bot, Color, Die, EnterOn, Level, Position, Rules, Weights};

const LAMBDA: f32 = 0.85;
const BATCH: usize = 256;
/// Positions are played in rounds and shuffled, because those of one game are too alike.
const ROUND: usize = 64 * BATCH;
const PEAK_RATE: f32 = 1.5e-3;
/// Eighths of the positions for the networks of two, three and four players. Two threads finish
/// together, since a position takes longer with more players.
const EIGHTHS: [u64; 3] = [5, 1, 2];

/// Returns the weights file. It depends on `seed` and `positions` alone.
pub fn train(seed: u64, positions: u64, progress: Progress) -> Result<Vec<u8>> {
    let networks = EIGHTHS.par_iter().enumerate().map(|(index, eighths)| {
        let rng = generator(seed, index as u64);
        train_network(index + 2, positions / 8 * eighths, rng, progress)
    });
    Ok(Weights::encode(networks.collect::<Result<_>>()?))
}

fn train_network(
    players: usize,
    positions: u64,
    mut rng: Rng,
    progress: Progress,
) -> Result<Network> {
    let mut learner = Learner::new(&mut rng);
    let mut lessons = Vec::new();
    let rounds = positions.div_ceil(ROUND as u64);
    for round in 0..rounds {
        while lessons.len() < ROUND {
            let start = random_opening(players, &mut rng)?;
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

/// Mostly the rules that people play, and enough of the rest to play them all well.
fn random_opening(players: usize, rng: &mut Rng) -> Result<Position> {
    let rules = match rng.u8(..100) {
        ..45 => Rules::STANDARD,
        45..65 => Rules {
            pawns: [1, 2, 2, 2, 3, 3][rng.usize(..6)],
            ..Rules::STANDARD
        },
        65..80 => Rules::PRESETS[rng.usize(1..4)].1,
        _ => random_rules(rng),
    };
    let mut colors = Color::ALL;
    rng.shuffle(&mut colors);
    if players == 2 && rng.u8(..4) > 0 {
        colors[1] = colors[0].after(2);
    }
    Position::new(
        Rules {
            play_on: false,
            ..rules
        },
        &colors[..players],
        colors[0],
    )
}

fn random_rules(rng: &mut Rng) -> Rules {
    let mut rules = Rules::STANDARD;
    rules.pawns = rng.u8(1..=6).min(4);
    rules.enter_on = EnterOn::ALL[rng.usize(..3)];
    for (_, switch) in rules.switches().into_iter().take(9) {
        *switch ^= rng.u8(..3) == 0;
    }
    if rules.check().is_ok() {
        rules
    } else {
        random_rules(rng)
    }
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
    let mut search = Search::new(network);
    let mut played = Vec::new();
    while !position.is_over() {
        let die = roll(rng);
        let mut target = Shares::default();
        let best = Die::ALL.map(|face| search.best(&position, face, 0));
        best.iter()
            .for_each(|outcome| add_scaled(&mut target.0, &outcome.shares.0, 1.0 / 6.0));
        let best = &best[usize::from(die.pips() - 1)];
        let from = match &mut amateurs[position.turn().index()] {
            Some(amateur) => amateur.pick(&position, die),
            None => best.from,
        };
        played.push((
            Lesson { position, target },
            (from == best.from).then_some(best.shares),
        ));
        position.spend(die, from);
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
