use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::error::{Error, Result, quoted, refuse};

/// A player's colour. They are listed in playing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// Bottom left.
    Red,
    /// Top left.
    Green,
    /// Top right.
    Blue,
    /// Bottom right.
    Yellow,
}

impl Color {
    /// All four, in playing order.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    /// The name used in position text and saves.
    pub fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow"][self.index()]
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The colour that sits `seats` places further clockwise.
    #[inline]
    pub(crate) fn after(self, seats: usize) -> Self {
        match (self.index() + seats) % 4 {
            0 => Self::Red,
            1 => Self::Green,
            2 => Self::Blue,
            _ => Self::Yellow,
        }
    }

    /// How many places clockwise `other` sits from this colour.
    #[inline]
    pub(crate) const fn seats_to(self, other: Self) -> usize {
        (4 + other.index() - self.index()) % 4
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |color: &Self| color.name().eq_ignore_ascii_case(text);
        match Self::ALL.into_iter().find(named) {
            Some(color) => Ok(color),
            None => refuse!(
                InvalidPlayers,
                "{} is not a colour: use red, green, blue or yellow",
                quoted(text)
            ),
        }
    }
}
