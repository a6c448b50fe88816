//! Sums up the judged rolls of a game.

use super::{PlayerReview, RollReview};
use crate::bot::Chances;
use crate::rules::{Color, Position};

/// A move that lost less is never among the costliest.
const NOTABLE_LOSS: f64 = 0.01;
const HIGHLIGHTS: usize = 3;

/// Each roll changes a chance in two steps: the die takes it to what the best move would leave,
/// and the move played takes it on from there. The steps add up to the whole change.
///
/// The first steps are the luck. Their sum is more accurate than that of the rolls' own `luck`,
/// because the errors of the chances in between cancel out.
pub fn player(
    opening: &Position,
    color: Color,
    start: Chances,
    rolls: &[RollReview],
    after_best: &[Chances],
) -> PlayerReview {
    let own = rolls
        .iter()
        .enumerate()
        .filter(|(_, roll)| roll.color == color);
    let losses = own.map(|(index, roll)| (index, roll.loss));
    let mut player = PlayerReview {
        color,
        luck: 0.0,
        loss: 0.0,
        partner_loss: 0.0,
        from_rivals: 0.0,
        choices: 0,
        costliest: highlights(losses.filter(|&(_, loss)| loss >= NOTABLE_LOSS)),
    };
    let mut chance = start[color];
    for (roll, best) in rolls.iter().zip(after_best) {
        player.luck += best[color] - chance;
        chance = roll.chances[color];
        if roll.color == color {
            player.loss += roll.loss;
            player.choices += usize::from(roll.from.is_some() && !roll.moves.is_empty());
        } else if opening.side(color).contains(roll.color) {
            player.partner_loss += roll.loss;
        } else {
            player.from_rivals += chance - best[color];
        }
    }
    player
}

pub fn turning_points(start: Chances, rolls: &[RollReview]) -> Vec<usize> {
    let earlier = std::iter::once(&start).chain(rolls.iter().map(|roll| &roll.chances));
    let swings = earlier.zip(rolls).map(|(before, roll)| {
        before
            .iter()
            .map(|(color, chance)| (roll.chances[color] - chance).abs())
            .sum()
    });
    let largest = highlights(swings.enumerate());
    (0..rolls.len())
        .filter(|index| largest.contains(index))
        .collect()
}

/// The indexes of the few largest scores, largest first.
fn highlights(scores: impl Iterator<Item = (usize, f64)>) -> Vec<usize> {
    let mut top: Vec<(usize, f64)> = Vec::new();
    for entry in scores {
        top.insert(top.partition_point(|kept| kept.1 >= entry.1), entry);
        top.truncate(HIGHLIGHTS);
    }
    top.into_iter().map(|(index, _)| index).collect()
}
