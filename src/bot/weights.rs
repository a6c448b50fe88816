//! The weights file, described in `docs/computer.md`.

use std::{fmt, sync::Arc};

use sha2::{Digest, Sha256};

use super::evaluator::Evaluator;
use super::exact::Solutions;
use super::network::{FourSeatNetwork, Network, TwoPlayerNetwork, VERSION};
use crate::error::{Result, refuse};
use crate::rules::Position;

const MAGIC: &[u8] = b"chinczyk weights";
const CHECKSUM_BYTES: usize = 8;
/// Far above any trained scale, and low enough that no sum overflows.
const LARGEST_SCALE: f32 = 10.0;

#[derive(Clone)]
pub enum ForTwo {
    BeforeVersion3(Arc<FourSeatNetwork>),
    Own(Arc<TwoPlayerNetwork>),
}

/// The learned evaluator of the `strong` and `expert` levels. It is cheap to clone. Bots with
/// clones of it share the small games that they have solved.
#[derive(Clone)]
pub struct Weights {
    version: u8,
    /// The networks, by how many players are still racing.
    pub(crate) for_two: ForTwo,
    for_three: Arc<FourSeatNetwork>,
    pub(crate) for_four: Arc<FourSeatNetwork>,
    pub(crate) for_teams: Arc<FourSeatNetwork>,
    pub(super) solutions: Solutions,
}

impl Weights {
    /// The weights that come with this release.
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("weights.bin")).expect("the shipped weights are tested")
    }

    /// Reads a weights file. Fails on another file, a newer version or any damage.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Some(&[version, ref content @ ..]) = bytes.strip_prefix(MAGIC) else {
            refuse!(InvalidWeights, "these bytes are not a weights file");
        };
        if !(1..=VERSION).contains(&version) {
            refuse!(
                InvalidWeights,
                "the weights have version {version}, and this release reads 1 to {VERSION}"
            );
        }
        let (checksum, mut rest) = content.split_at(CHECKSUM_BYTES.min(content.len()));
        if *checksum != Sha256::digest(rest)[..CHECKSUM_BYTES] {
            refuse!(InvalidWeights, "the weights are damaged or cut short");
        }
        match Self::read(version, &mut rest) {
            Some(weights) if rest.is_empty() => Ok(weights),
            _ => refuse!(
                InvalidWeights,
                "the weights do not fit this release's network"
            ),
        }
    }

    fn read(version: u8, bytes: &mut &[u8]) -> Option<Self> {
        let for_two = match version {
            ..3 => ForTwo::BeforeVersion3(read_network(version, bytes)?),
            _ => ForTwo::Own(read_network(version, bytes)?),
        };
        let (second, third) = (read_network(version, bytes)?, read_network(version, bytes)?);
        Some(Self {
            version,
            for_two,
            // Version 1 has a network for three players, one for four and none for teams.
            for_four: Arc::clone(if version == 1 { &third } else { &second }),
            for_three: second,
            for_teams: third,
            solutions: Solutions::default(),
        })
    }

    pub(crate) fn version(&self) -> u8 {
        self.version
    }

    /// Fails if these weights are too old for the position's rules.
    pub(crate) fn network_for(&self, position: &Position) -> Result<Arc<dyn Evaluator>> {
        let rules = position.rules();
        if self.version == 1 && rules.oldest_format() > 1 {
            refuse!(
                InvalidWeights,
                "weights of version 1 cannot play by the rules {rules}: use this release's"
            );
        }
        Ok(match (position.racer_count(), &self.for_two) {
            _ if rules.teams => self.for_teams.clone(),
            (..=2, ForTwo::Own(network)) => network.clone(),
            (..=2, ForTwo::BeforeVersion3(network)) => network.clone(),
            (3, _) => self.for_three.clone(),
            _ => self.for_four.clone(),
        })
    }
}

fn read_network<const FIRST: usize, const SECOND: usize>(
    version: u8,
    bytes: &mut &[u8],
) -> Option<Arc<Network<FIRST, SECOND>>> {
    let mut network = Network::zero();
    let inputs = Network::<FIRST, SECOND>::LAYOUT.count(version);
    for (layer, width) in network.layers() {
        for row in layer.chunks_mut(width).take(inputs) {
            read_row(row, bytes)?;
        }
    }
    Some(Arc::new(network))
}

fn read_row(row: &mut [f32], bytes: &mut &[u8]) -> Option<()> {
    let (upper_half, rest) = bytes.split_first_chunk()?;
    let (levels, rest) = rest.split_at_checked(row.len())?;
    let scale = from_bfloat16(u16::from_le_bytes(*upper_half));
    for (weight, &level) in row.iter_mut().zip(levels) {
        *weight = f32::from(level as i8) * scale;
    }
    *bytes = rest;
    (0.0..=LARGEST_SCALE).contains(&scale).then_some(())
}

fn from_bfloat16(upper_half: u16) -> f32 {
    f32::from_bits(u32::from(upper_half) << 16)
}

/// A network's part of the file. Its input weights are rounded to multiples of at least
/// `input_step`: the larger that is, the better the file compresses.
#[cfg(feature = "cli")]
pub fn write_network<const FIRST: usize, const SECOND: usize>(
    mut network: Network<FIRST, SECOND>,
    input_step: f32,
) -> Vec<u8> {
    let mut bytes = Vec::new();
    for ((layer, width), step) in network.layers().into_iter().zip([input_step, 0.0, 0.0]) {
        for row in layer.chunks(width) {
            let largest = row.iter().fold(1e-9, |most, weight| weight.abs().max(most));
            let upper_half = (largest / 127.0).max(step).to_bits().div_ceil(1 << 16) as u16;
            let scale = from_bfloat16(upper_half);
            bytes.extend(upper_half.to_le_bytes());
            bytes.extend(row.iter().map(|w| (w / scale).round() as i8 as u8));
        }
    }
    bytes
}

/// The file, from the parts for two players, for three or four, and for teams.
#[cfg(feature = "cli")]
pub fn write_file(networks: [Vec<u8>; 3]) -> Vec<u8> {
    let rows = networks.concat();
    [
        MAGIC,
        &[VERSION],
        &Sha256::digest(&rows)[..CHECKSUM_BYTES],
        &rows,
    ]
    .concat()
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
