//! Every way that one player's pawns can stand, numbered, with the moves between them.
//!
//! Under the standard rules a rival never changes which moves are legal, so the solver can ask
//! the rules once for each side instead of once for each position.

use std::collections::HashMap;
use std::ops::Range;

use crate::error::Result;
use crate::rules::Layout;
use crate::rules::steps::{YARD, bit};
use crate::{Board, Color, Die, Position, Rules};

pub const BOARD: Board = Board::Classic;
pub const MOST_PAWNS: usize = 3;

/// One move of a side.
#[derive(Clone, Copy)]
pub struct Hop {
    /// The side after it.
    pub side: u16,
    /// Where it lands, in the rival's steps. 0 in the base, where no rival stands.
    pub lands_on: u8,
}

pub struct Side {
    /// The steps that are taken, on the track and in the base.
    pub out: u64,
    /// The sum of the steps, which every move raises.
    pub progress: u32,
    /// For each face that allows a move, its moves, repeated to a fixed length.
    pub faces: Vec<[Hop; MOST_PAWNS]>,
    /// The side that is left when the pawn on a step is captured. Itself where none stands.
    pub after_capture: [u16; BOARD.last_track() as usize + 1],
}

pub struct Sides {
    /// Those with most pawns in the base first, then those furthest on: moves lead backwards.
    pub all: Vec<Side>,
    /// The sides with all pawns in the base, then with one fewer, and so on.
    pub layers: Vec<Range<usize>>,
    numbers: HashMap<u64, u16>,
}

impl Sides {
    pub fn new(rules: Rules) -> Result<Self> {
        let in_base = |out: u64| (out & BOARD.base()).count_ones();
        let mut placings = placings(rules.pawns);
        placings.sort_by_key(|steps| std::cmp::Reverse((in_base(taken(steps)), progress(steps))));
        let numbers = placings.iter().map(|steps| taken(steps)).zip(0..).collect();
        let mut sides = Self {
            all: Vec::new(),
            layers: Vec::new(),
            numbers,
        };
        for layer in placings.chunk_by(|a, b| in_base(taken(a)) == in_base(taken(b))) {
            sides
                .layers
                .push(sides.all.len()..sides.all.len() + layer.len());
            for steps in layer {
                sides.all.push(sides.describe(steps, rules)?);
            }
        }
        Ok(sides)
    }

    pub fn number(&self, position: &Position, color: Color) -> usize {
        self.numbers[&position.out(color)].into()
    }

    fn describe(&self, steps: &[u8], rules: Rules) -> Result<Side> {
        let out = taken(steps);
        let mut alone = Layout::default();
        alone.pawns[Color::Red] = Some(steps.to_vec());
        alone.pawns[Color::Blue] = Some(vec![YARD; steps.len()]);
        alone.turn = Some(Color::Red);
        let is_home = steps.iter().all(|&step| step > BOARD.last_track());
        alone.places = is_home.then(|| vec![Color::Red]);
        let alone = alone.build(rules)?;
        let mut faces = Vec::new();
        for die in Die::ALL {
            let hop = |from, to| Hop {
                side: self.numbers[&alone.after(die, Some(from)).out(Color::Red)],
                lands_on: BOARD
                    .seen_by(Color::Blue, Color::Red, bit(to))
                    .trailing_zeros() as u8
                    % 64,
            };
            let hops: Vec<Hop> = alone
                .moves(die)
                .map(|made| hop(made.from, made.to))
                .collect();
            if !hops.is_empty() {
                faces.push(std::array::from_fn(|index| hops[index % hops.len()]));
            }
        }
        let after_capture = std::array::from_fn(|step| self.numbers[&(out & !bit(step as u8))]);
        Ok(Side {
            out,
            progress: progress(steps),
            faces,
            after_capture,
        })
    }
}

fn taken(steps: &[u8]) -> u64 {
    steps.iter().fold(0, |all, &step| all | bit(step)) & !bit(YARD)
}

fn progress(steps: &[u8]) -> u32 {
    steps.iter().copied().map(u32::from).sum()
}

/// All ascending lists of steps. Only the yard holds more than one pawn.
fn placings(pawns: u8) -> Vec<Vec<u8>> {
    (0..pawns).fold(vec![Vec::new()], |shorter, _| {
        let longer = shorter.iter().flat_map(|steps: &Vec<u8>| {
            let lowest = steps
                .last()
                .map_or(YARD, |&last| last + u8::from(last != YARD));
            (lowest..=BOARD.last()).map(|step| [steps.as_slice(), &[step]].concat())
        });
        longer.collect()
    })
}
