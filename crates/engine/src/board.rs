use std::fmt;
use std::str::FromStr;

use crate::problem::in_order;
use crate::text::{Cause, Malformed};
use crate::{BoardSize, Line, Problem, ProblemError, Square};

/// Any arrangement of queens and forbidden squares, even one in which queens attack each other. All its squares must
/// lie on the board.
///
/// As text a board is one line for each row, with `Q` for a queen, `#` for a forbidden square and `.`
/// for any other. That does not keep the order of the queens. [`text`](crate::text) reads and writes
/// many more forms.
///
/// ```
/// # use nqueens_engine::{Board, Square};
/// let board: Board = ".Q.\n...\n#..".parse()?;
/// assert_eq!(board.queens, [Square::new(0, 1)]);
/// assert_eq!(board.to_string(), ".Q.\n...\n#..");
/// # Ok::<(), nqueens_engine::text::Malformed>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Board {
    /// The number of rows, and of columns.
    pub size: BoardSize,
    /// The queens, in the order in which they were placed.
    pub queens: Vec<Square>,
    /// The forbidden squares.
    pub blocked: Vec<Square>,
}

impl Board {
    /// A board with these queens, and nothing forbidden.
    pub fn new(size: BoardSize, queens: Vec<Square>) -> Self {
        Self { size, queens, blocked: Vec::new() }
    }

    /// The pairs of queens that attack each other with no queen between them.
    ///
    /// ```
    /// # use nqueens_engine::{Board, BoardSize, Square};
    /// let queens = vec![Square::new(0, 6), Square::new(1, 7)];
    /// assert_eq!(Board::new(BoardSize::CHESS, queens.clone()).conflicts(), [(queens[0], queens[1])]);
    /// ```
    pub fn conflicts(&self) -> Vec<(Square, Square)> {
        // A text can hold millions of boards with one queen or none, and clearing the tables would be most of their
        // cost.
        if self.queens.len() < 2 {
            return Vec::new();
        }
        let queens = in_order(&self.queens);
        let mut pairs = Vec::new();
        for line in Line::ALL {
            // The queens come row by row, so the one last seen on a line is the next one's neighbour.
            let mut last_seen = [None; 2 * BoardSize::MAX.get()];
            for &queen in &queens {
                let number = line.index(queen, self.size);
                if let Some(neighbour) = last_seen[number] {
                    pairs.push((neighbour, queen));
                }
                last_seen[number] = Some(queen);
            }
        }
        pairs
    }

    /// How many pairs of queens share a line, whether or not another queen stands between them.
    ///
    /// ```
    /// # use nqueens_engine::Board;
    /// let board: Board = "Q..\n.Q.\n..Q".parse()?;
    /// assert_eq!((board.attacking_pairs(), board.conflicts().len()), (3, 2));
    /// # Ok::<(), nqueens_engine::text::Malformed>(())
    /// ```
    pub fn attacking_pairs(&self) -> u64 {
        let queens = in_order(&self.queens);
        let mut pairs = 0;
        // Two squares share at most one line, so no pair is counted twice.
        for line in Line::ALL {
            let mut queens_on = vec![0; line.count(self.size)];
            for &queen in &queens {
                let number = line.index(queen, self.size);
                pairs += queens_on[number];
                queens_on[number] += 1;
            }
        }
        pairs
    }

    /// The problem of finishing this board.
    pub fn problem(&self) -> Result<Problem, ProblemError> {
        Problem::new(self.size, &self.queens, &self.blocked)
    }

    /// Each row as `Q`, `#` and `.`. A queen hides a forbidden square under her.
    pub(crate) fn rows(&self) -> Vec<String> {
        let n = self.size.get();
        let mut rows = vec![".".repeat(n); n];
        for (squares, symbol) in [(&self.blocked, "#"), (&self.queens, "Q")] {
            for square in squares {
                let col = usize::from(square.col);
                rows[usize::from(square.row)].replace_range(col..=col, symbol);
            }
        }
        rows
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl FromStr for Board {
    type Err = Malformed;

    /// Reads what `Display` writes. Blank lines, and spaces around a row, are passed over.
    fn from_str(text: &str) -> Result<Self, Malformed> {
        let numbered_lines = (1..).zip(text.lines().map(str::trim));
        let rows: Vec<(usize, &str)> = numbered_lines.filter(|(_, symbols)| !symbols.is_empty()).collect();
        let Some(&(first_line, first_row)) = rows.first() else {
            return Err(Malformed { line: 1, cause: Cause::RowCount(0, 1) });
        };
        let n = first_row.chars().count();
        let Ok(size) = BoardSize::new(n) else {
            return Err(Malformed { line: first_line, cause: Cause::TooLarge(n) });
        };
        if rows.len() != n {
            return Err(Malformed { line: first_line, cause: Cause::RowCount(rows.len(), n) });
        }

        let mut board = Self::new(size, Vec::new());
        for (row, &(line, symbols)) in rows.iter().enumerate() {
            let length = symbols.chars().count();
            if length != n {
                return Err(Malformed { line, cause: Cause::RowLength(length, n) });
            }
            for (col, symbol) in symbols.chars().enumerate() {
                match symbol {
                    'Q' => board.queens.push(Square::new(row, col)),
                    '#' => board.blocked.push(Square::new(row, col)),
                    '.' => {}
                    _ => return Err(Malformed { line, cause: Cause::Symbol(symbol.to_string()) }),
                }
            }
        }
        Ok(board)
    }
}
