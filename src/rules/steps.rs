//! Steps, and sets of them as one `u64` with a bit for each step.

pub const YARD: u8 = 0;
pub const START: u8 = 1;

#[inline]
pub const fn bit(step: u8) -> u64 {
    1 << step
}

/// The yard and every step up to `step`, that one included.
#[inline]
pub const fn up_to(step: u8) -> u64 {
    bit(step + 1) - 1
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
