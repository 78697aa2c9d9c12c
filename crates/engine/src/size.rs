use std::fmt;

/// The side of a board, from 1 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

    pub(crate) fn at_most(n: usize, max: usize) -> Result<Self, SizeError> {
        if (1..=max).contains(&n) { Ok(Self(n as u8)) } else { Err(SizeError { size: n, max }) }
    }

    /// The number of rows, and of columns.
    pub const fn get(self) -> usize {
        self.0 as usize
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
