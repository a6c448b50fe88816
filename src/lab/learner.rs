//! Fits a network to target chances: cross-entropy, back-propagation and Adam.

use fastrand::Rng;

use crate::bot::chances::Shares;
use crate::bot::features::Features;
use crate::bot::network::Network;
use crate::bot::vector::add_scaled;
use crate::rules::Position;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Keeps the moments of rarely used weights from decaying into slow subnormal numbers.
const FLOOR: f32 = 1e-15;

pub struct Lesson {
    pub position: Position,
    pub target: Shares,
}

pub struct Learner {
    pub network: Network,
    gradient: Network,
    mean: Network,
    mean_square: Network,
}

pub fn untrained(rng: &mut Rng) -> Network {
    let mut network = Network::zero();
    for ((layer, _), spread) in network.layers().into_iter().zip([0.05, 0.25, 0.25]) {
        layer.fill_with(|| (2.0 * rng.f32() - 1.0) * spread);
    }
    network
}

impl Learner {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            gradient: Network::zero(),
            mean: Network::zero(),
            mean_square: Network::zero(),
        }
    }

    pub fn learn(&mut self, batch: &[Lesson], rate: f32) {
        for lesson in batch {
            self.add_gradient(lesson);
        }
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
                *mean += (1.0 - MOMENTUM) * (slope - *mean);
                *square += (1.0 - MEMORY) * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-6);
            }
        }
    }

    fn add_gradient(&mut self, Lesson { position, target }: &Lesson) {
        let features = Features::of(position);
        let found = self.network.forward(position, &features);
        let (first, second) = &found.hidden;
        let error: [f32; 4] = std::array::from_fn(|seat| {
            let own = found.seats[seat];
            // Only a team's sum is known, so each partner answers for its part of it.
            let part = if position.rules().teams {
                own / (own + found.seats[(seat + 2) % 4] + FLOOR)
            } else {
                1.0
            };
            own - part * target[position.turn().after(seat)]
        });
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

/// In four running sums, which the compiler can keep in one vector.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}
