//! Values that must be the same natively and in the browser.

pub const SEED: &str = "chińczyk";

/// Worked out apart from the crate, with OpenSSL's SHA-256 and ChaCha20.
pub const ROLLS: [u8; 24] = [
    5, 5, 5, 4, 5, 6, 1, 6, 1, 5, 4, 6, 4, 5, 2, 5, 5, 3, 6, 3, 4, 1, 2, 1,
];

pub const POSITION: &str = "red:0,5,17,42 green:0,0,11,30 blue:0,8,23,44 yellow:0,0,3,41 turn:red";

/// The expert's chance for red in `POSITION`, to the last bit. New weights change it.
pub const RED_CHANCE: f64 = 0.316_905_261_554_843_66;
