use serde::Serialize;

use crate::rules::{Position, Rules};

/// How far a bot's chances, luck and losses can be trusted in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Accuracy {
    /// The game is solved: the figures are those of perfect play, up to rounding.
    Exact,
    /// Under rules like these, 99 chances in 100 were measured to be within 0.03 of the truth.
    Estimate,
    /// The figures may be further off. The best move is still good advice, but do not show them.
    Rough,
}

impl Accuracy {
    /// That of the expert with this release's networks.
    pub(super) fn of_networks(position: &Position) -> Self {
        let Rules {
            pawns,
            head_start,
            play_on,
            ..
        } = *position.rules();
        if *position.rules()
            == (Rules {
                pawns,
                head_start,
                play_on,
                ..Rules::STANDARD
            })
        {
            Self::Estimate
        } else {
            Self::Rough
        }
    }
}
