//! The evaluator: sparse inputs, two layers of ReLU units and a softmax over the seats.
//!
//! Sums run in a fixed order and `exp` comes from `libm`, so every platform gets the same bits.

use super::chances::Shares;
use super::features::{self, Features};
use super::search::Evaluator;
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

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    // In eights, so that the size-optimised wasm build still gets an unrolled body.
    let (sums, rest) = sum.as_chunks_mut::<8>();
    let (rows, rest_of_row) = row.as_chunks::<8>();
    for (s, r) in sums.iter_mut().zip(rows) {
        *s = [
            s[0] + r[0] * scale,
            s[1] + r[1] * scale,
            s[2] + r[2] * scale,
            s[3] + r[3] * scale,
            s[4] + r[4] * scale,
            s[5] + r[5] * scale,
            s[6] + r[6] * scale,
            s[7] + r[7] * scale,
        ];
    }
    for (s, r) in rest.iter_mut().zip(rest_of_row) {
        *s += r * scale;
    }
}

/// A dense layer over the positive part of `inputs`. Most units are silent and are skipped.
#[inline]
fn dense<const IN: usize, const OUT: usize>(rows: &[[f32; OUT]], inputs: &[f32; IN]) -> [f32; OUT] {
    let (mut firing, mut count) = ([0u8; IN], 0);
    for (unit, &value) in inputs.iter().enumerate() {
        firing[count % IN] = unit as u8;
        count += usize::from(value > 0.0);
    }
    let mut sum = rows[IN];
    for &unit in &firing[..count] {
        let unit = usize::from(unit) % IN;
        add_scaled(&mut sum, &rows[unit], inputs[unit]);
    }
    sum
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
        let mut first = [0.0; FIRST];
        for feature in features.iter() {
            add_scaled(&mut first, &self.input[feature], 1.0);
        }
        let second = dense(&self.middle, &first);
        let mut seats = dense(&self.output, &second);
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
