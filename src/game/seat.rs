use std::{fmt, str::FromStr};

use serde::Serialize;

use crate::error::{Error, Result, quoted, refuse};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// At random, but captures only when it has no other move.
    Gentle,
    /// Uniformly among the legal moves.
    Random,
    /// Captures, else reaches the base, else enters, else moves the pawn furthest on.
    Greedy,
    /// The move that the learned evaluator likes best.
    Strong,
    /// The same evaluator, with a search over the coming rolls.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [
        Self::Gentle,
        Self::Random,
        Self::Greedy,
        Self::Strong,
        Self::Expert,
    ];

    /// The name used in saves and on the command line.
    pub fn name(self) -> &'static str {
        ["gentle", "random", "greedy", "strong", "expert"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        match Self::ALL.into_iter().find(named) {
            Some(level) => Ok(level),
            None => refuse!(
                InvalidLevel,
                "{} is not a level: use gentle, random, greedy, strong or expert",
                quoted(text)
            ),
        }
    }
}

/// Who plays a colour. A game keeps and saves it; the caller plays the bots.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Seat {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<Level>,
}

impl Seat {
    const LONGEST_NAME: usize = 24;

    /// A seat for a person, or for the computer at a level. An empty name is no name.
    /// Fails on a name of more than 24 Unicode code points.
    pub fn new(name: &str, bot: Option<Level>) -> Result<Self> {
        if name.chars().count() > Self::LONGEST_NAME {
            let most = Self::LONGEST_NAME;
            refuse!(
                InvalidSeat,
                "the name {} is longer than {most} characters",
                quoted(name)
            );
        }
        let name = (!name.is_empty()).then(|| name.to_owned());
        Ok(Self { name, bot })
    }

    /// The player's name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The computer's level, or `None` for a person.
    pub fn bot(&self) -> Option<Level> {
        self.bot
    }
}
