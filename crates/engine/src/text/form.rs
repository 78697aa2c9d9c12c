//! The forms in which a text can give boards.

/// One way to understand a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Form {
    /// A list with no boards in it.
    Nothing,
    /// A symbol for each square.
    Rows {
        /// Whether `x` is a forbidden square, and not an empty one.
        crosses_forbid: bool,
    },
    /// 1 for a queen, and 0 for none.
    Matrix,
    /// The notation of chess programs.
    Fen,
    /// The chess name of each queen's square, such as `b4`.
    Squares(Scope),
    /// A row and a column for each queen, counted from this number.
    Pairs(u8, Scope),
    /// The column of each row's queen, counted from this number.
    Columns(u8, Scope),
    /// The row of each column's queen, counted from this number.
    RowsByColumn(u8, Scope),
    /// A number of solutions, with no board.
    Count,
    /// A symbol for each square, where the marked squares could be either queens or forbidden squares.
    Marks {
        /// Whether the marks are forbidden squares, and not queens.
        forbid: bool,
    },
    /// A sentence for each queen, with her row and column counted from this number.
    Sentences(u8),
    /// A term such as `queen(1, 2)` for each queen, counted from this number.
    Terms(u8),
    /// A solver's variables, such as `Q_1 = 2`, counted from this number.
    Variables(u8),
    /// A SAT solver's model, with a variable for each square.
    SatModel,
    /// The forbidden squares of CSPLib's problem 80.
    Blocks,
}

/// Where a board's size comes from, in a form that does not show the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Scope {
    /// The board is as large as the list is long.
    Whole,
    /// The list is part of a board of the current size.
    Partial,
}
