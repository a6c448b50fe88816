use std::time::Instant;

use chinczyk::Color;
use chinczyk::lab::audit::{Audit, Estimate, LEVELS};
use chinczyk::lab::solver::Solution;
use clap::{Args, value_parser};
use serde_json::{Map, json};

use crate::context::{Context, Failure, Report, progress_bar};

/// Reviewing a game takes many times longer than playing it.
const GAMES_PER_REVIEW: u64 = 20;

#[derive(Args)]
pub struct Options {
    /// Pawns for each player. Three need 1.7 GB of memory
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u8).range(1..=3))]
    pawns: u8,
    /// Games of each level against perfect play. One random game is reviewed for every twenty
    #[arg(long, default_value_t = 4000, value_parser = value_parser!(u64).range(1..=1_000_000))]
    games: u64,
}

fn line(label: &str, estimate: Estimate) -> String {
    if estimate.samples == 0 {
        return format!("  {label:<44} no cases");
    }
    let (mean, margin) = (100.0 * estimate.mean, 100.0 * estimate.margin);
    format!("  {label:<44}{mean:>7.2} ± {margin:.2}")
}

pub fn run(Options { pawns, games }: Options, context: &Context) -> Result<Report, Failure> {
    let weights = context.weights()?;
    let bar = progress_bar(None, "positions swept");
    let started = Instant::now();
    let solution = Solution::solve(pawns, &|done| bar.inc(done))?;
    let (positions, seconds) = (solution.positions(), started.elapsed().as_secs_f64());
    drop(bar);
    let first_player = solution.chance(&solution.start, Color::Red);
    let mut lines = vec![
        format!("Pawns each: {pawns}. Solved {positions} positions in {seconds:.1} s."),
        format!("The first player wins {:.4}%.", 100.0 * first_player),
        format!("Points of win chance given away in a game against perfect play ({games} games):"),
    ];

    let reviews = games.div_ceil(GAMES_PER_REVIEW);
    let bar = progress_bar(Some(games * LEVELS.len() as u64 + reviews), "games");
    let progress = &|done| bar.inc(done);
    let audit = Audit {
        solution: &solution,
        weights: &weights,
        seed: context.seed,
        progress,
    };
    let mut losses = Map::new();
    for level in LEVELS {
        let loss = audit.loss_per_game(level, games)?;
        lines.push(line(level.name(), loss));
        losses.insert(level.to_string(), json!(loss));
    }
    let accuracy = audit.accuracy(reviews)?;
    lines.extend([
        format!("The expert's judgement of {reviews} random games:"),
        line("error of win chances, points", accuracy.win_chance_error),
        line("error of luck, points", accuracy.luck_error),
        line(
            "error of loss where there was a choice",
            accuracy.loss_error,
        ),
        line(
            "losses of 5 or more reported as 2 or more, %",
            accuracy.blunders_found,
        ),
        line(
            "best moves reported as losing 2 or more, %",
            accuracy.false_alarms,
        ),
    ]);
    let json = json!({
        "pawns": pawns, "positions": positions, "firstPlayerWins": first_player,
        "games": games, "seed": context.seed, "lossPerGame": losses, "review": accuracy,
    });
    Ok(Report { json, lines })
}
