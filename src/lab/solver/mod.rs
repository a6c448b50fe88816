//! The exact win chances of red against blue.

mod moves;
mod standard;

use super::Progress;
use super::simulation::opening;
use crate::bot::evaluator::Evaluator;
use crate::bot::exact;
use crate::error::Result;
use crate::{Color, Position, Rules};

pub struct Solution {
    chances: Box<dyn Evaluator + Sync>,
    /// The pairs of placings, with those few that would put two rivals on one square.
    pub positions: usize,
    /// The opening position.
    pub start: Position,
}

impl Solution {
    /// Tells `progress` of the positions that it sweeps. Fails if they do not fit in memory.
    pub fn solve(rules: Rules, progress: Progress) -> Result<Self> {
        let start = opening(rules, 2)?;
        let (positions, chances): (_, Box<dyn Evaluator + Sync>) = if standard::covers(&rules) {
            let tables = standard::Tables::solve(&start, progress)?;
            (tables.positions(), Box::new(tables))
        } else {
            let solution = exact::Solution::solve(&start, progress)?;
            (solution.positions(), Box::new(solution))
        };
        Ok(Self {
            chances,
            positions,
            start,
        })
    }

    /// `color`'s chance under perfect play, in a position reached from [`start`](Self::start).
    pub fn chance(&self, position: &Position, color: Color) -> f64 {
        self.chances.evaluate(position)[color].into()
    }
}
