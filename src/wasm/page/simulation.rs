//! Simulated games, from which the page estimates how long a real one takes.

use fastrand::Rng;
use serde::Serialize;
use tsify::Tsify;

use crate::bot::baseline;
use crate::rules::ByColor;
use crate::{Die, Game, Level, Position, Seat};

/// What one player did in simulated games.
#[derive(Default, Serialize, Tsify)]
pub struct Totals {
    rolls: u32,
    moves: u32,
    /// Moves that were picked from more than one.
    choices: u32,
    /// Squares walked.
    hops: u32,
    captures: u32,
}

/// One of the `movable` steps, which must not be empty.
pub fn pick(level: Level, position: &Position, die: Die, movable: u64, rng: &mut Rng) -> u8 {
    match level {
        Level::Gentle => baseline::gentle(position, die, movable, rng),
        Level::Random => baseline::random(movable, rng),
        Level::Greedy | Level::Strong | Level::Expert => baseline::greedy(position, die, movable),
    }
}

pub fn totals(game: &Game, games: u32, most_rolls: u32) -> ByColor<Option<Totals>> {
    let mut totals = ByColor::from_fn(|color| game.start().plays(color).then(Totals::default));
    let mut rng = Rng::with_seed(1);
    for _ in 0..games {
        let mut position = *game.start();
        for _ in 0..most_rolls {
            if position.is_over() {
                break;
            }
            let level = game.seat(position.turn()).and_then(Seat::bot);
            let own = totals[position.turn()].get_or_insert_default();
            own.play_roll(&mut position, level.unwrap_or(Level::Random), &mut rng);
        }
    }
    totals
}

impl Totals {
    fn play_roll(&mut self, position: &mut Position, level: Level, rng: &mut Rng) {
        let die = Die::ALL[rng.u32(..6) as usize];
        let movable = position.movable(die);
        let from = (movable != 0).then(|| pick(level, position, die, movable, rng));
        self.rolls += 1;
        if let Some(from) = from {
            let made = position.describe(die, from);
            self.moves += 1;
            self.choices += u32::from(!movable.is_power_of_two());
            self.hops += made.path().len() as u32;
            self.captures += u32::from(made.captures.is_some());
        }
        position.play_unchecked(die, from);
    }
}
