//! Play between homes: each device computes a choice's pictures and the next game for itself.
//! The devices may run different releases, so neither result may ever change. See `docs/saves.md`.

use serde::Serialize;
use sha2::{Digest, Sha256};
use tsify::Tsify;

use super::Game;
use super::dice::DiceKey;
use crate::error::Result;
use crate::rules::{Color, ColorSet, Position};

/// Declares the pictures once, for Rust and for TypeScript.
macro_rules! pictures {
    ($($name:ident)+) => {
        /// What players say to each other in place of a move.
        #[derive(Clone, Copy, Serialize, Tsify)]
        #[serde(rename_all = "lowercase")]
        pub enum Picture { $($name),+ }

        const PICTURES: [Picture; 16] = [$(Picture::$name),+];
    };
}

pictures!(
    Apple Ball Banana Boat Butterfly Cat Elephant Giraffe
    Key Lollipop Mushroom Rocket Star Teddy Train Umbrella
);

impl Game {
    /// A different picture for each legal move, or none if there is no choice.
    pub(crate) fn pictures(&self) -> Vec<Picture> {
        let moves = self.legal_moves().len();
        if moves < 2 {
            return Vec::new();
        }
        let hash = Sha256::digest(self.without_seats_and_undone().save());
        let mut unused = PICTURES.to_vec();
        let take = |&byte: &u8| unused.remove(usize::from(byte) % unused.len());
        hash.iter().take(moves).map(take).collect()
    }

    /// The game after this one: the same rules and seats, and the next player begins.
    pub(crate) fn next(&self) -> Result<Self> {
        let start = self.start();
        let players: Vec<Color> = start.players().collect();
        let first = ColorSet::from_iter(start.players()).next_after(start.turn());
        let opening = Position::new(*start.rules(), &players, first)?;
        let mut next = Self::with_key(opening, DiceKey::from_seed(&format!("after {}", self.key)));
        next.seats.clone_from(&self.seats);
        Ok(next)
    }
}
