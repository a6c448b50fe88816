//! Every way in which one player's pawns can stand, numbered.

use std::ops::Range;

use crate::error::Result;
use crate::rules::steps::YARD;
use crate::rules::{Color, Position, Rules};

/// More than any step.
const RADIX: usize = 45;

pub struct Placings {
    /// Each placing's steps, ascending. Those with most pawns in the base come first, and among
    /// them those with the largest sum of steps. So a move always leads to a lower number.
    pub steps: Vec<Vec<u8>>,
    /// The placings with every pawn in the base, then those with one fewer, and so on.
    pub layers: Vec<Range<usize>>,
    /// By the steps, read as the digits of one number.
    numbers: Vec<u32>,
}

impl Placings {
    pub fn new(rules: Rules) -> Result<Self> {
        let empty = Position::all_waiting(rules, &Color::ALL, Color::Red)?;
        let board = rules.board;
        let mut steps = vec![Vec::new()];
        for _ in 0..rules.pawns {
            let longer = steps.iter().flat_map(|shorter: &Vec<u8>| {
                let lowest = shorter.last().copied().unwrap_or(YARD);
                (lowest..=board.last()).map(|step| [shorter.as_slice(), &[step]].concat())
            });
            steps = longer.collect();
        }
        steps.retain(|steps| empty.with_pawns(Color::Red, steps).is_some());
        let in_base = |steps: &[u8]| steps.iter().filter(|&&s| s > board.last_track()).count();
        // By buckets, because a call to `sort` would add 4 KB to the npm package.
        let pawns = usize::from(rules.pawns);
        let mut buckets = vec![vec![Vec::new(); pawns * RADIX]; pawns + 1];
        for steps in steps {
            buckets[in_base(&steps)][progress(&steps) as usize].push(steps);
        }
        let (mut steps, mut layers) = (Vec::new(), Vec::new());
        for layer in buckets.into_iter().rev() {
            let start = steps.len();
            steps.extend(layer.into_iter().rev().flatten());
            layers.push(start..steps.len());
        }
        let mut numbers = vec![0; RADIX.pow(rules.pawns.into())];
        for (steps, number) in steps.iter().zip(0..) {
            numbers[digits(steps.iter().copied())] = number;
        }
        Ok(Self {
            steps,
            layers,
            numbers,
        })
    }

    pub fn count(&self) -> usize {
        self.steps.len()
    }

    /// The number of the placing with these steps, which ascend.
    #[inline]
    pub fn number(&self, steps: impl Iterator<Item = u8>) -> usize {
        self.numbers[digits(steps)] as usize
    }
}

pub fn progress(steps: &[u8]) -> u32 {
    steps.iter().copied().map(u32::from).sum()
}

#[inline]
fn digits(steps: impl Iterator<Item = u8>) -> usize {
    steps.fold(0, |number, step| number * RADIX + usize::from(step))
}
