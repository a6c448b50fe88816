//! What the rivals could capture with one roll.

use super::steps::bit;
use super::{Color, Die, Position};

#[derive(Clone, Copy)]
pub(crate) struct Exposure {
    /// With how many faces of the die some rival could capture a pawn.
    pub faces: u8,
    /// How many pawns could be captured.
    pub pawns: u8,
}

impl Position {
    /// The danger to `color`'s pawns if any one of the other players were to begin a turn now.
    pub(crate) fn exposure(&self, color: Color) -> Exposure {
        let (mut faces, mut steps) = (0, 0);
        for rival in self.players().filter(|&rival| rival != color) {
            let theirs = self.with_turn(rival);
            for die in Die::ALL {
                for capture in theirs.moves(die).filter(|m| m.captures == Some(color)) {
                    faces |= bit(die.pips());
                    steps |= self.board().seen_by(color, rival, bit(capture.to));
                }
            }
        }
        Exposure {
            faces: faces.count_ones() as u8,
            pawns: steps.count_ones() as u8,
        }
    }
}
