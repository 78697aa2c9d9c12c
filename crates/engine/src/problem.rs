use std::fmt;

use crate::{BoardSize, Square, bits};

/// A board to solve: its size, the queens that stand from the start, and the forbidden squares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Problem {
    size: BoardSize,
    fixed: Vec<Square>,
    blocked: Vec<Square>,
}

impl Problem {
    /// The empty board.
    pub fn open(size: BoardSize) -> Self {
        Self { size, fixed: Vec::new(), blocked: Vec::new() }
    }

    /// A board with fixed queens and forbidden squares. Order and repeats do not matter.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Problem, Square};
    /// let (b4, d5) = (Square::new(4, 1), Square::new(3, 3));
    /// assert!(Problem::new(BoardSize::CHESS, &[b4, d5], &[]).is_ok());
    /// assert!(Problem::new(BoardSize::CHESS, &[b4], &[b4]).is_err());
    /// ```
    pub fn new(size: BoardSize, fixed: &[Square], blocked: &[Square]) -> Result<Self, ProblemError> {
        if let Some(&square) = fixed.iter().chain(blocked).find(|square| !square.is_on(size)) {
            return Err(ProblemError::OffBoard(square));
        }
        let (fixed, blocked) = (in_order(fixed), in_order(blocked));
        for (i, &queen) in fixed.iter().enumerate() {
            if let Some(&other) = fixed[..i].iter().find(|other| other.line_to(queen).is_some()) {
                return Err(ProblemError::Attack(other, queen));
            }
            if blocked.binary_search(&queen).is_ok() {
                return Err(ProblemError::QueenOnBlocked(queen));
            }
        }
        Ok(Self { size, fixed, blocked })
    }

    /// The size of the board.
    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The fixed queens, from the top row down.
    pub fn fixed(&self) -> &[Square] {
        &self.fixed
    }

    /// The forbidden squares, row by row.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether nothing is fixed or forbidden.
    pub fn is_open(&self) -> bool {
        self.fixed.is_empty() && self.blocked.is_empty()
    }

    /// The rows that still need a queen, from the top.
    pub(crate) fn free_rows(&self) -> Vec<FreeRow> {
        let n = self.size.get() as u8;
        let mut allowed = vec![bits::below(n); n.into()];
        for square in &self.blocked {
            allowed[usize::from(square.row)] &= !(1 << square.col);
        }
        let unattacked = |row| self.fixed.iter().fold(u128::MAX, |open, &queen| open & !bits::attacked(queen, row));
        (0..n)
            .filter(|&row| self.fixed.iter().all(|queen| queen.row != row))
            .map(|row| FreeRow { row, allowed: allowed[usize::from(row)] & unattacked(row) })
            .collect()
    }
}

/// Sorted, without repeats. Squares mostly come in order, and the library's sort would add to the download.
pub(crate) fn in_order(squares: &[Square]) -> Vec<Square> {
    let mut sorted = Vec::with_capacity(squares.len());
    for &square in squares {
        if let Err(place) = sorted.binary_search(&square) {
            sorted.insert(place, square);
        }
    }
    sorted
}

/// A row with no fixed queen.
#[derive(Clone, Copy)]
pub(crate) struct FreeRow {
    pub row: u8,
    /// The columns that are neither forbidden nor attacked by a fixed queen.
    pub allowed: u128,
}

/// Why some squares do not make a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemError {
    /// The board has no such square.
    OffBoard(Square),
    /// Two fixed queens attack each other.
    Attack(Square, Square),
    /// A fixed queen stands on a forbidden square.
    QueenOnBlocked(Square),
}

impl fmt::Display for ProblemError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(square) => write!(f, "{square} is off the board"),
            Self::Attack(a, b) => write!(f, "the queens on {a} and {b} attack each other"),
            Self::QueenOnBlocked(square) => write!(f, "the queen on {square} is on a forbidden square"),
        }
    }
}

impl std::error::Error for ProblemError {}
