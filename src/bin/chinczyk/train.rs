use std::path::PathBuf;
use std::time::Instant;

use chinczyk::Weights;
use chinczyk::lab::training::train;
use clap::{Args, value_parser};
use serde_json::json;

use crate::context::{Context, Failure, Report, in_file, progress_bar, read_file};
use crate::destination::Destination;

#[derive(Args)]
pub struct Options {
    /// Where to write the weights
    #[arg(long, value_name = "FILE", default_value = "weights.bin")]
    out: PathBuf,
    /// A weights file to go on from [default: begin with nothing]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many positions to learn from
    #[arg(long, default_value_t = 272_000_000, value_parser = value_parser!(u64).range(8..))]
    positions: u64,
}

pub fn run(
    Options {
        out,
        from,
        positions,
    }: Options,
    context: &Context,
) -> Result<Report, Failure> {
    // A path that cannot be written should fail now, not after the training.
    let destination = Destination::check(&out).map_err(|error| in_file(&out, error))?;
    let from = from
        .map(|path| read_file(&path, Weights::from_bytes))
        .transpose()?;
    let bar = progress_bar(Some(positions), "positions");
    let started = Instant::now();
    let weights = train(from.as_ref(), context.seed, positions, &|done| {
        bar.inc(done)
    })?;
    destination
        .write(&weights)
        .map_err(|error| in_file(&out, error))?;
    let (file, bytes, seconds) = (
        out.display().to_string(),
        weights.len(),
        started.elapsed().as_secs(),
    );
    Ok(Report {
        lines: vec![format!(
            "Learned from {positions} positions in {seconds} s. Wrote {bytes} bytes to {file}."
        )],
        json: json!({
            "file": file, "bytes": bytes, "positions": positions, "seed": context.seed, "seconds": seconds,
        }),
    })
}
