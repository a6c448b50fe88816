//! The exact win chances of the two-player standard game, by value iteration.
//!
//! Pawns never leave the base, so the game falls into layers by the number of pawns in each base,
//! and a layer depends only on itself and on fuller ones.

use std::ops::Range;

use rayon::prelude::*;

use super::Progress;
use super::sides::{BOARD, MOST_PAWNS, Sides};
use super::table::opening;
use crate::error::{Result, refuse};
use crate::rules::steps;
use crate::{Color, Position, Rules};

/// A layer is solved when a sweep changes no chance by more than this: a few `f32` roundings.
const TOLERANCE: f32 = 4e-7;

/// Red's win chances. Each table has a row for each red side and a column for each blue one.
/// Either follows from the other, but with both a sweep reads memory only along rows.
pub struct Solution {
    sides: Sides,
    red_to_roll: Vec<f32>,
    blue_to_roll: Vec<f32>,
    /// The opening position.
    pub start: Position,
}

struct Row {
    red_to_roll: Vec<f32>,
    blue_to_roll: Vec<f32>,
}

impl Solution {
    /// Tells `progress` of the positions that it sweeps.
    pub fn solve(pawns: u8, progress: Progress) -> Result<Self> {
        if !(1..=MOST_PAWNS).contains(&pawns.into()) {
            refuse!(
                InvalidRules,
                "only 1 to {MOST_PAWNS} pawns can be solved, not {pawns}"
            );
        }
        let rules = Rules {
            pawns,
            ..Rules::STANDARD
        };
        let sides = Sides::new(rules)?;
        let (count, layers) = (sides.all.len(), sides.layers.clone());
        let finished = &layers[0];
        let mut chances = vec![0.5; count * count];
        for (red, row) in chances.chunks_mut(count).enumerate() {
            row[finished.clone()].fill(0.0);
            if finished.contains(&red) {
                row.fill(1.0);
            }
        }
        let start = opening(rules, 2)?;
        let mut solution = Self {
            sides,
            red_to_roll: chances.clone(),
            blue_to_roll: chances,
            start,
        };
        for reds in &layers[1..] {
            for blues in &layers[1..] {
                while solution.sweep(reds, blues) > TOLERANCE {
                    progress((reds.len() * blues.len()) as u64);
                }
            }
        }
        Ok(solution)
    }

    /// The pairs of sides, those few included that would put two pawns on one square.
    pub fn positions(&self) -> usize {
        self.red_to_roll.len()
    }

    /// `color`'s chance under perfect play, in a position reached from [`start`](Self::start).
    pub fn chance(&self, position: &Position, color: Color) -> f64 {
        let [red, blue] = [Color::Red, Color::Blue].map(|color| self.sides.number(position, color));
        let table = if position.turn() == Color::Red {
            &self.red_to_roll
        } else {
            &self.blue_to_roll
        };
        let reds_chance = f64::from(self.row(table, red)[blue]);
        if color == Color::Red {
            reds_chance
        } else {
            1.0 - reds_chance
        }
    }

    fn row<'a>(&self, table: &'a [f32], red: usize) -> &'a [f32] {
        let count = self.sides.all.len();
        &table[red * count..][..count]
    }

    /// Updates a layer from the end of the game backwards, and returns the largest change.
    /// No red move joins two sides of equal progress, so their rows are worked out in parallel.
    fn sweep(&mut self, reds: &Range<usize>, blues: &Range<usize>) -> f32 {
        let count = self.sides.all.len();
        let mut largest_change = 0.0f32;
        let mut first = reds.start;
        while first < reds.end {
            let level = self.sides.all[first].progress;
            let equals =
                self.sides.all[first..reds.end].partition_point(|side| side.progress == level);
            let group = first..first + equals;
            let rows: Vec<Row> = group
                .clone()
                .into_par_iter()
                .map(|red| self.update(red, blues))
                .collect();
            let cells = group.start * count..group.end * count;
            let stored = self.red_to_roll[cells.clone()].par_chunks_mut(count);
            let stored = stored.zip(self.blue_to_roll[cells].par_chunks_mut(count));
            let changes = stored.zip(rows).map(|((red_to_roll, blue_to_roll), row)| {
                let (old, new) = (
                    &mut red_to_roll[blues.clone()],
                    &row.red_to_roll[blues.clone()],
                );
                let change = old
                    .iter()
                    .zip(new)
                    .fold(0.0f32, |most, (a, b)| most.max((a - b).abs()));
                old.copy_from_slice(new);
                blue_to_roll[blues.clone()].copy_from_slice(&row.blue_to_roll);
                change
            });
            largest_change = largest_change.max(changes.reduce(|| 0.0, f32::max));
            first = group.end;
        }
        largest_change
    }

    fn update(&self, red: usize, blues: &Range<usize>) -> Row {
        let (own, rivals) = (&self.sides.all[red], &self.sides.all[blues.clone()]);

        let mut red_moves = vec![0.0f32; blues.len()];
        for hops in &own.faces {
            let rows =
                hops.map(|hop| (self.row(&self.blue_to_roll, hop.side.into()), hop.lands_on));
            for (sum, rival) in red_moves.iter_mut().zip(rivals) {
                let after = |&(row, lands_on): &(&[f32], u8)| {
                    row[usize::from(rival.after_capture[usize::from(lands_on)])]
                };
                *sum += rows
                    .iter()
                    .map(after)
                    .fold(0.0, |a, b| if a > b { a } else { b });
            }
        }

        // This row, then the rows that a capture leads to, so that a blue move is one look-up.
        let mut red_to_roll = self.row(&self.red_to_roll, red)[..blues.end].to_vec();
        let mut offsets = [0; 64];
        for step in steps::each(own.out & BOARD.track()).map(usize::from) {
            offsets[step] = red_to_roll.len();
            red_to_roll
                .extend(&self.row(&self.red_to_roll, own.after_capture[step].into())[..blues.end]);
        }

        let red_passes = (6 - own.faces.len()) as f32;
        let mut blue_to_roll = Vec::with_capacity(blues.len());
        for ((blue, rival), red_moves) in blues.clone().zip(rivals).zip(red_moves) {
            let mut blue_moves = 0.0;
            for hops in &rival.faces {
                let after = hops.map(|hop| {
                    red_to_roll[offsets[usize::from(hop.lands_on) % 64] + usize::from(hop.side)]
                });
                blue_moves += after
                    .into_iter()
                    .fold(1.0, |a, b| if a < b { a } else { b });
            }
            // Passes only hand the die to and fro, so those two equations are solved outright.
            let blue_passes = (6 - rival.faces.len()) as f32;
            let chance =
                (6.0 * red_moves + red_passes * blue_moves) / (36.0 - red_passes * blue_passes);
            red_to_roll[blue] = chance;
            blue_to_roll.push((blue_moves + blue_passes * chance) / 6.0);
        }
        Row {
            red_to_roll,
            blue_to_roll,
        }
    }
}
