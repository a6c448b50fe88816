use serde::Serialize;

use crate::rules::{Board, EnterOn, Position, Rules};

/// How far a bot's chances, luck and losses can be trusted in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Accuracy {
    /// The game is solved: the figures are those of perfect play, up to rounding.
    Exact,
    /// Under rules like these, a chance was measured to be typically within 0.01 of the truth for
    /// two players, and within 0.02 for more.
    Estimate,
    /// The figures may be further off. The best move is still good advice, but do not show them.
    Rough,
}

impl Accuracy {
    /// That of the expert with this release's networks, as `docs/measurements.md` gives it.
    pub(super) fn of_networks(position: &Position) -> Self {
        // Without `..`, so that a new option does not compile until it has been measured.
        let Rules {
            pawns,
            board,
            enter_on,
            captures,
            must_capture,
            safe_start,
            jump_in_base,
            exact_finish,
            barriers,
            helped,
            shielded,
            head_start: _,
            roll_again_on_six: _,
            roll_again_on_capture: _,
            three_tries: _,
            three_sixes: _,
            must_enter: _,
            play_on: _,
            teams: _,
            walk_in: _,
            together: _,
        } = *position.rules();
        let is_rough = if position.players().count() == 2 {
            !shielded.is_empty()
                || (captures && enter_on == EnterOn::Any)
                || (pawns > 2 && (barriers || !captures))
        } else {
            !shielded.is_empty()
                || !helped.is_empty()
                || board != Board::Classic
                || enter_on != EnterOn::Six
                || !(captures && exact_finish && jump_in_base)
                || must_capture
                || safe_start
        };
        if is_rough {
            Self::Rough
        } else {
            Self::Estimate
        }
    }

    /// The least loss that is called a mistake. A smaller one may be the figures' own error.
    pub(super) fn least_mistake(self) -> f64 {
        match self {
            Self::Exact => 0.01,
            Self::Estimate => 0.02,
            Self::Rough => 0.03,
        }
    }
}
