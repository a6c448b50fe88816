use std::path::PathBuf;

use chinczyk::{Accuracy, Bot, Chances, Color, Game, Level, PlayerReview, Reason, Review, Seat};
use clap::Args;

use crate::context::{Context, Failure, Report, progress_bar, read_file};

/// A smaller loss would be printed as 0.0 points.
const LEAST_SHOWN: f64 = 0.0005;

#[derive(Args)]
pub struct Options {
    /// A saved game
    file: PathBuf,
}

pub fn run(Options { file }: Options, context: &Context) -> Result<Report, Failure> {
    let game = read_file(&file, Game::load_bytes)?;
    let expert = Bot::with_seed(Level::Expert, Some(context.weights()?), context.seed)?;
    let bar = progress_bar(Some(0), "rolls");
    let review = expert.review_with_progress(&game, &mut |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    })?;

    let mut lines = Vec::new();
    for player in &review.players {
        lines.push(format!(
            "{}: {}",
            name(&game, player.color),
            account(&game, player)
        ));
        lines.extend(
            player
                .costliest
                .iter()
                .map(|&index| describe(&review, index)),
        );
    }
    lines.push(
        match review.accuracy {
            Accuracy::Exact => "These figures are exact.",
            Accuracy::Estimate => "These figures are estimates.",
            _ => "These figures are rough, and may be many points off.",
        }
        .to_owned(),
    );
    lines.push("\nTurning points:".to_owned());
    lines.extend(
        review
            .turning_points
            .iter()
            .map(|&index| describe(&review, index)),
    );
    lines.push(format!(
        "\nEvery roll, from [{}]:",
        percentages(&review.start)
    ));
    lines.extend((0..review.rolls.len()).map(|index| describe(&review, index)));
    Ok(Report {
        json: serde_json::to_value(review)?,
        lines,
    })
}

fn account(game: &Game, player: &PlayerReview) -> String {
    let [luck, loss, partner_loss, from_rivals] = [
        player.luck,
        player.loss,
        player.partner_loss,
        player.from_rivals,
    ]
    .map(|share| 100.0 * share);
    let mut text = format!("the dice gave {luck:+.1} points, the choices cost {loss:.1}.");
    if game.start().rules().teams {
        text += &format!(" The partner's cost {partner_loss:.1}.");
    }
    text + &format!(" The rivals' mistakes gave {from_rivals:+.1}.")
}

/// A name is quoted and escaped, so that it cannot send control codes to the terminal.
fn name(game: &Game, color: Color) -> String {
    match game.seat(color).and_then(Seat::name) {
        Some(name) => format!("{color} {name:?}"),
        None => color.to_string(),
    }
}

fn percentages(chances: &Chances) -> String {
    let each = chances
        .iter()
        .map(|(color, chance)| format!("{color} {:.0}%", 100.0 * chance));
    each.collect::<Vec<_>>().join(", ")
}

fn describe(review: &Review, index: usize) -> String {
    let roll = &review.rolls[index];
    let play = match (roll.from, roll.best) {
        (None, None) => "no move".to_owned(),
        (None, Some(_)) => "yet to move".to_owned(),
        (Some(from), Some(best)) if roll.loss >= LEAST_SHOWN => {
            format!(
                "moves from {from}; from {best} is {:.1} points better",
                100.0 * roll.loss
            )
        }
        (Some(from), _) => format!("moves from {from}"),
    };
    let reason = match roll.reason.filter(|_| roll.loss >= LEAST_SHOWN) {
        Some(Reason::MissesCapture) => " (it captures)",
        Some(Reason::MissesBase) => " (it reaches the base)",
        Some(Reason::LeavesInReach) => " (it leaves fewer pawns within reach)",
        Some(Reason::MissesEntry) => " (it brings a pawn in)",
        _ => "",
    };
    let (number, luck, chances) = (index + 1, 100.0 * roll.luck, percentages(&roll.chances));
    format!(
        "{number:>6}. {} rolls {} (luck {luck:+.1}), {play}{reason} [{chances}]",
        roll.color, roll.die
    )
}
