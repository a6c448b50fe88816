//! Computer players. They see a position and a roll, never a game's dice key.

mod baseline;
pub(crate) mod chances;
mod effort;
pub(crate) mod features;
mod memo;
pub(crate) mod network;
mod player;
mod review;
pub(crate) mod search;
mod threats;
pub(crate) mod weights;

pub use chances::Chances;
pub use player::{Bot, RatedMove};
pub use review::{PlayerReview, Reason, Review, RollReview};
pub use weights::Weights;
