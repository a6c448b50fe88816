//! The `chinczyk` command line.

mod arena;
mod calibrate;
mod context;
mod destination;
mod review;
mod solve;
mod train;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use context::{Context, Failure};

/// Matches, training, exact solutions and reviews for the board game Chińczyk.
#[derive(Parser)]
#[command(name = "chinczyk", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

#[derive(Subcommand)]
enum Command {
    /// Play levels against each other, rotating the seats over the same dice
    Arena(arena::Options),
    /// Learn the weights of strong and expert by self-play
    Train(train::Options),
    /// Solve a two-player game exactly, and measure the levels against it
    Solve(solve::Options),
    /// Judge the luck and the moves of a saved game
    Review(review::Options),
    /// Compare the expert's stated chances with how its games end
    Calibrate(calibrate::Options),
}

fn run(Cli { command, context }: Cli) -> Result<(), Failure> {
    context.start_threads()?;
    let report = match command {
        Command::Arena(options) => arena::run(options, &context),
        Command::Train(options) => train::run(options, &context),
        Command::Solve(options) => solve::run(options, &context),
        Command::Review(options) => review::run(options, &context),
        Command::Calibrate(options) => calibrate::run(options, &context),
    }?;
    let output = if context.json {
        report.json.to_string()
    } else {
        report.lines.join("\n")
    };
    match writeln!(std::io::stdout(), "{output}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // `eprintln!` would abort if standard error is closed or full.
            let _ = writeln!(std::io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}
