use crate::problem::in_order;
use crate::{BoardSize, Line, Problem, ProblemError, Square};

/// Any arrangement of queens and forbidden squares, sound or not. Its squares must lie on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    /// The side.
    pub size: BoardSize,
    /// In the order in which they were placed.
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
        let queens = in_order(&self.queens);
        let mut pairs = Vec::new();
        for line in Line::ALL {
            let mut last = [None; 2 * BoardSize::MAX.get()];
            pairs.extend(
                queens.iter().filter_map(|&queen| Some((last[line.index(queen, self.size)].replace(queen)?, queen))),
            );
        }
        pairs
    }

    /// The problem of finishing this board.
    pub fn problem(&self) -> Result<Problem, ProblemError> {
        Problem::new(self.size, &self.queens, &self.blocked)
    }
}
