//! What the commands share: global options, progress bars, files and the shape of a report.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use chinczyk::Weights;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub type Failure = Box<dyn std::error::Error>;

/// A command's result, as JSON and as text.
pub struct Report {
    pub json: serde_json::Value,
    pub lines: Vec<String>,
}

#[derive(Args)]
pub struct Context {
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    pub json: bool,
    /// The same seed gives the same result at any thread count
    #[arg(long, global = true, default_value_t = 1)]
    pub seed: u64,
    /// Threads to use [default: all cores]
    #[arg(long, global = true, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// A weights file for strong and expert [default: the shipped one]
    #[arg(long, global = true, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl Context {
    pub fn start_threads(&self) -> Result<(), Failure> {
        let threads = self.threads.map_or(0, usize::from);
        let started = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build_global();
        Ok(started
            .map_err(|_| "the system could not start the threads: ask for fewer with --threads")?)
    }

    pub fn weights(&self) -> Result<Weights, Failure> {
        match &self.weights {
            Some(path) => read_file(path, Weights::from_bytes),
            None => Ok(Weights::shipped()),
        }
    }
}

pub fn in_file(path: &Path, error: impl Display) -> Failure {
    format!("{}: {error}", path.display()).into()
}

pub fn read_file<T>(
    path: &Path,
    read: fn(&[u8]) -> Result<T, chinczyk::Error>,
) -> Result<T, Failure> {
    // Larger than any valid file, so that a huge wrong one is refused without being read whole.
    const ENOUGH: u64 = 2_000_000;
    let mut bytes = Vec::new();
    let opened = File::open(path).and_then(|file| file.take(ENOUGH).read_to_end(&mut bytes));
    opened.map_err(|error| in_file(path, error))?;
    read(&bytes).map_err(|error| in_file(path, error))
}

/// A bar on standard error, shown only on a terminal. Without a length it counts up.
pub fn progress_bar(length: Option<u64>, unit: &'static str) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (
            ProgressBar::new(length),
            "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left",
        ),
        None => (
            ProgressBar::no_length(),
            "{spinner} {human_pos} {msg}, {elapsed}",
        ),
    };
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    bar.with_style(style)
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
