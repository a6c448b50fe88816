//! The index of each input of a network. Any change needs new weights, with a new version.
//!
//! Each version of the weights only added inputs at the end. So an older network is a newer one
//! whose later rows are zero.

/// Inputs about one player, from version 1.
pub mod basic {
    pub const STEP: usize = 0;
    pub const BASE_PATTERN: usize = STEP + 40;
    pub const WAITING: usize = BASE_PATTERN + 16;
    /// By kind of danger, and by stretch of four steps, so that neighbouring steps share a weight.
    pub const DANGER: usize = WAITING + 4;
    pub const DANGER_KINDS: usize = 6;
    pub const STRETCHES: usize = 10;
    pub const COUNT: usize = DANGER + DANGER_KINDS * STRETCHES;
}

/// Inputs about one player, from version 2. Those about a pawn go by quarter of the track.
pub mod extra {
    pub const QUARTERS: usize = 4;
    /// Each rival pawn behind this one, by its distance in twos.
    pub const CHASER: usize = 0;
    pub const IN_BARRIER: usize = CHASER + 8 * QUARTERS;
    pub const BEHIND_BARRIER: usize = IN_BARRIER + QUARTERS;
    pub const WAITING_ON_SMALL: usize = BEHIND_BARRIER + QUARTERS;
    pub const HELPED: usize = WAITING_ON_SMALL + 2;
    pub const SHIELDED: usize = HELPED + 1;
    pub const COUNT: usize = SHIELDED + 1;
}

/// Inputs about one player that only the two-player network has, from version 3.
pub mod pair {
    use super::basic::STRETCHES;

    /// Each face with which the player has no move.
    pub const NO_MOVE: usize = 0;
    /// Each rival pawn up to 12 squares behind a pawn that it cannot land on, by its distance.
    pub const BLOCKED_RIVAL: usize = NO_MOVE + 6;
    /// Each pawn that cannot be captured, by stretch.
    pub const SAFE: usize = BLOCKED_RIVAL + 12;
    /// Each pawn that needs no exact roll, by its step among the last ten.
    pub const INEXACT: usize = SAFE + STRETCHES;
    /// The pawns in the yard: if any roll enters, if a one does, and if there are three tries.
    pub const EASY_ENTRY: usize = INEXACT + 10;
    /// Each pawn by stretch, if the rival sits next clockwise, and then if anticlockwise.
    pub const BESIDE_RIVAL: usize = EASY_ENTRY + 3 * 4;
    /// The rival sits next clockwise.
    pub const RIVAL_IS_NEXT: usize = BESIDE_RIVAL + 2 * STRETCHES;
    pub const COUNT: usize = RIVAL_IS_NEXT + 1;
}

/// How many inputs about the rules and the turn each version added.
pub const GAME_INPUTS: [usize; 3] = [15, 7, 1];

/// Which players a network has inputs and outputs for. Each gets a slot, and the mover's is 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A slot for each seat, clockwise.
    FourSeats,
    /// The rival has slot 1, wherever it sits.
    TwoPlayers,
}

impl Layout {
    /// The slot of the player who sits so many seats after the mover.
    #[inline]
    pub fn slot(self, seat: usize) -> usize {
        seat.min(self.slots() - 1)
    }

    #[inline]
    const fn slots(self) -> usize {
        match self {
            Self::FourSeats => 4,
            Self::TwoPlayers => 2,
        }
    }

    #[inline]
    pub const fn basic(self, slot: usize) -> usize {
        slot * basic::COUNT
    }

    #[inline]
    pub const fn extra(self, slot: usize) -> usize {
        self.game(1) + GAME_INPUTS[0] + slot * extra::COUNT
    }

    #[inline]
    pub const fn pair(self, slot: usize) -> usize {
        self.game(3) + GAME_INPUTS[2] + slot * pair::COUNT
    }

    /// The first of the inputs about the game that a version added.
    #[inline]
    pub const fn game(self, version: u8) -> usize {
        match version {
            1 => self.basic(self.slots()),
            2 => self.extra(self.slots()),
            _ => self.extra(self.slots()) + GAME_INPUTS[1],
        }
    }

    /// How many inputs a network has in a version of the weights.
    pub const fn count(self, version: u8) -> usize {
        match self {
            Self::FourSeats => self.game(version) + GAME_INPUTS[version as usize - 1],
            Self::TwoPlayers => self.pair(2),
        }
    }

    /// The inputs of `TwoPlayers` that `FourSeats` has too when the two players sit opposite, each
    /// with its index there.
    #[cfg(feature = "cli")]
    pub fn shared_inputs() -> impl Iterator<Item = (usize, usize)> {
        let (two, four) = (Self::TwoPlayers, Self::FourSeats);
        let runs = [
            (two.basic(0), four.basic(0), basic::COUNT),
            (two.basic(1), four.basic(2), basic::COUNT),
            (two.extra(0), four.extra(0), extra::COUNT),
            (two.extra(1), four.extra(2), extra::COUNT),
            (two.game(1), four.game(1), GAME_INPUTS[0]),
            (two.game(2), four.game(2), GAME_INPUTS[1] + GAME_INPUTS[2]),
        ];
        runs.into_iter()
            .flat_map(|(here, there, count)| (here..).zip(there..).take(count))
    }
}
