use serde::Serialize;

/// Why a pawn cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Obstacle {
    /// This roll does not bring a pawn in.
    NeedsEntryRoll,
    /// It would go past the end of the base.
    TooFar,
    /// It would land on a pawn of its own.
    OwnPawn,
    /// It would pass over a pawn in the base.
    NoJumping,
    /// It would land on a rival, and captures are off.
    RivalInTheWay,
    /// It would land on a rival who is safe on its start.
    SafeStart,
    /// Another pawn has to capture.
    MustCapture,
    /// Another pawn has to enter, or to clear the start.
    MustEnter,
    /// It would land on a barrier, or pass one.
    Barrier,
    /// It would land on its partner's pawn.
    Partner,
    /// It would land on a shielded rival.
    Shielded,
    /// The third six in a row allows no move.
    ThirdSix,
}

impl Obstacle {
    pub(super) fn explanation(self) -> &'static str {
        match self {
            Self::NeedsEntryRoll => "this roll does not bring a pawn in",
            Self::TooFar => "it would go past the end of the base",
            Self::OwnPawn => "it would land on a pawn of its own",
            Self::NoJumping => "it would jump a pawn in the base",
            Self::RivalInTheWay => "a rival stands there and captures are off",
            Self::SafeStart => "the rival there is safe on its start",
            Self::MustCapture => "another pawn has to capture",
            Self::MustEnter => "entering or clearing the start comes first",
            Self::Barrier => "a barrier is in the way",
            Self::Partner => "it would land on its partner",
            Self::Shielded => "the rival there is shielded",
            Self::ThirdSix => "the third six in a row is lost",
        }
    }
}
