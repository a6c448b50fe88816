//! Fits a network to target chances: cross-entropy, back-propagation and AdamW.

use crate::bot::chances::Shares;
use crate::bot::features::Features;
use crate::bot::network::Network;
use crate::bot::vector::add_scaled;
use crate::rules::Position;

/// Adam's β₁ and β₂.
const BETAS: (f32, f32) = (0.9, 0.999);
const WEIGHT_DECAY: f32 = 0.01;
/// Keeps the moments of rarely used weights from decaying into slow subnormal numbers.
const FLOOR: f32 = 1e-15;

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub target: Shares,
}

pub struct Learner<const FIRST: usize, const SECOND: usize> {
    pub network: Network<FIRST, SECOND>,
    gradient: Network<FIRST, SECOND>,
    mean: Network<FIRST, SECOND>,
    mean_square: Network<FIRST, SECOND>,
}

impl<const FIRST: usize, const SECOND: usize> Learner<FIRST, SECOND> {
    pub fn new(network: Network<FIRST, SECOND>) -> Self {
        Self {
            network,
            gradient: Network::zero(),
            mean: Network::zero(),
            mean_square: Network::zero(),
        }
    }

    pub fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        batch.for_each(|sample| self.add_gradient(sample));
        let weights = self
            .network
            .layers()
            .into_iter()
            .zip(self.gradient.layers());
        let moments = self
            .mean
            .layers()
            .into_iter()
            .zip(self.mean_square.layers());
        for ((weights, gradients), (means, squares)) in weights.zip(moments) {
            let moments = means.0.iter_mut().zip(squares.0);
            for ((weight, gradient), (mean, square)) in
                weights.0.iter_mut().zip(gradients.0).zip(moments)
            {
                let slope = std::mem::take(gradient) + FLOOR;
                *mean += (1.0 - BETAS.0) * (slope - *mean);
                *square += (1.0 - BETAS.1) * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight);
            }
        }
    }

    fn add_gradient(&mut self, Sample { position, target }: &Sample) {
        let layout = Network::<FIRST, SECOND>::LAYOUT;
        let features = Features::of(position, layout);
        let found = self.network.forward(position, &features);
        let (first, second) = &found.hidden;
        let mut error = [0.0; 4];
        for (seat, own) in found.seats.into_iter().enumerate() {
            // Only a team's sum is known. It is split between the partners as the network splits it.
            let part = if position.rules().teams {
                own / (own + found.seats[(seat + 2) % 4] + FLOOR)
            } else {
                1.0
            };
            error[layout.slot(seat)] += own - part * target[position.turn().after(seat)];
        }
        let error = backward(
            &self.network.output,
            &mut self.gradient.output,
            second,
            &error,
        );
        let error = backward(
            &self.network.middle,
            &mut self.gradient.middle,
            first,
            &error,
        );
        for &feature in features.active() {
            add_scaled(&mut self.gradient.input[usize::from(feature)], &error, 1.0);
        }
    }
}

/// Adds a dense layer's gradient, and returns the error at its inputs.
fn backward<const IN: usize, const OUT: usize>(
    rows: &[[f32; OUT]],
    gradient: &mut [[f32; OUT]],
    inputs: &[f32; IN],
    error: &[f32; OUT],
) -> [f32; IN] {
    add_scaled(&mut gradient[IN], error, 1.0);
    std::array::from_fn(|unit| {
        if inputs[unit] <= 0.0 {
            return 0.0;
        }
        add_scaled(&mut gradient[unit], error, inputs[unit]);
        dot(&rows[unit], error)
    })
}

/// Keeps sixteen running sums, which the compiler can hold in vector registers.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.chunks(16).zip(b.chunks(16)) {
        for ((sum, a), b) in sums.iter_mut().zip(a).zip(b) {
            *sum += a * b;
        }
    }
    let [w, x, y, z]: [f32; 4] =
        std::array::from_fn(|at| (sums[at] + sums[at + 8]) + (sums[at + 4] + sums[at + 12]));
    (w + y) + (x + z)
}
