//! The learned evaluator: sparse inputs, two layers of ReLU units and a softmax over the players.
//!
//! Sums run in a fixed order and `exp` comes from `libm`, so every platform gets the same bits.

use super::chances::Shares;
use super::evaluator::Evaluator;
use super::features::Features;
use super::features::layout::Layout;
use super::vector::{add_scaled, sum_rows, weighted_sum};
use crate::rules::Position;

/// The latest version of the weights file, whose inputs the networks have.
pub const VERSION: u8 = 3;

/// For any seating. Weights before version 3 have only this kind.
pub type FourSeatNetwork = Network<64, 32>;
pub type TwoPlayerNetwork = Network<112, 64>;

/// Each layer has a row for each of its inputs. The last row of a dense layer is its bias.
#[derive(Clone, PartialEq)]
pub struct Network<const FIRST: usize, const SECOND: usize> {
    pub input: Vec<[f32; FIRST]>,
    pub middle: Vec<[f32; SECOND]>,
    pub output: Vec<[f32; 4]>,
}

pub struct Activations<const FIRST: usize, const SECOND: usize> {
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the trainer reads them")
    )]
    pub hidden: ([f32; FIRST], [f32; SECOND]),
    /// The chances by seat, the mover's first.
    pub seats: [f32; 4],
}

/// A dense layer over the positive `inputs`. Most are not positive, and are skipped.
#[inline]
fn dense<const IN: usize, const OUT: usize>(rows: &[[f32; OUT]], inputs: &[f32; IN]) -> [f32; OUT] {
    let (mut positive, mut count) = ([(&rows[IN], 0.0); IN], 0);
    for (row, &value) in rows.iter().zip(inputs) {
        positive[count] = (row, value);
        count += usize::from(value > 0.0);
    }
    weighted_sum(&rows[IN], &positive[..count])
}

impl<const FIRST: usize, const SECOND: usize> Network<FIRST, SECOND> {
    pub const LAYOUT: Layout = match FIRST {
        64 => Layout::FourSeats,
        _ => Layout::TwoPlayers,
    };

    pub fn zero() -> Self {
        Self {
            input: vec![[0.0; FIRST]; Self::LAYOUT.count(VERSION)],
            middle: vec![[0.0; SECOND]; FIRST + 1],
            output: vec![[0.0; 4]; SECOND + 1],
        }
    }

    /// Every weight, layer by layer, with the length of that layer's rows.
    pub fn layers(&mut self) -> [(&mut [f32], usize); 3] {
        [
            (self.input.as_flattened_mut(), FIRST),
            (self.middle.as_flattened_mut(), SECOND),
            (self.output.as_flattened_mut(), 4),
        ]
    }

    #[inline]
    pub fn forward(&self, position: &Position, features: &Features) -> Activations<FIRST, SECOND> {
        let first = sum_rows(&self.input, features.active());
        let second = dense(&self.middle, &first);
        let mut by_slot = self.output[SECOND];
        for (row, &value) in self.output.iter().zip(&second) {
            add_scaled(&mut by_slot, row, if value > 0.0 { value } else { 0.0 });
        }
        let scores: [f32; 4] = std::array::from_fn(|seat| {
            if position.is_racing(position.turn().after(seat)) {
                by_slot[Self::LAYOUT.slot(seat)]
            } else {
                f32::NEG_INFINITY
            }
        });
        let top = scores.into_iter().fold(f32::MIN, f32::max);
        let seats = scores.map(|score| libm::expf(score - top));
        let total: f32 = seats.iter().sum();
        Activations {
            hidden: (first, second),
            seats: seats.map(|share| share / total),
        }
    }
}

impl<const FIRST: usize, const SECOND: usize> Evaluator for Network<FIRST, SECOND> {
    fn evaluate(&self, position: &Position) -> Shares {
        let seats = self
            .forward(position, &Features::of(position, Self::LAYOUT))
            .seats;
        let own = |color| seats[position.turn().seats_to(color)];
        Shares::from_fn(|color| position.rules().side(color).iter().map(own).sum())
    }
}
