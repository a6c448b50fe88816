//! Solves small games when they are first met, and keeps their solutions.

use std::sync::{Arc, Mutex, PoisonError};

use super::Solution;
use crate::error::Result;
use crate::rules::{Board, Position};

/// Each takes 1 to 9 MB.
const MOST_KEPT: usize = 4;

/// Its clones share what it has solved.
#[derive(Clone, Default)]
pub struct Solutions(Arc<Mutex<Vec<Arc<Solution>>>>);

impl Solutions {
    /// Whether a game can be solved while a player waits: it has 250,000 positions or fewer,
    /// times the counts of misses and sixes.
    pub fn is_small(position: &Position) -> bool {
        let rules = position.rules();
        position.players().count() == 2 && (rules.board == Board::Small || rules.pawns == 1)
    }

    pub fn of(&self, position: &Position) -> Result<Arc<Solution>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept.iter().find(|known| known.covers(position)) {
            return Ok(Arc::clone(known));
        }
        kept.truncate(MOST_KEPT - 1);
        let solution = Arc::new(Solution::solve(position, &|_| {})?);
        kept.insert(0, Arc::clone(&solution));
        Ok(solution)
    }
}
