//! Position text, such as `red:0,0,1,17 blue:0,5,40,43 turn:red`.

use std::fmt;

use super::steps::{LAST, YARD, bit, seen_by};
use super::{Color, Position, Rules};
use crate::error::{Error, ErrorCode, Result, quoted, refuse};

/// Reads plain digits, with no sign, as a number that fits `T`.
pub(crate) fn whole_number<T: TryFrom<u32>>(text: &str) -> Option<T> {
    let value = text.chars().try_fold(0u32, |value, digit| {
        value.checked_mul(10)?.checked_add(digit.to_digit(10)?)
    })?;
    T::try_from(value).ok().filter(|_| !text.is_empty())
}

/// What the text says, before the rules have had their say.
#[derive(Default)]
struct Fields {
    pawns: [Option<Vec<u8>>; 4],
    turn: Option<Color>,
    misses: Option<u8>,
    places: Option<Vec<Color>>,
}

impl Fields {
    fn read(text: &str) -> Result<Self> {
        let mut fields = Self::default();
        for field in split_fields(text) {
            let Some((name, value)) = field.split_once(':') else {
                refuse!(
                    InvalidPosition,
                    "{} is not a field like turn:red",
                    quoted(&field)
                );
            };
            let repeated = match name {
                "turn" => fields.turn.replace(value.parse()?).is_some(),
                "misses" => fields.misses.replace(number(value, 2)?).is_some(),
                "places" => fields.places.replace(list(value, str::parse)?).is_some(),
                _ => {
                    let steps = list(value, |step| number(step, LAST));
                    fields.pawns[name.parse::<Color>()?.index()]
                        .replace(steps?)
                        .is_some()
                }
            };
            if repeated {
                refuse!(InvalidPosition, "{name} is given twice");
            }
        }
        Ok(fields)
    }

    fn validate(self, rules: Rules) -> Result<Position> {
        let Some(turn) = self.turn else {
            refuse!(
                InvalidPosition,
                "the position does not say whose turn it is"
            );
        };
        let given = |color: &Color| self.pawns[color.index()].is_some();
        let players: Vec<Color> = Color::ALL.into_iter().filter(given).collect();
        let mut position = Position::new(rules, &players, turn)?;
        position.out = [0; 4];
        position.waiting = [0; 4];
        for (color, steps) in Color::ALL.into_iter().zip(&self.pawns) {
            if let Some(steps) = steps {
                position.place_pawns(color, steps)?;
            }
        }
        position.rank(&self.places.unwrap_or_default())?;
        let misses = self.misses.unwrap_or(0);
        if !position.can_have_missed(misses) {
            refuse!(
                InvalidPosition,
                "misses is {misses}, but {turn} has no three tries here"
            );
        }
        position.misses = misses;
        Ok(position)
    }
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
    /// if `rules` cannot hold it. [`ToString::to_string`] writes it.
    pub fn parse(text: &str, rules: Rules) -> Result<Self> {
        rules.check()?;
        Fields::read(text)
            .and_then(|fields| fields.validate(rules))
            .map_err(|error| Error::new(ErrorCode::InvalidPosition, error.to_string()))
    }

    fn place_pawns(&mut self, color: Color, steps: &[u8]) -> Result<()> {
        let (given, expected) = (steps.len(), self.rules.pawns);
        if given != usize::from(expected) {
            refuse!(
                InvalidPosition,
                "{color} has {given} pawns, but the rules give {expected}"
            );
        }
        for &step in steps {
            let taken = self.players().fold(self.out(color), |all, other| {
                all | seen_by(color, other, self.out(other))
            });
            if step == YARD {
                self.waiting[color.index()] += 1;
            } else if taken & bit(step) == 0 {
                self.out[color.index()] |= bit(step);
            } else {
                refuse!(InvalidPosition, "two pawns stand on {color}'s step {step}");
            }
        }
        Ok(())
    }

    fn rank(&mut self, places: &[Color]) -> Result<()> {
        for &color in places {
            if self.is_over() || !self.is_racing(color) || !self.is_home(color) {
                let place = self.places().len() + 1;
                refuse!(
                    InvalidPosition,
                    "{color} cannot have finished in place {place}"
                );
            }
            self.finish(color);
        }
        if let Some(color) = self
            .players()
            .find(|&c| self.is_racing(c) && self.is_home(c))
        {
            refuse!(
                InvalidPosition,
                "{color} has finished, but is not in places"
            );
        }
        if self.is_over() && places.last() != Some(&self.turn) {
            refuse!(
                InvalidPosition,
                "the game is over, so the turn stays with the last finisher"
            );
        }
        if !self.is_over() && !self.is_racing(self.turn) {
            refuse!(
                InvalidPosition,
                "{} has finished and cannot roll",
                self.turn
            );
        }
        Ok(())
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
        if !self.places().is_empty() {
            f.write_str(" places:")?;
        }
        for (index, color) in self.places().iter().enumerate() {
            write!(f, "{}{color}", separator(index))?;
        }
        Ok(())
    }
}
