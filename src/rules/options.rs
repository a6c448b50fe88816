use serde::Serialize;

use super::{Board, Color, ColorSet};
use crate::error::{Error, ErrorCode, Result, refuse};

/// The rolls that may bring a pawn onto the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum EnterOn {
    /// Only a six.
    Six,
    /// A one or a six.
    OneOrSix,
    /// Every roll.
    Any,
}

impl EnterOn {
    pub(crate) const ALL: [Self; 3] = [Self::Six, Self::OneOrSix, Self::Any];

    /// A bit for each number of pips.
    pub(super) fn faces(self) -> u8 {
        match self {
            Self::Six => 0b100_0000,
            Self::OneOrSix => 0b100_0010,
            Self::Any => 0b111_1110,
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["six", "oneOrSix", "any"][self as usize]
    }
}

/// The house rules. As text they are a preset's name, or the options that differ from standard,
/// such as `pawns:2,captures:false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rules {
    /// Pawns for each player, 1 to 4.
    pub pawns: u8,
    /// One pawn of each player begins on the start.
    pub head_start: bool,
    /// The rolls that may bring a pawn onto the start.
    pub enter_on: EnterOn,
    /// A six earns another roll.
    pub roll_again_on_six: bool,
    /// A player with nothing to move but the yard gets three rolls.
    pub three_tries: bool,
    /// While a pawn waits, entering or clearing the start comes first.
    pub must_enter: bool,
    /// Landing on a rival captures it. When false, such a move is illegal.
    pub captures: bool,
    /// If any move captures, only those are legal.
    pub must_capture: bool,
    /// A pawn on its own start cannot be landed on.
    pub safe_start: bool,
    /// A move may pass over a pawn in the base.
    pub jump_in_base: bool,
    /// The others play on after the first player finishes.
    pub play_on: bool,
    // The rest are optional in TypeScript, where a literal may list only those above.
    /// The board. The small one takes at most two pawns each.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub board: Board,
    /// When false, a pawn on the track stops on the furthest free base square that it reaches.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub exact_finish: bool,
    /// Two pawns of one colour may share a track square, which no pawn can land on or pass.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub barriers: bool,
    /// A capture earns another roll.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub roll_again_on_capture: bool,
    /// The third six in a row allows no move and ends the turn.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub three_sixes: bool,
    /// Red and blue play against green and yellow.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub teams: bool,
    /// These colours may also enter on a one, and need no exact roll to reach the base.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "Color[]"))]
    pub helped: ColorSet,
    /// The pawns of these colours cannot be landed on.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "Color[]"))]
    pub shielded: ColorSet,
}

impl Rules {
    /// The traditional rules.
    pub const STANDARD: Self = Self {
        pawns: 4,
        head_start: false,
        enter_on: EnterOn::Six,
        roll_again_on_six: false,
        three_tries: false,
        must_enter: false,
        captures: true,
        must_capture: false,
        safe_start: false,
        jump_in_base: true,
        play_on: false,
        board: Board::Classic,
        exact_finish: true,
        barriers: false,
        roll_again_on_capture: false,
        three_sixes: false,
        teams: false,
        helped: ColorSet::EMPTY,
        shielded: ColorSet::EMPTY,
    };

    /// As many Polish homes play.
    pub const POPULAR: Self = Self {
        roll_again_on_six: true,
        three_tries: true,
        ..Self::STANDARD
    };

    /// As the game is played in Germany.
    pub const GERMAN: Self = Self {
        head_start: true,
        roll_again_on_six: true,
        must_enter: true,
        play_on: true,
        ..Self::STANDARD
    };

    /// A short game with no captures, for small children.
    pub const PRESCHOOL: Self = Self {
        pawns: 2,
        enter_on: EnterOn::Any,
        captures: false,
        ..Self::STANDARD
    };

    /// The shortest game, on the small board, for the smallest children.
    pub const TODDLER: Self = Self {
        board: Board::Small,
        exact_finish: false,
        ..Self::PRESCHOOL
    };

    pub(crate) const PRESETS: [(&str, Self); 5] = [
        ("standard", Self::STANDARD),
        ("popular", Self::POPULAR),
        ("german", Self::GERMAN),
        ("preschool", Self::PRESCHOOL),
        ("toddler", Self::TODDLER),
    ];

    /// Fails if no game can be played by these rules.
    pub fn check(&self) -> Result<()> {
        if !(1..=4).contains(&self.pawns) {
            refuse!(InvalidRules, "pawns must be 1 to 4, not {}", self.pawns);
        }
        let clash = if self.must_enter && self.enter_on == EnterOn::Any {
            "mustEnter cannot go with enterOn \"any\": pawns would crowd the start squares"
        } else if self.pawns > self.board.base_length() {
            "the small board takes at most two pawns each: add pawns:2"
        } else if self.three_sixes && !self.roll_again_on_six {
            "threeSixes needs rollAgainOnSix: without it a turn has only one six"
        } else if self.teams && self.play_on {
            "teams cannot go with playOn: the game ends when one team is home"
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorCode::InvalidRules, clash))
    }

    /// Whether every option is one that version 1.0 has, and so its saves and weights too.
    pub(crate) fn fit_first_release(&self) -> bool {
        let Self {
            board,
            exact_finish,
            barriers,
            roll_again_on_capture,
            three_sixes,
            teams,
            helped,
            shielded,
            ..
        } = *self;
        board == Board::Classic
            && exact_finish
            && !(barriers || roll_again_on_capture || three_sixes || teams)
            && helped.is_empty()
            && shielded.is_empty()
    }

    /// Those who win or lose with `color`: itself, and under `teams` the player opposite.
    #[inline]
    pub(crate) fn side(&self, color: Color) -> ColorSet {
        ColorSet::only(color).with(color.after(2 * usize::from(self.teams)))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
