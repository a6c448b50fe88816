//! The weights file, described in `docs/computer.md`.

use std::{fmt, sync::Arc};

use sha2::{Digest, Sha256};

use super::network::Network;
use crate::error::{Result, refuse};
use crate::rules::Position;

const MAGIC: &[u8] = b"chinczyk weights";
const VERSION: u8 = 1;
const CHECKSUM_BYTES: usize = 8;
/// Far above any trained scale, and low enough that no sum overflows.
const LARGEST_SCALE: f32 = 10.0;

/// The learned evaluator of the `strong` and `expert` levels. Cheap to clone.
#[derive(Clone)]
pub struct Weights(Arc<[Network; 3]>);

impl Weights {
    /// The weights that come with this release.
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("weights.bin")).expect("the shipped weights are tested")
    }

    /// Reads a weights file. Fails on another file, another version or any damage.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Some([version, content @ ..]) = bytes.strip_prefix(MAGIC) else {
            refuse!(InvalidWeights, "these bytes are not a weights file");
        };
        if *version != VERSION {
            refuse!(
                InvalidWeights,
                "the weights have version {version}, not {VERSION}"
            );
        }
        let (checksum, mut rest) = content.split_at(CHECKSUM_BYTES.min(content.len()));
        if *checksum != Sha256::digest(rest)[..CHECKSUM_BYTES] {
            refuse!(InvalidWeights, "the weights are damaged or cut short");
        }
        let mut networks = [Network::zero(), Network::zero(), Network::zero()];
        let is_whole = networks
            .iter_mut()
            .flat_map(Network::layers)
            .all(|(layer, width)| {
                layer
                    .chunks_mut(width)
                    .all(|row| read_row(row, &mut rest).is_some())
            });
        if !is_whole || !rest.is_empty() {
            refuse!(
                InvalidWeights,
                "the weights do not fit this release's network"
            );
        }
        Ok(Self(Arc::new(networks)))
    }

    /// The network for the number of players who are still racing.
    pub(crate) fn network_for(&self, position: &Position) -> &Network {
        &self.0[position.racer_count().max(2) - 2]
    }

    /// The file for the networks of two, three and four players.
    #[cfg(feature = "cli")]
    pub(crate) fn encode(mut networks: Vec<Network>) -> Vec<u8> {
        let mut rows = Vec::new();
        for (layer, width) in networks.iter_mut().flat_map(Network::layers) {
            for row in layer.chunks(width) {
                let largest = row
                    .iter()
                    .fold(1e-9, |largest, weight| weight.abs().max(largest));
                let rounded_up = ((largest / 127.0).to_bits() >> 16) as u16 + 1;
                rows.extend(rounded_up.to_le_bytes());
                rows.extend(
                    row.iter()
                        .map(|w| (w / scale(rounded_up)).round() as i8 as u8),
                );
            }
        }
        [
            MAGIC,
            &[VERSION],
            &Sha256::digest(&rows)[..CHECKSUM_BYTES],
            &rows,
        ]
        .concat()
    }
}

fn scale(upper_half: u16) -> f32 {
    f32::from_bits(u32::from(upper_half) << 16)
}

fn read_row(row: &mut [f32], bytes: &mut &[u8]) -> Option<()> {
    let (upper_half, rest) = bytes.split_first_chunk()?;
    let (levels, rest) = rest.split_at_checked(row.len())?;
    let scale = scale(u16::from_le_bytes(*upper_half));
    for (weight, &level) in row.iter_mut().zip(levels) {
        *weight = f32::from(level as i8) * scale;
    }
    *bytes = rest;
    (0.0..=LARGEST_SCALE).contains(&scale).then_some(())
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
