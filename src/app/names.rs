use nqueens_engine::{BoardSize, ProblemError, Square};

use crate::settings::Labels;

/// Names squares in the way that the user has chosen.
#[derive(Clone, Copy, PartialEq)]
pub struct Names {
    pub size: BoardSize,
    pub labels: Labels,
}

impl Names {
    /// `row 4, column 1` or `b4`.
    pub fn square(self, square: Square) -> String {
        match self.labels {
            Labels::Indices => t!(square_indices, row = square.row, col = square.col),
            Labels::Chess => square.name(self.size),
        }
    }

    /// `4`, counted from the top or from the bottom.
    pub fn row_label(self, row: u8) -> String {
        match self.labels {
            Labels::Indices => row.to_string(),
            Labels::Chess => Square { row, col: 0 }.rank(self.size).to_string(),
        }
    }

    /// `r4`, or the rank alone.
    pub fn row_tag(self, row: u8) -> String {
        if self.labels == Labels::Indices { t!(row_tag, name = row) } else { self.row_label(row) }
    }

    /// `1` or `b`.
    pub fn col_label(self, col: u8) -> String {
        match self.labels {
            Labels::Indices => col.to_string(),
            Labels::Chess => Square { row: 0, col }.file(),
        }
    }

    /// `row 4` or `rank 4`.
    pub fn row(self, row: u8) -> String {
        match self.labels {
            Labels::Indices => t!(row_named, name = row),
            Labels::Chess => t!(rank_named, name = self.row_label(row)),
        }
    }

    pub fn problem_error(self, error: ProblemError) -> String {
        match error {
            ProblemError::OffBoard(square) => t!(off_board, square = square.to_string(), n = self.size.get()),
            ProblemError::Attack(a, b) => t!(fixed_queens_attack, a = self.square(a), b = self.square(b)),
            ProblemError::QueenOnBlocked(square) => t!(fixed_queen_blocked, square = self.square(square)),
        }
    }
}
