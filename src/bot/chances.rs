use std::ops::Index;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::rules::{Color, Position};

/// A number for each colour, in playing order.
pub(crate) type Shares = [f32; 4];

pub(crate) fn certain(winner: Color) -> Shares {
    Color::ALL.map(|color| f32::from(color == winner))
}

/// Each player's chance of finishing first, from 0 to 1. They sum to 1.
/// Index it by colour: one that does not play has 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances([Option<f64>; 4]);

impl Chances {
    pub(crate) fn new(position: &Position, shares: Shares) -> Self {
        let total: f64 = shares.into_iter().map(f64::from).sum();
        let chance = |color: Color| f64::from(shares[color.index()]) / total;
        Self(Color::ALL.map(|color| position.plays(color).then(|| chance(color))))
    }

    /// The players with their chances, in playing order.
    pub fn iter(&self) -> impl Iterator<Item = (Color, f64)> + use<> {
        let all = Color::ALL.into_iter().zip(self.0);
        all.filter_map(|(color, chance)| Some((color, chance?)))
    }
}

impl Index<Color> for Chances {
    type Output = f64;

    fn index(&self, color: Color) -> &f64 {
        self.0[color.index()].as_ref().unwrap_or(&0.0)
    }
}

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (color, chance) in self.iter() {
            map.serialize_entry(color.name(), &chance)?;
        }
        map.end()
    }
}
