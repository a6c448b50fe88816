/// How hard a level searches. No clock is involved, so it chooses alike on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The most rolls that are searched past a move.
    pub deepest: u32,
    /// A depth that is expected to take this many evaluations is not begun.
    pub budget: usize,
    /// A depth that takes this many after all is given up. It happens when a move that was left
    /// behind comes back into contention.
    pub limit: usize,
    /// With a margin, only the moves that are this close to the best are searched on.
    pub margin: Option<f32>,
    /// How many results are remembered.
    pub memo_slots: usize,
    /// The rolls that are searched when there is no move to choose.
    pub look_ahead: u32,
    /// The rolls that a review searches past each face of a roll.
    pub luck_depth: u32,
}

impl Effort {
    /// For an evaluator that is exact.
    pub const NONE: Self = Self {
        look_ahead: 0,
        ..Self::STRONG
    };

    pub const STRONG: Self = Self {
        deepest: 0,
        budget: 0,
        limit: usize::MAX,
        margin: None,
        memo_slots: 0,
        look_ahead: 1,
        luck_depth: 0,
    };

    pub const EXPERT: Self = Self {
        deepest: 8,
        budget: 4000,
        limit: 16_000,
        margin: Some(0.01),
        memo_slots: 1 << 13,
        look_ahead: 3,
        luck_depth: 2,
    };

    /// Weights of version 1 keep the search that they came with, and so their results.
    pub const EXPERT_OF_VERSION_1: Self = Self {
        deepest: 6,
        budget: 3000,
        limit: usize::MAX,
        margin: None,
        memo_slots: 0,
        look_ahead: 3,
        luck_depth: 2,
    };

    /// One more roll multiplies the work by about this much. The fewer the players, the sooner
    /// rolls in another order meet again in the memo.
    pub fn growth(&self, racers: usize) -> usize {
        if self.memo_slots == 0 { 6 } else { 2 + racers }
    }
}
