use serde::Serialize;

use crate::rules::{Color, Die, Obstacle, Position};

/// Something that happened in a roll or a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(rename = "GameEvent")
)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// The die was rolled.
    #[non_exhaustive]
    Rolled {
        /// Who rolled.
        color: Color,
        /// The face that came up.
        die: Die,
        /// Whether it was a real die, typed in.
        typed: bool,
    },
    /// A pawn moved.
    #[non_exhaustive]
    Moved {
        /// Whose pawn.
        color: Color,
        /// The step that it left.
        from: u8,
        /// The step that it landed on.
        to: u8,
        /// Every step after `from`.
        path: Vec<u8>,
    },
    /// A pawn went back to its yard.
    #[non_exhaustive]
    Captured {
        /// Whose pawn.
        color: Color,
        /// Where it stood, in its own steps.
        from: u8,
        /// Who captured it.
        by: Color,
    },
    /// The roll allowed no move.
    #[non_exhaustive]
    Passed {
        /// Who rolled.
        color: Color,
        /// Why there was no move.
        reason: Obstacle,
    },
    /// A player's last pawn reached the base.
    #[non_exhaustive]
    Finished {
        /// Who finished.
        color: Color,
        /// In which place, from 1.
        place: u8,
    },
    /// The next roll is due.
    #[non_exhaustive]
    Turn {
        /// Who rolls.
        color: Color,
        /// Whether that is the player who has just rolled.
        again: bool,
    },
    /// The game has ended.
    #[non_exhaustive]
    Over {
        /// The finishers, in order.
        places: Vec<Color>,
    },
}

/// The events of a roll's outcome: the move from `from`, or a pass.
pub(super) fn outcome(
    before: &Position,
    die: Die,
    from: Option<u8>,
    after: &Position,
) -> Vec<Event> {
    let color = before.turn();
    let mut events = Vec::new();
    if let Some(from) = from {
        let made = before.describe(die, from);
        let (to, path) = (made.to, made.path().collect());
        events.push(Event::Moved {
            color,
            from,
            to,
            path,
        });
        if let Some((victim, from)) = before.victim(to) {
            events.push(Event::Captured {
                color: victim,
                from,
                by: color,
            });
        }
    } else {
        let reason = before.reason_to_pass(die);
        events.push(Event::Passed { color, reason });
    }
    if !after.is_racing(color) {
        let place = after.places().len() as u8;
        events.push(Event::Finished { color, place });
    }
    events.push(if after.is_over() {
        Event::Over {
            places: after.places().to_vec(),
        }
    } else {
        Event::Turn {
            color: after.turn(),
            again: after.turn() == color,
        }
    });
    events
}
