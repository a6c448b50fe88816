use super::steps::up_to;
use super::{ByColor, ColorSet, Rules};

/// What every roll asks of the rules, worked out once for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Digest {
    /// The yard, the track and the base.
    pub steps: u64,
    pub track: u64,
    /// The steps that hold only one pawn of a colour.
    pub unshared: u64,
    /// A bit for each number of pips that brings a pawn in.
    pub entry_faces: ByColor<u8>,
    /// The colours that need no exact roll to reach the base.
    pub lenient: ColorSet,
    /// Whether any option forbids moves that the standard rules allow.
    pub is_strict: bool,
}

impl Digest {
    pub fn of(rules: &Rules) -> Self {
        let board = rules.board;
        let on_a_one = |color| u8::from(rules.helped.contains(color)) << 1;
        Self {
            steps: up_to(board.last()),
            track: board.track(),
            unshared: if rules.barriers { board.base() } else { !0 },
            entry_faces: ByColor::from_fn(|color| rules.enter_on.faces() | on_a_one(color)),
            lenient: if rules.exact_finish {
                rules.helped
            } else {
                ColorSet::ALL
            },
            is_strict: rules.barriers
                || !rules.jump_in_base
                || rules.teams
                || !rules.captures
                || !rules.shielded.is_empty()
                || rules.safe_start
                || rules.must_capture
                || rules.must_enter,
        }
    }
}
