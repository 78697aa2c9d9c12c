//! Why a text or a board in it cannot be read.

use std::error::Error;
use std::fmt;

use super::Form;
use crate::BoardSize;

/// The longest text that [`read`](super::read()) accepts.
pub const MAX_BYTES: usize = 16 << 20;

/// Why a text was not read.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Refusal {
    /// The text is blank.
    Empty,
    /// The text is longer than [`MAX_BYTES`].
    TooLong,
    /// Nothing in the text looks like a board.
    NoBoard,
    /// The text fits each of these forms equally well. Choose one, and read the text again.
    Ambiguous(Vec<Form>),
    /// Every board in the text is malformed. This is the fault in the first one.
    Malformed(Malformed),
    /// The text is a program's source code, and not its output.
    SourceCode,
}

/// A board that cannot be read.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Malformed {
    /// The line of the text, from 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What makes a board malformed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Cause {
    /// A row has the first number of squares, and should have the second.
    RowLength(usize, usize),
    /// The board has the first number of rows, and should have the second.
    RowCount(usize, usize),
    /// This symbol is neither a queen nor an empty or forbidden square.
    Symbol(String),
    /// This square or number is not on a board of this size.
    OffBoard(String, BoardSize),
    /// The board would have this size, which is above [`BoardSize::MAX`].
    TooLarge(usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the text is blank"),
            Self::TooLong => write!(f, "the text is longer than {MAX_BYTES} bytes"),
            Self::NoBoard => write!(f, "nothing in the text looks like a board"),
            Self::Ambiguous(forms) => write!(f, "the text can be read in {} ways", forms.len()),
            Self::Malformed(malformed) => malformed.fmt(f),
            Self::SourceCode => write!(f, "the text is a program, not a board"),
        }
    }
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RowLength(found, wanted) => write!(f, "the row's length is {found}, and should be {wanted}"),
            Self::RowCount(found, wanted) => write!(f, "the number of rows is {found}, and should be {wanted}"),
            Self::Symbol(symbol) => write!(f, "{symbol:?} is neither a queen nor an empty or forbidden square"),
            Self::OffBoard(square, size) => write!(f, "{square} is not on a board of size {size}"),
            Self::TooLarge(n) => write!(f, "board size {n} is above {}", BoardSize::MAX),
        }
    }
}

impl Error for Refusal {}
impl Error for Malformed {}
impl Error for Cause {}

/// Checks the size of a board that starts on this line of a text.
pub fn sized(n: usize, line: usize) -> Result<BoardSize, Malformed> {
    BoardSize::new(n).map_err(|_| Malformed { line, cause: Cause::TooLarge(n) })
}
