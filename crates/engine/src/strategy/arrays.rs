//! Tests a square by reading its entry in each of three arrays, up to the first that is taken.

use super::row_by_row::{RowByRow, Stretch};
use crate::{Problem, Walk, bits};

pub fn walk(problem: &Problem) -> Walk {
    RowByRow::walk(problem, checks)
}

fn checks(stretch: &Stretch) -> u64 {
    let tried = bits::below(stretch.tried.end) & !bits::below(stretch.tried.start);
    // A forbidden square takes one read, like one whose column is taken.
    let second_read = tried & stretch.row.allowed & !stretch.attacks.cols;
    [tried, second_read, second_read & !stretch.attacks.rise]
        .map(|squares| u64::from(squares.count_ones()))
        .iter()
        .sum()
}
