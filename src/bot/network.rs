//! The evaluator: sparse inputs, two layers of ReLU units and a softmax over the seats.
//!
//! Sums run in a fixed order and `exp` comes from `libm`, so every platform gets the same bits.

use super::chances::Shares;
use super::evaluator::Evaluator;
use super::features::{self, Features};
use super::vector::{add_scaled, sum_rows, weighted_sum};
use crate::rules::Position;

pub const FIRST: usize = 64;
pub const SECOND: usize = 32;

/// Each layer has a row for each of its inputs. The last row of a dense layer is its bias.
#[derive(Clone, PartialEq)]
pub struct Network {
    pub input: Vec<[f32; FIRST]>,
    pub middle: Vec<[f32; SECOND]>,
    pub output: Vec<[f32; 4]>,
}

pub struct Activations {
    #[cfg_attr(
        not(feature = "cli"),
        expect(dead_code, reason = "only the trainer looks inside")
    )]
    pub hidden: ([f32; FIRST], [f32; SECOND]),
    /// The chances by seat, the mover's first.
    pub seats: [f32; 4],
}

/// A dense layer over the positive part of `inputs`. Most units are silent and are skipped.
#[inline(never)]
fn dense<const IN: usize, const OUT: usize>(rows: &[[f32; OUT]], inputs: &[f32; IN]) -> [f32; OUT] {
    let (mut firing, mut count) = ([(&rows[IN], 0.0); IN], 0);
    for (row, &value) in rows.iter().zip(inputs) {
        firing[count % IN] = (row, value);
        count += usize::from(value > 0.0);
    }
    weighted_sum(&rows[IN], &firing[..count])
}

impl Network {
    pub fn zero() -> Self {
        Self {
            input: vec![[0.0; FIRST]; features::COUNT],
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
    pub fn forward(&self, position: &Position, features: &Features) -> Activations {
        let first = sum_rows(&self.input, features.active());
        let second = dense(&self.middle, &first);
        let mut seats = self.output[SECOND];
        for (row, &value) in self.output.iter().zip(&second).filter(|unit| *unit.1 > 0.0) {
            add_scaled(&mut seats, row, value);
        }
        for (seat, score) in seats.iter_mut().enumerate() {
            if !position.is_racing(position.turn().after(seat)) {
                *score = f32::NEG_INFINITY;
            }
        }
        let top = seats.into_iter().fold(f32::MIN, f32::max);
        let seats = seats.map(|score| libm::expf(score - top));
        let total: f32 = seats.iter().sum();
        Activations {
            hidden: (first, second),
            seats: seats.map(|share| share / total),
        }
    }
}

impl Evaluator for Network {
    fn evaluate(&self, position: &Position) -> Shares {
        let seats = self.forward(position, &Features::of(position)).seats;
        let own = |color| seats[position.turn().seats_to(color)];
        Shares::from_fn(|color| position.rules().side(color).iter().map(own).sum())
    }
}
