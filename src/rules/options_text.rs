//! Rules text, such as `pawns:2,captures:false,helped:red+blue`.

use std::{fmt, str::FromStr};

use super::{Board, Color, ColorSet, EnterOn, Rules, whole_number};
use crate::error::{Error, Result, quoted, refuse};

impl Rules {
    /// The yes-or-no options, by name.
    pub(crate) fn switches(&mut self) -> [(&'static str, &mut bool); 14] {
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
            ("exactFinish", &mut self.exact_finish),
            ("barriers", &mut self.barriers),
            ("rollAgainOnCapture", &mut self.roll_again_on_capture),
            ("threeSixes", &mut self.three_sixes),
            ("teams", &mut self.teams),
        ]
    }

    /// The options that list colours, by name.
    pub(crate) fn lists(&mut self) -> [(&'static str, &mut ColorSet); 2] {
        [
            ("helped", &mut self.helped),
            ("shielded", &mut self.shielded),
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
        } else if is_name("board") {
            let board = Board::ALL.into_iter().find(|board| is_value(board.name()));
            (board.map(|board| self.board = board), "classic or small")
        } else if let Some((_, list)) = self.lists().into_iter().find(|l| is_name(l.0)) {
            (
                colors(value).map(|colors| *list = colors),
                "a list of different colours",
            )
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

/// Reads `red+blue`. A space serves too, because that is what an address makes of a plus.
fn colors(text: &str) -> Option<ColorSet> {
    let mut colors = ColorSet::EMPTY;
    for part in text.split('+').filter(|_| !text.is_empty()) {
        let mut names = part.split_whitespace().peekable();
        names.peek()?;
        for name in names {
            let color: Color = name.parse().ok().filter(|&color| !colors.contains(color))?;
            colors = colors.with(color);
        }
    }
    Some(colors)
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Self::PRESETS.iter().find(|(_, rules)| rules == self) {
            return f.write_str(name);
        }
        let (mut own, mut standard) = (*self, Self::STANDARD);
        let mut pairs = String::new();
        if own.board != standard.board {
            pairs += &format!("board:{},", own.board.name());
        }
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
        for (name, colors) in own.lists() {
            if !colors.is_empty() {
                pairs += name;
                for (index, color) in colors.iter().enumerate() {
                    pairs.push(if index == 0 { ':' } else { '+' });
                    pairs += color.name();
                }
                pairs.push(',');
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
                    "{} is neither a preset (standard, popular, german, preschool, toddler) \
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
