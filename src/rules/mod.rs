//! The rules, each stated once. Nothing here knows of clocks, randomness or browsers.

mod color;
mod die;
mod moves;
mod options;
mod position;
pub(crate) mod steps;
mod text;

pub use color::Color;
pub use die::Die;
pub use moves::{Move, Obstacle};
pub use options::{EnterOn, Rules};
pub use position::Position;
pub(crate) use text::whole_number;
