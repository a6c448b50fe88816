//! Position text, such as `red:0,0,1,17 blue:0,5,40,43 turn:red`.

use std::fmt;

use super::parts::Parts;
use super::turn::MOST_SIXES;
use super::{Board, Position, Rules};
use crate::error::{Result, error, quoted, refuse};

/// Reads plain digits, with no sign, as a number that fits `T`.
pub(crate) fn whole_number<T: TryFrom<u32>>(text: &str) -> Option<T> {
    let value = text.chars().try_fold(0u32, |value, digit| {
        value.checked_mul(10)?.checked_add(digit.to_digit(10)?)
    })?;
    T::try_from(value).ok().filter(|_| !text.is_empty())
}

fn read(text: &str, board: Board) -> Result<Parts> {
    let mut parts = Parts::default();
    for field in split_fields(text) {
        let Some((name, value)) = field.split_once(':') else {
            refuse!(
                InvalidPosition,
                "{} is not a field like turn:red",
                quoted(&field)
            );
        };
        let repeated = match name {
            "turn" => parts.turn.replace(value.parse()?).is_some(),
            "misses" => parts.misses.replace(number(value, 2)?).is_some(),
            "sixes" => parts.sixes.replace(number(value, MOST_SIXES)?).is_some(),
            "places" => parts.places.replace(list(value, str::parse)?).is_some(),
            _ => {
                let steps = list(value, |step| number(step, board.last()));
                parts.pawns[name.parse()?].replace(steps?).is_some()
            }
        };
        if repeated {
            refuse!(InvalidPosition, "{name} is given twice");
        }
    }
    Ok(parts)
}

/// Splits at white space, except around a colon or a comma.
fn split_fields(text: &str) -> Vec<String> {
    let mut fields: Vec<String> = Vec::new();
    for word in text.to_ascii_lowercase().split_whitespace() {
        match fields.last_mut() {
            Some(last) if last.ends_with([':', ',']) || word.starts_with([':', ',']) => {
                *last += word
            }
            _ => fields.push(word.to_owned()),
        }
    }
    fields
}

fn list<T>(text: &str, item: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    text.split(',').map(item).collect()
}

fn number(text: &str, most: u8) -> Result<u8> {
    match whole_number(text) {
        Some(value) if value <= most => Ok(value),
        _ => refuse!(
            InvalidPosition,
            "{} is not a number from 0 to {most}",
            quoted(text)
        ),
    }
}

impl Position {
    /// Reads position text, in any letter case, order and spacing. Fails if it cannot be read, or
    /// if it is impossible under `rules`. [`ToString::to_string`] writes it.
    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        rules.check()?;
        read(text, rules.board)
            .and_then(|parts| parts.build(rules))
            .map_err(|error| error!(InvalidPosition, "{error}"))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = |index: usize| if index == 0 { "" } else { "," };
        for color in self.players() {
            write!(f, "{color}:")?;
            for (index, step) in self.pawns(color).enumerate() {
                write!(f, "{}{step}", separator(index))?;
            }
            f.write_str(" ")?;
        }
        write!(f, "turn:{}", self.turn)?;
        if self.misses > 0 {
            write!(f, " misses:{}", self.misses)?;
        }
        if self.sixes > 0 {
            write!(f, " sixes:{}", self.sixes)?;
        }
        if !self.places().is_empty() {
            f.write_str(" places:")?;
        }
        for (index, color) in self.places().iter().enumerate() {
            write!(f, "{}{color}", separator(index))?;
        }
        Ok(())
    }
}
