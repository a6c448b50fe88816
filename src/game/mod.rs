//! A game: its dice, its record with a cursor, and the formats in which it is stored.

mod dice;
mod event;
mod header;
#[cfg(page)]
mod homes;
mod lines;
#[cfg(not(page))]
mod link;
#[cfg(not(page))]
mod open;
mod record;
mod save;
mod seat;
#[cfg(not(page))]
mod wrapped_link;
#[cfg(not(page))]
mod wrapped_save;

pub(crate) use dice::random_bytes;
pub use event::Event;
pub use record::Game;
#[cfg(not(page))]
pub(crate) use record::Roll;
pub use seat::{Level, Seat};
