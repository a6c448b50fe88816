use super::steps::up_to;
use super::{ByColor, ColorSet, Rules};

/// The rules in the form that move generation reads, computed once for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Precomputed {
    /// The yard, the track and the base.
    pub steps: u64,
    pub track: u64,
    /// The steps that hold only one pawn of a colour.
    pub single_pawn_steps: u64,
    /// A bit for each number of pips that brings a pawn in.
    pub entry_faces: ByColor<u8>,
    /// The colours that need no exact roll to reach the base.
    pub inexact_finish: ColorSet,
    /// Whether any option forbids a move or changes where it lands.
    pub changes_moves: bool,
}

impl Precomputed {
    pub fn of(rules: &Rules) -> Self {
        // Without `..`, so that a new option does not compile until it is listed here.
        let Rules {
            board,
            enter_on,
            // These forbid moves, or change where they land.
            exact_finish,
            helped,
            walk_in,
            three_sixes,
            barriers,
            jump_in_base,
            teams,
            captures,
            shielded,
            safe_start,
            must_capture,
            must_enter,
            // These are read where they apply.
            pawns: _,
            head_start: _,
            roll_again_on_six: _,
            roll_again_on_capture: _,
            three_tries: _,
            play_on: _,
            together: _,
        } = *rules;
        let on_a_one = |color| u8::from(helped.contains(color)) << 1;
        Self {
            steps: up_to(board.last()),
            track: board.track(),
            single_pawn_steps: if barriers { board.base() } else { !0 },
            entry_faces: ByColor::from_fn(|color| enter_on.faces() | on_a_one(color)),
            inexact_finish: if exact_finish { helped } else { ColorSet::ALL },
            changes_moves: !exact_finish
                || !helped.is_empty()
                || walk_in
                || three_sixes
                || barriers
                || !jump_in_base
                || teams
                || !captures
                || !shielded.is_empty()
                || safe_start
                || must_capture
                || must_enter,
        }
    }
}
