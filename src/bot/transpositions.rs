//! A transposition table: rolls in another order often lead to a position already searched.

use super::chances::Shares;
use crate::rules::{Color, Position};

/// A new entry takes the place of the one in its slot. With no slots, nothing is remembered.
pub struct Transpositions(Vec<(u64, Shares)>);

/// A 64-bit hash of a position and a depth. It leaves out the rules, which one search never changes.
#[derive(Clone, Copy)]
pub struct Key(u64);

impl Key {
    #[inline]
    pub fn new(position: &Position, depth: u32) -> Self {
        let mix = |key: u64, word: u64| {
            let product = (key ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 32
        };
        let counters = [
            1,
            depth as u8,
            position.turn() as u8,
            position.misses(),
            position.sixes(),
            0,
            0,
            0,
        ];
        let mut key = mix(0, u64::from_le_bytes(counters));
        for color in Color::ALL {
            key = mix(key, position.out(color));
        }
        Self(mix(key, position.barriers(Color::Red)))
    }
}

impl Transpositions {
    /// `slots` is zero or a power of two.
    pub fn new(slots: usize) -> Self {
        Self(vec![(0, Shares::default()); slots])
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Shares> {
        let &(kept, shares) = self.0.get(self.slot(key))?;
        (kept == key.0).then_some(shares)
    }

    #[inline]
    pub fn put(&mut self, key: Key, shares: Shares) {
        let slot = self.slot(key);
        if let Some(entry) = self.0.get_mut(slot) {
            *entry = (key.0, shares);
        }
    }

    #[inline]
    fn slot(&self, key: Key) -> usize {
        key.0 as usize & self.0.len().wrapping_sub(1)
    }
}
