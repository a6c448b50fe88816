//! The networks with which training begins.

use fastrand::Rng;

use crate::bot::features::layout::Layout;
use crate::bot::network::{FourSeatNetwork, Network, TwoPlayerNetwork};
use crate::bot::weights::ForTwo;

pub fn untrained<const FIRST: usize, const SECOND: usize>(rng: &mut Rng) -> Network<FIRST, SECOND> {
    let mut network = Network::zero();
    for ((layer, _), spread) in network.layers().into_iter().zip([0.05, 0.2, 0.25]) {
        layer.fill_with(|| (2.0 * rng.f32() - 1.0) * spread);
    }
    network
}

pub fn for_two(from: &ForTwo, rng: &mut Rng) -> TwoPlayerNetwork {
    match from {
        ForTwo::Own(network) => TwoPlayerNetwork::clone(network),
        ForTwo::BeforeVersion3(network) => widened(network, rng),
    }
}

/// A network that judges two players who sit opposite as `old` does. Its further units are
/// untrained, and have no effect yet.
fn widened(old: &FourSeatNetwork, rng: &mut Rng) -> TwoPlayerNetwork {
    let mut new: TwoPlayerNetwork = untrained(rng);
    let (first, second) = (old.input[0].len(), old.middle[0].len());
    new.input.iter_mut().for_each(|row| row[..first].fill(0.0));
    for (here, there) in Layout::shared_inputs() {
        new.input[here][..first].copy_from_slice(&old.input[there]);
    }
    new.middle
        .iter_mut()
        .for_each(|row| row[..second].fill(0.0));
    for (here, there) in shared_rows(new.middle.len(), old.middle.len()) {
        new.middle[here][..second].copy_from_slice(&old.middle[there]);
    }
    new.output.fill([0.0; 4]);
    for (here, there) in shared_rows(new.output.len(), old.output.len()) {
        new.output[here] = [old.output[there][0], old.output[there][2], 0.0, 0.0];
    }
    new
}

/// The matching rows of a dense layer and of a smaller one. The last row of each is the bias.
fn shared_rows(rows: usize, fewer: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..fewer - 1)
        .map(|row| (row, row))
        .chain([(rows - 1, fewer - 1)])
}
