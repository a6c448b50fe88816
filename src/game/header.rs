//! What saves and links have in common: the lines on rules, seats, start and key, and the limits.

use super::lines::{Line, is_blank, split_word, words};
use super::{Game, Seat};
use crate::error::{Detail, Result, error, refuse};
use crate::rules::{Color, Position, whole_number};

const VERSION: u32 = 3;
const MOST_BYTES: usize = 1_000_000;
const MOST_ROLLS: usize = 50_000;

/// The oldest format that fits the game, so that an older release opens every game it can play.
pub(super) fn version(game: &Game) -> u32 {
    game.start().rules().oldest_format()
}

pub(super) fn check_version(version: u32) -> Result<()> {
    if version > VERSION {
        refuse!(
            NewerVersion,
            "the game has format {version}, and this release reads up to {VERSION}"
        );
    }
    if version == 0 {
        refuse!(DamagedSave, "there is no format 0");
    }
    Ok(())
}

pub(super) fn check_bytes(bytes: usize) -> Result<()> {
    if bytes > MOST_BYTES {
        refuse!(TooLarge, "this is larger than 1 MB, which no real game is");
    }
    Ok(())
}

pub(super) fn check_rolls(rolls: usize) -> Result<()> {
    if rolls > MOST_ROLLS {
        refuse!(
            TooLarge,
            "this has more than 50,000 rolls, which no real game has"
        );
    }
    Ok(())
}

pub(super) fn count(text: &str) -> Result<usize> {
    match whole_number(text) {
        Some(count) => Ok(count),
        None => refuse!(DamagedSave, "expected a whole number"),
    }
}

pub(super) fn restore_cursor(game: &mut Game, text: &str) -> Result<()> {
    if game.seek(count(text)?).is_err() {
        refuse!(
            DamagedSave,
            "the cursor is beyond the last of {} rolls and moves",
            game.length()
        );
    }
    Ok(())
}

pub(super) fn write(game: &Game) -> String {
    let mut text = format!("rules {}\n", game.start().rules());
    for color in Color::ALL {
        if let Some(seat) = game.seat(color) {
            let player = seat.bot().map_or("person", |level| level.name());
            let name = escape(seat.name().unwrap_or(""));
            let gap = if name.is_empty() { "" } else { " " };
            text += &format!("seat {color} {player}{gap}{name}\n");
        }
    }
    text + &format!("start {}\nkey {}\n", game.start(), game.key)
}

/// Reads a game with no rolls yet, taking its lines from `next`.
pub(super) fn read<'a>(next: &mut dyn FnMut() -> Line<'a>) -> Result<Game> {
    let rules = next().read("rules", str::parse)?;
    let mut seats = Vec::new();
    let mut line = next();
    while line.after("seat").is_some() {
        seats.push(line);
        line = next();
    }
    let start = line.read("start", |text| Position::parse(text, rules))?;
    let mut game = Game::with_key(start, next().read("key", str::parse)?);
    for line in seats {
        line.read("seat", |text| read_seat(&mut game, text))?;
    }
    Ok(game)
}

fn read_seat(game: &mut Game, text: &str) -> Result<()> {
    let (color, rest) = split_word(text);
    let (player, name) = split_word(rest);
    let color: Color = color.parse()?;
    if game.seat(color).is_some() {
        refuse!(InvalidSeat, "{color} has two seats");
    }
    let is_person = player.eq_ignore_ascii_case("person");
    let bot = if is_person {
        None
    } else {
        Some(player.parse()?)
    };
    game.set_seat(color, Seat::new(&unescape(name)?, bot)?)
}

/// Writes as `\u{…}` whatever an editor might change: control characters, and all white space but
/// single spaces between words. A space after "seat" is escaped too, so that a name cannot be
/// mistaken for the next seat if the line breaks are lost.
fn escape(name: &str) -> String {
    let mut text = String::new();
    let mut characters = name.chars().peekable();
    while let Some(character) = characters.next() {
        let is_between_words = !text.is_empty() && characters.peek().is_some_and(|&c| c != ' ');
        let is_fragile = match character {
            ' ' => !is_between_words || ends_in_seat(&text),
            '\\' | char::REPLACEMENT_CHARACTER => true,
            _ => is_blank(character) || character.is_control(),
        };
        if is_fragile {
            text += &format!("\\u{{{:x}}}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}

fn ends_in_seat(text: &str) -> bool {
    let last = text.as_bytes().last_chunk::<4>();
    last.is_some_and(|last| last.eq_ignore_ascii_case(b"seat"))
}

fn unescape(text: &str) -> Result<String> {
    if text.chars().any(|c| c == char::REPLACEMENT_CHARACTER) {
        let error = error!(
            DamagedSave,
            "the name is in an encoding such as Windows-1250: store the file as UTF-8"
        );
        return Err(error.with(Detail::Encoding));
    }
    let mut spaced = String::new();
    for word in words(text) {
        spaced += if spaced.is_empty() { "" } else { " " };
        spaced += word;
    }
    let mut parts = spaced.split('\\');
    let mut name = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let Some((character, rest)) = escaped_character(part) else {
            refuse!(
                DamagedSave,
                "a backslash in a name must begin an escape such as \\u{{5c}}"
            );
        };
        name.push(character);
        name += rest;
    }
    Ok(name)
}

fn escaped_character(text: &str) -> Option<(char, &str)> {
    let (digits, rest) = text
        .strip_prefix(['u', 'U'])?
        .strip_prefix('{')?
        .split_once('}')?;
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
}
