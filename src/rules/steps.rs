//! Steps, and sets of them as one `u64` with a bit for each step.

use super::Color;

pub const YARD: u8 = 0;
pub const START: u8 = 1;
pub const LAST_TRACK: u8 = 40;
pub const LAST: u8 = 44;

pub const TRACK: u64 = bit(LAST_TRACK + 1) - bit(START);
pub const BASE: u64 = bit(LAST + 1) - bit(LAST_TRACK + 1);

#[inline]
pub const fn bit(step: u8) -> u64 {
    1 << step
}

/// The track squares among `owner`'s `steps`, as `viewer` counts them.
#[inline]
pub fn seen_by(viewer: Color, owner: Color, steps: u64) -> u64 {
    let ahead = 10 * viewer.seats_to(owner);
    let track = steps & TRACK;
    (track << ahead | track >> (40 - ahead)) & TRACK
}

/// The steps of a set, ascending.
#[inline]
pub fn each(mut steps: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (steps != 0).then_some(steps.trailing_zeros() as u8)?;
        steps &= steps - 1;
        Some(lowest)
    })
}
