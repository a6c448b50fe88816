//! The native tests, as one program so that they link once.
#![cfg(not(target_arch = "wasm32"))]

mod bots;
#[cfg(feature = "cli")]
mod cli;
#[cfg(all(feature = "cli", unix))]
mod cli_files;
mod damage;
mod exact;
mod game;
mod long_games;
mod oracle;
mod passed_on;
#[path = "../support/pinned.rs"]
mod pinned;
mod position_text;
mod properties;
mod review;
#[cfg(feature = "cli")]
mod rollouts;
mod saves;
#[cfg(feature = "cli")]
mod slow;
mod support;
mod vectors;
mod wrappings;
