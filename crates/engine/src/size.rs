use std::fmt;
use std::str::FromStr;

/// The side of a board, from 1 to 100.
///
/// ```
/// # use nqueens_engine::BoardSize;
/// assert_eq!("8".parse(), Ok(BoardSize::CHESS));
/// assert_eq!(BoardSize::CHESS.to_string(), "8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct BoardSize(u8);

impl BoardSize {
    /// The smallest board.
    pub const MIN: Self = Self(1);
    /// The chessboard.
    pub const CHESS: Self = Self(8);
    /// The largest board whose squares fit the history code `r * 100 + c`.
    pub const MAX: Self = Self(100);

    /// Checks a size.
    ///
    /// ```
    /// # use nqueens_engine::BoardSize;
    /// assert_eq!(BoardSize::new(8), Ok(BoardSize::CHESS));
    /// assert!(BoardSize::new(101).is_err());
    /// ```
    pub fn new(n: usize) -> Result<Self, SizeError> {
        Self::at_most(n, Self::MAX.get())
    }

    /// Checks a size for a function that has a lower limit of its own.
    pub(crate) fn at_most(n: usize, max: usize) -> Result<Self, SizeError> {
        if (1..=max).contains(&n) { Ok(Self(n as u8)) } else { Err(SizeError { size: n, max }) }
    }

    /// The number of rows, and of columns.
    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for BoardSize {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        match text.parse() {
            Ok(n) => Self::new(n).map_err(ParseSizeError::OutOfRange),
            Err(_) => Err(ParseSizeError::Unreadable(text.to_string())),
        }
    }
}

/// A size outside the range that a function accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError {
    /// The size that was asked for.
    pub size: usize,
    /// The largest size accepted.
    pub max: usize,
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board size {} is not in 1..={}", self.size, self.max)
    }
}

impl std::error::Error for SizeError {}

/// Why a text is not a [`BoardSize`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseSizeError {
    /// This text is not a number that a `usize` can hold.
    Unreadable(String),
    /// The text is a number, but no board has that size.
    OutOfRange(SizeError),
}

impl fmt::Display for ParseSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(text) => write!(f, "{text:?} is not a whole number from 1 to {}", BoardSize::MAX),
            Self::OutOfRange(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ParseSizeError {}
