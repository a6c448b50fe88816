use super::{Detail, ErrorCode};

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Parts>);

/// Boxed, to keep every `Result` small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    code: ErrorCode,
    message: String,
    line: Option<usize>,
    detail: Option<Detail>,
}

impl Error {
    #[cold]
    pub(crate) fn new(code: ErrorCode, message: impl FnOnce() -> String) -> Self {
        Self(Box::new(Parts {
            code,
            message: message(),
            line: None,
            detail: None,
        }))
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
