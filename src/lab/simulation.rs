//! What every simulated game needs: seats, dice and a loop.

use fastrand::Rng;

use crate::error::{Result, refuse};
use crate::rules::{Color, ColorSet, Die, Position, Rules};

/// Each job gets its own generator, so that results do not depend on which thread runs it.
pub fn generator(seed: u64, job: u64) -> Rng {
    let mixed = Rng::with_seed(seed).u64(..) ^ Rng::with_seed(!job).u64(..).rotate_left(32);
    Rng::with_seed(mixed)
}

#[inline]
pub fn roll(rng: &mut Rng) -> Die {
    Die::ALL[rng.u32(..6) as usize]
}

/// The opening for so many players: two sit opposite, and red begins.
pub fn opening(rules: Rules, players: usize) -> Result<Position> {
    match players {
        2 => Position::new(rules, &[Color::Red, Color::Blue], Color::Red),
        3 | 4 => Position::new(rules, &Color::ALL[..players], Color::Red),
        _ => refuse!(InvalidPlayers, "a game takes 2 to 4 players, not {players}"),
    }
}

/// Plays to the end, and returns the winners and the number of rolls.
#[inline]
pub fn play_out(
    mut position: Position,
    mut dice: Rng,
    mut pick: impl FnMut(&Position, Die) -> Option<u8>,
) -> (ColorSet, u64) {
    let mut rolls = 0;
    while !position.is_over() {
        let die = roll(&mut dice);
        position.play_unchecked(die, pick(&position, die));
        rolls += 1;
    }
    (position.winners(), rolls)
}
