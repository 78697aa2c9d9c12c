//! Tests a square by looking for a queen on the board above it.

use super::row_by_row::{RowByRow, Stretch};
use crate::{BoardSize, Line, Problem, Square, Walk};

pub fn walk(problem: &Problem) -> Walk {
    RowByRow::walk(problem, checks)
}

fn checks(stretch: &Stretch) -> u64 {
    let reads = |col: u8| match stretch.row.allowed >> col & 1 {
        0 => 1,
        _ => Square { row: stretch.row.row, col }
            .scan(stretch.size, stretch.queens)
            .iter()
            .map(|&(_, squares)| u64::from(squares))
            .sum(),
    };
    stretch.tried.clone().map(reads).sum()
}

impl Square {
    /// How many squares [`Strategy::Scan`](crate::Strategy::Scan) reads to test this one: up its
    /// column, then to the upper left, then to the upper right. It stops at the first of `queens`.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Line, Square};
    /// let reads = Square::new(3, 2).scan(BoardSize::CHESS, &[Square::new(2, 1)]);
    /// assert_eq!(reads, [(Line::Column, 3), (Line::Falling, 1), (Line::Rising, 0)]);
    /// ```
    pub fn scan(self, size: BoardSize, queens: &[Square]) -> [(Line, u8); 3] {
        let mut stopped = false;
        let to_the_right = size.get() as u8 - 1 - self.col;
        [(Line::Column, 0, self.row), (Line::Falling, -1, self.col), (Line::Rising, 1, to_the_right)].map(
            |(line, slope, room)| {
                let distance = |queen: &Square| {
                    let up = i16::from(self.row) - i16::from(queen.row);
                    (up > 0 && i16::from(self.col) + slope * up == i16::from(queen.col)).then_some(up as u8)
                };
                if stopped {
                    return (line, 0);
                }
                let hit = queens.iter().filter_map(distance).min();
                stopped = hit.is_some();
                (line, hit.unwrap_or(room.min(self.row)))
            },
        )
    }
}
