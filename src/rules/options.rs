use std::{fmt, str::FromStr};

use serde::Serialize;

use super::{Die, whole_number};
use crate::error::{Error, Result, quoted, refuse};

/// The rolls that may bring a pawn onto the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum EnterOn {
    /// Only a six.
    Six,
    /// A one or a six.
    OneOrSix,
    /// Every roll.
    Any,
}

impl EnterOn {
    pub(crate) const ALL: [Self; 3] = [Self::Six, Self::OneOrSix, Self::Any];

    #[inline]
    pub(crate) fn allows(self, die: Die) -> bool {
        let faces: u8 = match self {
            Self::Six => 0b100_0000,
            Self::OneOrSix => 0b100_0010,
            Self::Any => 0b111_1110,
        };
        faces >> die.pips() & 1 == 1
    }

    fn name(self) -> &'static str {
        ["six", "oneOrSix", "any"][self as usize]
    }
}

/// The house rules. As text they are a preset's name, or the options that differ from standard,
/// such as `pawns:2,captures:false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// Pawns for each player, 1 to 4.
    pub pawns: u8,
    /// One pawn of each player begins on the start.
    pub head_start: bool,
    /// The rolls that may bring a pawn onto the start.
    pub enter_on: EnterOn,
    /// A six earns another roll.
    pub roll_again_on_six: bool,
    /// A player with nothing to move but the yard gets three rolls.
    pub three_tries: bool,
    /// While a pawn waits, entering or clearing the start comes first.
    pub must_enter: bool,
    /// Landing on a rival captures it. When false, such a move is illegal.
    pub captures: bool,
    /// If any move captures, only those are legal.
    pub must_capture: bool,
    /// A pawn on its own start cannot be landed on.
    pub safe_start: bool,
    /// A move may pass over a pawn in the base.
    pub jump_in_base: bool,
    /// The others play on after the first player finishes.
    pub play_on: bool,
}

impl Rules {
    /// The traditional rules.
    pub const STANDARD: Self = Self {
        pawns: 4,
        head_start: false,
        enter_on: EnterOn::Six,
        roll_again_on_six: false,
        three_tries: false,
        must_enter: false,
        captures: true,
        must_capture: false,
        safe_start: false,
        jump_in_base: true,
        play_on: false,
    };

    /// As many Polish homes play.
    pub const POPULAR: Self = Self {
        roll_again_on_six: true,
        three_tries: true,
        ..Self::STANDARD
    };

    /// As the game is played in Germany.
    pub const GERMAN: Self = Self {
        head_start: true,
        roll_again_on_six: true,
        must_enter: true,
        play_on: true,
        ..Self::STANDARD
    };

    /// A short game with no captures, for small children.
    pub const PRESCHOOL: Self = Self {
        pawns: 2,
        enter_on: EnterOn::Any,
        captures: false,
        ..Self::STANDARD
    };

    pub(crate) const PRESETS: [(&str, Self); 4] = [
        ("standard", Self::STANDARD),
        ("popular", Self::POPULAR),
        ("german", Self::GERMAN),
        ("preschool", Self::PRESCHOOL),
    ];

    /// Fails if no game can be played by these rules.
    pub fn check(&self) -> Result<()> {
        if !(1..=4).contains(&self.pawns) {
            refuse!(InvalidRules, "pawns must be 1 to 4, not {}", self.pawns);
        }
        if self.must_enter && self.enter_on == EnterOn::Any {
            refuse!(
                InvalidRules,
                "mustEnter cannot go with enterOn \"any\": pawns would crowd the start squares"
            );
        }
        Ok(())
    }

    /// The yes-or-no options, by name.
    pub(crate) fn switches(&mut self) -> [(&'static str, &mut bool); 9] {
        [
            ("headStart", &mut self.head_start),
            ("rollAgainOnSix", &mut self.roll_again_on_six),
            ("threeTries", &mut self.three_tries),
            ("mustEnter", &mut self.must_enter),
            ("captures", &mut self.captures),
            ("mustCapture", &mut self.must_capture),
            ("safeStart", &mut self.safe_start),
            ("jumpInBase", &mut self.jump_in_base),
            ("playOn", &mut self.play_on),
        ]
    }

    /// Sets one option from its text, in any letter case.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let is_name = |known: &str| known.eq_ignore_ascii_case(name);
        let is_value = |known: &str| known.eq_ignore_ascii_case(value);
        let (accepted, expected) = if is_name("pawns") {
            (whole_number(value).map(|n| self.pawns = n), "1 to 4")
        } else if is_name("enterOn") {
            let rolls = EnterOn::ALL.into_iter().find(|on| is_value(on.name()));
            (rolls.map(|on| self.enter_on = on), "six, oneOrSix or any")
        } else if let Some((_, switch)) = self.switches().into_iter().find(|s| is_name(s.0)) {
            let is_known = is_value("true") || is_value("false");
            (
                is_known.then(|| *switch = is_value("true")),
                "true or false",
            )
        } else {
            refuse!(InvalidRules, "{} is not a house rule", quoted(name));
        };
        if accepted.is_none() {
            refuse!(
                InvalidRules,
                "{name} must be {expected}, not {}",
                quoted(value)
            );
        }
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::PRESETS.iter().find(|(_, rules)| rules == self) {
            return f.write_str(name);
        }
        let (mut own, mut standard) = (*self, Self::STANDARD);
        let mut pairs = String::new();
        if own.pawns != standard.pawns {
            pairs += &format!("pawns:{},", own.pawns);
        }
        if own.enter_on != standard.enter_on {
            pairs += &format!("enterOn:{},", own.enter_on.name());
        }
        for ((name, value), (_, usual)) in own.switches().into_iter().zip(standard.switches()) {
            if value != usual {
                pairs += &format!("{name}:{value},");
            }
        }
        pairs.pop();
        f.write_str(&pairs)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |(name, _): &&(&str, Self)| name.eq_ignore_ascii_case(text.trim());
        if let Some((_, preset)) = Self::PRESETS.iter().find(named) {
            return Ok(*preset);
        }
        let mut rules = Self::STANDARD;
        let mut seen: Vec<&str> = Vec::new();
        for pair in text.split(',') {
            let Some((name, value)) = pair.split_once(':') else {
                refuse!(
                    InvalidRules,
                    "{} is neither a preset (standard, popular, german, preschool) \
                     nor an option such as pawns:2",
                    quoted(pair)
                );
            };
            let name = name.trim();
            rules.set(name, value.trim())?;
            if seen.iter().any(|other| other.eq_ignore_ascii_case(name)) {
                refuse!(InvalidRules, "{name} is given twice");
            }
            seen.push(name);
        }
        rules.check()?;
        Ok(rules)
    }
}
