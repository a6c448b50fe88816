//! A faster solver for the standard rules, which is what makes three pawns each feasible.
//!
//! Pawns never leave the base, so the game falls into layers by the number of pawns in each base,
//! and a layer depends only on itself and on fuller ones.

use std::ops::Range;

use rayon::prelude::*;

use super::moves::{BOARD, MOST_PAWNS, Moves};
use crate::bot::chances::Shares;
use crate::bot::evaluator::Evaluator;
use crate::bot::exact::placings::Placings;
use crate::bot::exact::{TOLERANCE, reserve};
use crate::error::Result;
use crate::lab::Progress;
use crate::rules::steps;
use crate::{Color, Position, Rules};

pub fn covers(rules: &Rules) -> bool {
    let pawns = rules.pawns;
    usize::from(pawns) <= MOST_PAWNS
        && *rules
            == Rules {
                pawns,
                ..Rules::STANDARD
            }
}

/// Red's win chances. Each table has a row for each red placing and a column for each blue one.
/// Either follows from the other, but with both a sweep reads memory only along rows.
pub struct Tables {
    placings: Placings,
    /// For each placing.
    moves: Vec<Moves>,
    red_to_roll: Vec<f32>,
    blue_to_roll: Vec<f32>,
}

struct Row {
    red_to_roll: Vec<f32>,
    blue_to_roll: Vec<f32>,
}

impl Evaluator for Tables {
    fn evaluate(&self, position: &Position) -> Shares {
        let number = |color| self.placings.number(position.pawns(color));
        let table = if position.turn() == Color::Red {
            &self.red_to_roll
        } else {
            &self.blue_to_roll
        };
        let chance = self.row(table, number(Color::Red))[number(Color::Blue)];
        let mut shares = Shares::default();
        (shares[Color::Red], shares[Color::Blue]) = (chance, 1.0 - chance);
        shares
    }
}

impl Tables {
    pub fn solve(opening: &Position, progress: Progress) -> Result<Self> {
        let placings = Placings::new(*opening.rules())?;
        let (count, layers) = (placings.count(), placings.layers.clone());
        let cells = (count * count) as u64;
        let (mut red_to_roll, mut blue_to_roll) = (reserve(cells)?, reserve(cells)?);
        let home = layers[0].end;
        red_to_roll.resize(count * count, 0.5);
        red_to_roll
            .chunks_mut(count)
            .for_each(|row| row[..home].fill(0.0));
        red_to_roll[..home * count].fill(1.0);
        blue_to_roll.extend_from_slice(&red_to_roll);
        let moves = |steps: &Vec<u8>| Moves::of(steps, opening, &placings);
        let mut tables = Self {
            moves: placings.steps.iter().map(moves).collect(),
            placings,
            red_to_roll,
            blue_to_roll,
        };
        for reds in &layers[1..] {
            for blues in &layers[1..] {
                while tables.sweep(reds, blues) > TOLERANCE {
                    progress((reds.len() * blues.len()) as u64);
                }
            }
        }
        Ok(tables)
    }

    pub fn positions(&self) -> usize {
        self.red_to_roll.len()
    }

    fn row<'a>(&self, table: &'a [f32], red: usize) -> &'a [f32] {
        let count = self.moves.len();
        &table[red * count..][..count]
    }

    /// Updates a layer from the end of the game backwards, and returns the largest change.
    /// No red move joins two placings of equal progress, so their rows are worked out in parallel.
    fn sweep(&mut self, reds: &Range<usize>, blues: &Range<usize>) -> f32 {
        let count = self.moves.len();
        let mut largest_change = 0.0f32;
        let mut first = reds.start;
        while first < reds.end {
            let level = self.moves[first].progress;
            let equals =
                self.moves[first..reds.end].partition_point(|moves| moves.progress == level);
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
        let (own, rivals) = (&self.moves[red], &self.moves[blues.clone()]);

        let mut red_moves = vec![0.0f32; blues.len()];
        for hops in &own.faces {
            let rows = hops.map(|hop| {
                (
                    self.row(&self.blue_to_roll, hop.placing.into()),
                    hop.lands_on,
                )
            });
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
                    red_to_roll[offsets[usize::from(hop.lands_on) % 64] + usize::from(hop.placing)]
                });
                blue_moves += after
                    .into_iter()
                    .fold(1.0, |a, b| if a < b { a } else { b });
            }
            // A pass changes only whose turn it is, so those two equations are solved directly.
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
