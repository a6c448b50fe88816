use std::ops::Index;

use serde::Serialize;

use crate::rules::{ByColor, Color, ColorSet, Die, Position};

/// A number for each colour, usually its chance. Partners both have their team's chance.
pub(crate) type Shares = ByColor<f32>;

pub(crate) fn certain(winners: ColorSet) -> Shares {
    Shares::from_fn(|color| f32::from(winners.contains(color)))
}

/// What the face that came up gave each colour, compared with the mean of all six.
pub(crate) fn luck(faces: &[Shares; 6], rolled: Die) -> Shares {
    let gain = |color| {
        faces
            .iter()
            .map(move |face| faces[rolled.index()][color] - face[color])
    };
    Shares::from_fn(|color| gain(color).sum::<f32>() / 6.0)
}

/// Each player's chance of winning, from 0 to 1. They sum to 1, except that under `teams` a
/// player's chance is the team's, so the four sum to 2. Under `together` each is 1.
/// Index it by colour: one that does not play has 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Chances(ByColor<Option<f64>>);

impl Chances {
    pub(crate) fn new(position: &Position, shares: Shares) -> Self {
        let winners = position.side(position.turn()).len() as f64;
        let total = shares.0.into_iter().map(f64::from).sum::<f64>() / winners;
        let chance = |color: Color| f64::from(shares[color]) / total;
        Self(ByColor::from_fn(|color| {
            position.plays(color).then(|| chance(color))
        }))
    }

    /// The players with their chances, in playing order.
    pub fn iter(&self) -> impl Iterator<Item = (Color, f64)> + use<> {
        let all = Color::ALL.into_iter().zip(self.0.0);
        all.filter_map(|(color, chance)| Some((color, chance?)))
    }
}

impl Index<Color> for Chances {
    type Output = f64;

    fn index(&self, color: Color) -> &f64 {
        self.0[color].as_ref().unwrap_or(&0.0)
    }
}
