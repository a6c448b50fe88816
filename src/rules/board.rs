use serde::Serialize;

use super::Color;
use super::steps::{YARD, bit, up_to};

/// The size of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Board {
    /// Steps 1 to 40 are the track, and 41 to 44 the base.
    Classic,
    /// Steps 1 to 24 are the track, and 25 and 26 the base.
    Small,
}

/// The results of `Board::square`, by board, colour and step.
static SQUARES: [[[u64; 64]; 4]; 2] = {
    let (mut squares, mut at) = ([[[0; 64]; 4]; 2], 0);
    while at < 2 * 4 * 64 {
        let (board, color, step) = (at / 256, at / 64 % 4, at % 64);
        squares[board][color][step] =
            Board::ALL[board].seen_by(Color::Red, Color::ALL[color], 1 << step);
        at += 1;
    }
    squares
};

impl Board {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Small];

    pub(crate) fn name(self) -> &'static str {
        ["classic", "small"][self as usize]
    }

    /// The number of squares from one start to the next, and the number in a base.
    #[inline]
    const fn size(self) -> (u8, u8) {
        match self {
            Self::Classic => (10, 4),
            Self::Small => (6, 2),
        }
    }

    /// The last step of the track, which is also the length of the ring.
    #[inline]
    pub(crate) const fn last_track(self) -> u8 {
        4 * self.size().0
    }

    #[inline]
    pub(crate) fn base_length(self) -> u8 {
        self.size().1
    }

    /// The last step of the base.
    #[inline]
    pub(crate) fn last(self) -> u8 {
        self.last_track() + self.base_length()
    }

    #[inline]
    pub(crate) const fn track(self) -> u64 {
        up_to(self.last_track()) ^ bit(YARD)
    }

    #[inline]
    pub(crate) fn base(self) -> u64 {
        up_to(self.last()) ^ up_to(self.last_track())
    }

    /// The track square that is `color`'s `step`, as a set of red's steps. Empty off the track.
    #[inline]
    pub(super) fn square(self, color: Color, step: u8) -> u64 {
        // The table is faster, but would make the wasm modules larger.
        if cfg!(target_arch = "wasm32") {
            self.seen_by(Color::Red, color, bit(step))
        } else {
            SQUARES[self as usize][color.index()][usize::from(step) % 64]
        }
    }

    /// The track squares among `owner`'s `steps`, as `viewer` counts them.
    #[inline]
    pub(crate) const fn seen_by(self, viewer: Color, owner: Color, steps: u64) -> u64 {
        let ahead = self.size().0 * viewer.seats_to(owner) as u8;
        let track = steps & self.track();
        (track << ahead | track >> (self.last_track() - ahead)) & self.track()
    }
}
