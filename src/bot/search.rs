//! Expectimax over the coming rolls. Every player is assumed to raise their own chance.

use super::chances::{Shares, certain};
use super::network::{Network, add_scaled};
use crate::rules::{Die, Position, steps};

/// One more roll of look-ahead multiplies the work by about this much.
const GROWTH: u32 = 6;
const DEEPEST: u32 = 6;

/// What a roll can lead to: a move, or the pass.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub from: Option<u8>,
    pub after: Position,
    pub shares: Shares,
}

pub struct Search<'a> {
    network: &'a Network,
    evaluations: u32,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            evaluations: 0,
        }
    }

    /// The chances before a roll, looking `depth` rolls ahead.
    pub fn chances(&mut self, position: &Position, depth: u32) -> Shares {
        if depth == 0 {
            self.evaluations += 1;
            return self.network.evaluate(position);
        }
        let mut mean = Shares::default();
        let mut previous: Option<(Position, Shares)> = None;
        for die in Die::ALL {
            // Below the root, only the move that looks best is followed further.
            let has_choice = position.movable(die).count_ones() > 1;
            let chosen = has_choice.then(|| self.best(position, die, 0));
            let after = chosen.map_or_else(|| only_outcome(position, die), |best| best.after);
            let shares = match (chosen, previous) {
                (Some(best), _) if depth == 1 => best.shares,
                // Most faces pass alike.
                (_, Some((same, shares))) if same == after => shares,
                _ => self.judge(position, &after, depth - 1),
            };
            previous = Some((after, shares));
            add_scaled(&mut mean.0, &shares.0, 1.0 / 6.0);
        }
        mean
    }

    /// The mover's best use of a roll, looking `depth` further rolls ahead.
    pub fn best(&mut self, position: &Position, die: Die, depth: u32) -> Outcome {
        let mut best = None;
        self.visit(position, die, depth, |outcome| {
            best = Some(best.map_or(outcome, |best| better(position, best, outcome)));
        });
        best.expect("a roll always has an outcome")
    }

    /// Every outcome of a roll, by ascending `from`, all searched equally deep: as deep as
    /// is expected to fit in `budget` evaluations.
    pub fn outcomes(&mut self, position: &Position, die: Die, budget: u32) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for depth in 0..=DEEPEST {
            outcomes.clear();
            self.evaluations = 0;
            self.visit(position, die, depth, |outcome| outcomes.push(outcome));
            if self.evaluations * GROWTH >= budget {
                break;
            }
        }
        outcomes
    }

    fn visit(&mut self, position: &Position, die: Die, depth: u32, mut see: impl FnMut(Outcome)) {
        let movable = position.movable(die);
        let pass = (movable == 0).then_some(None);
        for from in steps::each(movable).map(Some).chain(pass) {
            let after = position.after(die, from);
            see(Outcome {
                from,
                after,
                shares: self.judge(position, &after, depth),
            });
        }
    }

    fn judge(&mut self, before: &Position, after: &Position, depth: u32) -> Shares {
        if after.is_side_home(before.turn()) {
            certain(before.rules().side(before.turn()))
        } else {
            self.chances(after, depth)
        }
    }
}

fn only_outcome(position: &Position, die: Die) -> Position {
    position.after(die, steps::each(position.movable(die)).next())
}

/// A tie goes to the later one: the pawn furthest on.
fn better(position: &Position, earlier: Outcome, later: Outcome) -> Outcome {
    let mover = position.turn();
    if earlier.shares[mover] > later.shares[mover] {
        earlier
    } else {
        later
    }
}

pub fn best_of(position: &Position, outcomes: &[Outcome]) -> Outcome {
    let best = outcomes
        .iter()
        .copied()
        .reduce(|best, next| better(position, best, next));
    best.expect("a roll always has an outcome")
}
