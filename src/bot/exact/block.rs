//! Positions whose chances depend on each other, with where each roll can lead from them.

use super::reserve;
use crate::error::Result;

/// A block has settled when a sweep changes no chance by more than this: a few `f32` roundings.
pub const TOLERANCE: f32 = 4e-7;

pub struct Block {
    /// The most moves that one face can offer.
    width: usize,
    /// For each position: its slot, 1 if the first player rolls, and then for each face the slots
    /// of its outcomes. Those are repeated up to `width`, so that a sweep has no branch to guess.
    words: Vec<u32>,
    face_start: usize,
}

impl Block {
    pub fn new(pawns: u8) -> Self {
        Self {
            width: pawns.into(),
            words: Vec::new(),
            face_start: 0,
        }
    }

    fn words_per_position(&self) -> usize {
        2 + 6 * self.width
    }

    /// Empties the block, and makes room for so many positions.
    pub fn reset(&mut self, positions: usize) -> Result<()> {
        let words = positions as u64 * self.words_per_position() as u64;
        self.words.clear();
        if words > self.words.capacity() as u64 {
            self.words = Vec::new();
            self.words = reserve(words)?;
        }
        Ok(())
    }

    pub fn begin_position(&mut self, slot: usize, first_player_rolls: bool) {
        self.words.extend([slot as u32, first_player_rolls.into()]);
        self.face_start = self.words.len();
    }

    pub fn add_outcome(&mut self, slot: usize) {
        self.words.push(slot as u32);
    }

    pub fn end_face(&mut self) {
        let first = self.words[self.face_start];
        self.face_start += self.width;
        self.words.resize(self.face_start, first);
    }

    pub fn settle(&self, chances: &mut [f32], progress: &dyn Fn(u64)) {
        let mut sweeps = 1;
        while self.sweep(chances) > TOLERANCE {
            sweeps += 1;
        }
        progress((sweeps * self.words.len() / self.words_per_position()) as u64);
    }

    /// Updates every position once, and returns the largest change.
    fn sweep(&self, chances: &mut [f32]) -> f32 {
        let mut largest_change = 0.0;
        for position in self.words.chunks_exact(self.words_per_position()) {
            // The second player's best outcome is the first player's worst.
            let sign = if position[1] == 1 { 1.0 } else { -1.0 };
            let mut sum = 0.0;
            for outcomes in position[2..].chunks_exact(self.width) {
                let mut best = -1.0;
                for &slot in outcomes {
                    let chance = sign * chances[slot as usize];
                    best = if chance > best { chance } else { best };
                }
                sum += best;
            }
            let (kept, chance) = (&mut chances[position[0] as usize], sign * sum / 6.0);
            let change = (chance - *kept).abs();
            largest_change = if change > largest_change {
                change
            } else {
                largest_change
            };
            *kept = chance;
        }
        largest_change
    }
}
