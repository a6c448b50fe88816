use serde::Serialize;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Refusal>);

/// Boxed, because a small `Result` makes the page's module smaller.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    code: ErrorCode,
    message: String,
    line: Option<usize>,
    detail: Option<Detail>,
}

/// A cause of `DamagedSave` that the player can mend, and that the page must therefore name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Detail {
    Encoding,
    BrokenName,
}

/// The stable kind of an [`Error`]. JavaScript sees it in `snake_case`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// A value of the wrong type, or an unknown option.
    InvalidArgument,
    /// An unknown preset or house rule, a bad value, or a refused combination.
    InvalidRules,
    /// Not two to four different colours (four for teams), or a first player who does not play.
    InvalidPlayers,
    /// Position text that cannot be read, or that the rules cannot hold.
    InvalidPosition,
    /// A name that is too long, or a seat for a colour that does not play.
    InvalidSeat,
    /// A die that is not 1 to 6.
    InvalidDie,
    /// An unknown computer level, or one that cannot do what was asked.
    InvalidLevel,
    /// Missing, damaged or foreign weights, or weights that are older than the rules.
    InvalidWeights,
    /// The game has ended.
    GameOver,
    /// A roll is waiting for its move.
    MovePending,
    /// No roll is waiting for a move.
    NoRoll,
    /// The rules do not allow this move.
    IllegalMove,
    /// The text is not a saved game.
    NotASave,
    /// The save or link comes from a later release.
    NewerVersion,
    /// The end of the save or link is missing.
    CutShort,
    /// The save or link is above 1 MB or 50,000 rolls.
    TooLarge,
    /// A part of the save or link cannot be read.
    DamagedSave,
    /// The system gave no random numbers.
    NoRandomness,
}

impl Error {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self(Box::new(Refusal {
            code,
            message: message.into(),
            line: None,
            detail: None,
        }))
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn formatted(code: ErrorCode, message: std::fmt::Arguments) -> Self {
        Self::new(code, std::fmt::format(message))
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.message = format!("line {line}: {}", self.0.message);
        self.0.line = Some(line);
        self
    }

    pub(crate) fn with(mut self, detail: Detail) -> Self {
        self.0.detail = Some(detail);
        self
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn detail(&self) -> Option<Detail> {
        self.0.detail
    }

    /// The kind of error.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// The line of a save that was refused, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns early with an [`Error`] of the given code and formatted message.
macro_rules! refuse {
    ($code:ident, $($message:tt)+) => {
        return Err($crate::Error::formatted($crate::ErrorCode::$code, format_args!($($message)+)))
    };
}
pub(crate) use refuse;

/// Quotes input for a message: cut short, and without what could steer a terminal.
pub(crate) fn quoted(input: &str) -> String {
    let mut rest = input.chars().map(|c| if c.is_control() { '?' } else { c });
    let shown: String = rest.by_ref().take(40).collect();
    let more = if rest.next().is_some() { "…" } else { "" };
    format!("\"{shown}{more}\"")
}
