//! What the command line runs: matches, training, the exact solution and checks against it.

pub mod arena;
pub mod audit;
pub mod calibration;
mod simulation;
pub mod solver;
pub mod training;

/// Told how much more of some long work is done.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);
