//! The weights file, described in `docs/computer.md`.

use std::{fmt, sync::Arc};

use sha2::{Digest, Sha256};

use super::exact::Solutions;
use super::features;
use super::network::Network;
use crate::error::{Result, refuse};
use crate::rules::Position;

const MAGIC: &[u8] = b"chinczyk weights";
const VERSION: u8 = 2;
const CHECKSUM_BYTES: usize = 8;
/// Far above any trained scale, and low enough that no sum overflows.
const LARGEST_SCALE: f32 = 10.0;

/// The kinds of game that have a network each, in the order of the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Duel,
    /// Three or four players, each for themselves.
    Crowd,
    Teams,
}

/// The learned evaluator of the `strong` and `expert` levels. Cheap to clone.
#[derive(Clone)]
pub struct Weights {
    version: u8,
    /// One for each [`Table`]. In version 1 they are for two, three and four players.
    networks: [Arc<Network>; 3],
    /// The small games that bots with these weights have solved.
    pub(super) solutions: Solutions,
}

impl Weights {
    /// The weights that come with this release.
    pub fn shipped() -> Self {
        Self::from_bytes(include_bytes!("weights.bin")).expect("the shipped weights are tested")
    }

    /// Reads a weights file. Fails on another file, a newer version or any damage.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Some([version, content @ ..]) = bytes.strip_prefix(MAGIC) else {
            refuse!(InvalidWeights, "these bytes are not a weights file");
        };
        if !(1..=VERSION).contains(version) {
            refuse!(
                InvalidWeights,
                "the weights have version {version}, and this release reads 1 to {VERSION}"
            );
        }
        let (checksum, mut rest) = content.split_at(CHECKSUM_BYTES.min(content.len()));
        if *checksum != Sha256::digest(rest)[..CHECKSUM_BYTES] {
            refuse!(InvalidWeights, "the weights are damaged or cut short");
        }
        let mut networks = [Network::zero(), Network::zero(), Network::zero()];
        let inputs = if *version == 1 {
            features::COUNT_IN_VERSION_1
        } else {
            features::COUNT
        };
        let is_whole = networks
            .iter_mut()
            .flat_map(Network::layers)
            .all(|(layer, width)| {
                let mut rows = layer.chunks_mut(width).take(inputs);
                rows.all(|row| read_row(row, &mut rest).is_some())
            });
        if !is_whole || !rest.is_empty() {
            refuse!(
                InvalidWeights,
                "the weights do not fit this release's network"
            );
        }
        Ok(Self {
            version: *version,
            networks: networks.map(Arc::new),
            solutions: Solutions::default(),
        })
    }

    pub(crate) fn version(&self) -> u8 {
        self.version
    }

    pub(crate) fn is_latest_version(&self) -> bool {
        self.version == VERSION
    }

    /// Fails if these weights are older than the position's rules.
    pub(crate) fn network_for(&self, position: &Position) -> Result<Arc<Network>> {
        let (rules, racers) = (position.rules(), position.racer_count());
        if self.version == 1 && rules.oldest_format() > 1 {
            refuse!(
                InvalidWeights,
                "weights of version 1 cannot play by the rules {rules}: use this release's"
            );
        }
        let index = match racers {
            _ if self.version == 1 => racers.max(2) - 2,
            _ if rules.teams => Table::Teams as usize,
            ..=2 => Table::Duel as usize,
            _ => Table::Crowd as usize,
        };
        Ok(Arc::clone(&self.networks[index]))
    }

    /// The network for a table, or the nearest to it that version 1 has.
    #[cfg(feature = "cli")]
    pub(crate) fn network_at(&self, table: Table) -> &Network {
        let is_of_four = self.version == 1 && table != Table::Duel;
        &self.networks[if is_of_four { 2 } else { table as usize }]
    }

    /// The file for a network for each [`Table`]. Each comes with the finest step that its input
    /// weights are rounded to: a coarser one makes the file compress better.
    #[cfg(feature = "cli")]
    pub(crate) fn encode(networks: Vec<(Network, f32)>) -> Vec<u8> {
        let mut rows = Vec::new();
        for (mut network, step) in networks {
            for ((layer, width), step) in network.layers().into_iter().zip([step, 0.0, 0.0]) {
                layer
                    .chunks(width)
                    .for_each(|row| write_row(row, step, &mut rows));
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

#[cfg(feature = "cli")]
fn write_row(row: &[f32], finest_step: f32, bytes: &mut Vec<u8>) {
    let largest = row.iter().fold(1e-9, |most, weight| weight.abs().max(most));
    let rounded_up = ((largest / 127.0).max(finest_step).to_bits() >> 16) as u16 + 1;
    bytes.extend(rounded_up.to_le_bytes());
    bytes.extend(
        row.iter()
            .map(|w| (w / scale(rounded_up)).round() as i8 as u8),
    );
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
