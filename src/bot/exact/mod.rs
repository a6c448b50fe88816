//! The exact win chances of two players under any rules, by value iteration.
//!
//! The positions fall into blocks, of which each depends only on itself and on earlier ones. The
//! rules are asked once for each position of a block, and the block is then swept until it settles.

mod block;
mod cache;
pub(crate) mod placings;

use std::ops::Range;

use block::Block;
#[cfg(feature = "cli")]
pub use block::TOLERANCE;
pub use cache::Solutions;
use placings::Placings;

use super::chances::Shares;
use super::evaluator::Evaluator;
use crate::error::{Result, refuse};
use crate::rules::Die;
use crate::rules::{Color, Position, steps};

/// How many values `misses` or `sixes` can have.
const COUNTS: u8 = 3;

pub struct Solution {
    /// The game, with every pawn in its yard.
    empty: Position,
    players: [Color; 2],
    placings: Placings,
    /// How many values of `misses` and of `sixes` the rules can reach.
    counts: [u8; 2],
    /// The first player's chance, for each `slot`.
    chances: Vec<f32>,
}

impl Solution {
    /// Solves all positions with the rules and the two players of `position`. Tells `progress` of
    /// the positions that it sweeps. Fails if they do not fit in memory.
    pub fn solve(position: &Position, progress: &dyn Fn(u64)) -> Result<Self> {
        let rules = *position.rules();
        let &[first, second] = position.players().collect::<Vec<_>>().as_slice() else {
            refuse!(InvalidPlayers, "only a game of two players can be solved");
        };
        if rules.together {
            refuse!(
                InvalidRules,
                "under together everybody wins, so there is nothing to solve"
            );
        }
        let mut solution = Self {
            empty: Position::all_waiting(rules, &[first, second], first)?,
            players: [first, second],
            placings: Placings::new(rules)?,
            counts: [rules.three_tries, rules.three_sixes].map(|on| if on { COUNTS } else { 1 }),
            chances: Vec::new(),
        };
        solution.chances = solution.first_guess()?;
        let mut block = Block::new(rules.pawns);
        let [rows, columns] = solution.players.map(|color| solution.groups(color));
        for rows in &rows {
            for columns in &columns {
                block.reset(rows.len() * columns.len() * solution.slots_per_pair())?;
                solution.fill(&mut block, rows, columns);
                block.settle(&mut solution.chances, progress);
            }
        }
        Ok(solution)
    }

    /// The pairs of placings, with those few that would put two rivals on one square.
    #[cfg(feature = "cli")]
    pub fn positions(&self) -> usize {
        self.placings.count().pow(2)
    }

    /// Whether this is the solution for the rules and the players of `position`.
    fn covers(&self, position: &Position) -> bool {
        position.rules() == self.empty.rules() && position.players().eq(self.players)
    }

    /// The results of the finished games, and an even chance everywhere else.
    fn first_guess(&self) -> Result<Vec<f32>> {
        let count = self.placings.count();
        let row_length = count * self.slots_per_pair();
        let mut chances = reserve(count as u64 * row_length as u64)?;
        let home = self.placings.layers[0].end;
        chances.resize(home * row_length, 1.0);
        for _ in home..count {
            chances.resize(chances.len() + home * self.slots_per_pair(), 0.0);
            chances.resize(chances.len().next_multiple_of(row_length), 0.5);
        }
        Ok(chances)
    }

    /// `color`'s unfinished placings, in groups that a game never returns to once it has left.
    /// A pawn never leaves the base, and without captures it never goes back at all.
    fn groups(&self, color: Color) -> Vec<Range<usize>> {
        let layers = &self.placings.layers[1..];
        if self.empty.rules().can_be_captured(color) {
            return layers.to_vec();
        }
        let unfinished = layers[0].start..self.placings.count();
        unfinished.map(|number| number..number + 1).collect()
    }

    fn fill(&self, block: &mut Block, rows: &Range<usize>, columns: &Range<usize>) {
        let ([first, second], steps) = (self.players, &self.placings.steps);
        for row in rows.clone() {
            let alone = self.empty.with_pawns(first, &steps[row]);
            for column in columns.clone() {
                let Some(board) = alone.and_then(|alone| alone.with_pawns(second, &steps[column]))
                else {
                    continue;
                };
                for turn in self.players {
                    for misses in (0..self.counts[0]).rev() {
                        for sixes in (0..self.counts[1]).rev() {
                            if let Some(position) = board.with_turn(turn).with_counts(misses, sixes)
                            {
                                self.add(block, &position, [row, column]);
                            }
                        }
                    }
                }
            }
        }
    }

    fn add(&self, block: &mut Block, position: &Position, numbers: [usize; 2]) {
        let mover = usize::from(position.turn() == self.players[1]);
        block.begin_position(self.slot(position, numbers), mover == 0);
        for die in Die::ALL {
            let movable = position.movable(die);
            if movable == 0 {
                block.add_outcome(self.slot(&position.after(die, None), numbers));
            }
            for from in steps::each(movable) {
                let after = position.after(die, Some(from));
                block.add_outcome(self.slot(&after, self.numbers(&after)));
            }
            block.end_face();
        }
    }

    fn slots_per_pair(&self) -> usize {
        usize::from(2 * self.counts[0] * self.counts[1])
    }

    fn numbers(&self, position: &Position) -> [usize; 2] {
        let number = |color| self.placings.number(position.pawns(color));
        [number(self.players[0]), number(self.players[1])]
    }

    /// Where the chance of a position is kept, given the numbers of its two placings.
    fn slot(&self, position: &Position, [row, column]: [usize; 2]) -> usize {
        let turn = u8::from(position.turn() == self.players[1]);
        let within_pair =
            (turn * self.counts[0] + position.misses()) * self.counts[1] + position.sixes();
        (row * self.placings.count() + column) * self.slots_per_pair() + usize::from(within_pair)
    }
}

impl Evaluator for Solution {
    fn evaluate(&self, position: &Position) -> Shares {
        let chance = self.chances[self.slot(position, self.numbers(position))];
        let mut shares = Shares::default();
        (shares[self.players[0]], shares[self.players[1]]) = (chance, 1.0 - chance);
        shares
    }
}

/// An empty table with room for `length` entries, which a `u32` can index. Where a plain `Vec`
/// would abort the program, this fails.
pub fn reserve<T>(length: u64) -> Result<Vec<T>> {
    let mut table = Vec::new();
    if u32::try_from(length).map_or(true, |length| {
        table.try_reserve_exact(length as usize).is_err()
    }) {
        refuse!(
            TooLarge,
            "there is not enough memory to solve this game: one of its tables takes {} MB",
            (length * size_of::<T>() as u64).div_ceil(1_000_000)
        );
    }
    Ok(table)
}
