//! The moves from each placing of one player's pawns.
//!
//! Under the standard rules a rival never changes which moves are legal, so the solver can ask
//! the rules once for each placing instead of once for each position.

use crate::bot::exact::placings::{Placings, progress};
use crate::rules::steps::{YARD, bit};
use crate::{Board, Color, Die, Position};

pub const BOARD: Board = Board::Classic;
pub const MOST_PAWNS: usize = 3;

#[derive(Clone, Copy)]
pub struct Hop {
    /// The number of the placing after it.
    pub placing: u16,
    /// Where it lands, in the rival's steps. 0 in the base, where no rival stands.
    pub lands_on: u8,
}

/// One placing, and what it can turn into.
pub struct Moves {
    /// The steps that are taken, on the track and in the base.
    pub out: u64,
    /// The sum of the steps, which every move raises.
    pub progress: u32,
    /// For each face that allows a move, its moves, repeated to a fixed length.
    pub faces: Vec<[Hop; MOST_PAWNS]>,
    /// The placing that is left when the pawn on a step is captured. Itself where none stands.
    pub after_capture: [u16; BOARD.last_track() as usize + 1],
}

impl Moves {
    /// For red's pawns on `steps`, in `opening` with every pawn in its yard.
    pub fn of(steps: &[u8], opening: &Position, placings: &Placings) -> Self {
        let alone = opening
            .with_pawns(Color::Red, steps)
            .expect("a placing can be placed");
        let mut faces = Vec::new();
        for die in Die::ALL {
            let hop = |from, to| Hop {
                placing: placings.number(alone.after(die, Some(from)).pawns(Color::Red)) as u16,
                lands_on: BOARD
                    .seen_by(Color::Blue, Color::Red, bit(to))
                    .trailing_zeros() as u8
                    % 64,
            };
            let hops: Vec<Hop> = alone
                .moves(die)
                .map(|made| hop(made.from, made.to))
                .collect();
            if !hops.is_empty() {
                faces.push(std::array::from_fn(|index| hops[index % hops.len()]));
            }
        }
        let after_capture = std::array::from_fn(|captured| {
            let sent_back = |&step| {
                if usize::from(step) == captured {
                    YARD
                } else {
                    step
                }
            };
            let mut left: Vec<u8> = steps.iter().map(sent_back).collect();
            left.sort();
            placings.number(left.into_iter()) as u16
        });
        Self {
            out: alone.out(Color::Red),
            progress: progress(steps),
            faces,
            after_capture,
        }
    }
}
