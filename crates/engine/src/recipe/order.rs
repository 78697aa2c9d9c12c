use crate::{Problem, Square};

/// Which lines a search fills with one queen each.
///
/// The engine only ever fills rows. A search by columns is the same search on the transposed board, so
/// its problem is [turned](Self::turn) on the way in, and its squares on the way out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Order {
    /// Rows from the top, each tried from the left.
    #[default]
    Rows,
    /// Columns from the left, each tried from the top.
    Columns,
}

impl Order {
    /// Converts a square of the user's board to the search's square, or back. The two conversions are the same.
    pub fn turn(self, square: Square) -> Square {
        match self {
            Self::Rows => square,
            Self::Columns => Square { row: square.col, col: square.row },
        }
    }

    /// [Turns](Self::turn) each of several squares.
    pub fn turn_all(self, squares: &[Square]) -> Vec<Square> {
        squares.iter().map(|&square| self.turn(square)).collect()
    }

    /// [Turns](Self::turn) the fixed queens and the forbidden squares of a problem.
    pub fn turn_problem(self, problem: &Problem) -> Problem {
        Problem::new(problem.size(), &self.turn_all(problem.fixed()), &self.turn_all(problem.blocked()))
            .expect("transposing a board makes no new attack")
    }
}
