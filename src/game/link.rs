//! The same record as a save, packed for an address. Described in `docs/saves.md`.

use base64::Engine;
use base64::{alphabet::URL_SAFE, engine::general_purpose::URL_SAFE_NO_PAD};
use sha2::{Digest, Sha256};

use super::lines::{self, Line};
use super::{Game, header};
use crate::error::{Error, Result, error, refuse};
use crate::rules::{Die, whole_number};

const CHECKSUM_DIGITS: usize = 8;

/// In hexadecimal, because messengers drop a dash or an underscore from the end of a link.
fn checksum(bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    digest[..CHECKSUM_DIGITS / 2]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn damaged() -> Error {
    error!(DamagedSave, "the link was changed on its way")
}

impl Game {
    /// The whole game in characters that are safe in an address: about one for each roll.
    pub fn to_link(&self) -> String {
        let alphabet = URL_SAFE.as_str().as_bytes();
        let rolls = self.rolls(self.length()).map(|roll| {
            let played = roll
                .before
                .moves(roll.die)
                .position(|m| Some(m.from) == roll.from);
            let choice = played.map_or(0, |index| index + 1);
            let face = roll.die.index();
            char::from(alphabet[12 * choice + 6 * usize::from(roll.typed) + face])
        });
        let rolls: String = rolls.collect();
        let header = URL_SAFE_NO_PAD.encode(header::write(self));
        let version = header::version(self);
        let body = format!("{version}.{header}.{rolls}.{}.", self.cursor());
        format!("{body}{}", checksum(body.as_bytes()))
    }

    /// Reads what `to_link` wrote, with nothing before it.
    pub(super) fn read_link(text: &str) -> Result<Self> {
        let text = text.trim();
        let parts: Vec<&str> = text.splitn(5, '.').collect();
        match whole_number(parts[0]) {
            Some(version) => header::check_version(version)?,
            None => refuse!(NotASave, "this link holds no game"),
        }
        let (head, rolls, cursor, sum) = match parts[1..] {
            [head, rolls, cursor, sum] if sum.len() >= CHECKSUM_DIGITS => {
                (head, rolls, cursor, sum)
            }
            _ => refuse!(CutShort, "the end of the link is missing"),
        };
        header::check_rolls(rolls.len())?;
        // What follows the checksum is the punctuation of the message that the link stood in.
        if !sum.starts_with(&checksum(&text.as_bytes()[..text.len() - sum.len()])) {
            return Err(damaged());
        }
        let head = URL_SAFE_NO_PAD.decode(head).map_err(|_| damaged())?;
        let head = String::from_utf8_lossy(&head);
        let mut head = lines::lines(&head).into_iter();
        let game = header::read(&mut || {
            head.next().unwrap_or(Line {
                number: 0,
                text: "",
            })
        });
        let mut game = game.map_err(|_| damaged())?;
        for symbol in rolls.bytes() {
            game.replay_symbol(symbol).ok_or_else(damaged)?;
        }
        header::restore_cursor(&mut game, cursor)?;
        Ok(game)
    }

    fn replay_symbol(&mut self, symbol: u8) -> Option<()> {
        let value = URL_SAFE
            .as_str()
            .bytes()
            .position(|known| known == symbol)?;
        self.record_roll(Die::ALL[value % 6], value % 12 >= 6)
            .ok()?;
        if let Some(choice) = (value / 12).checked_sub(1) {
            self.record_move(self.legal_moves().get(choice)?.from)
                .ok()?;
        }
        Some(())
    }
}
