//! Tests a square by reading its entry in each of three arrays, up to the first that is taken.

use super::row_by_row::{RowByRow, TestedSquares};
use crate::{Problem, Walk, bits};

pub fn walk(problem: &Problem) -> Walk {
    RowByRow::walk(problem, checks)
}

fn checks(tested: &TestedSquares) -> u64 {
    // Each mask holds the squares whose test reads that array. A forbidden square stops at the first, like a taken
    // column.
    let read_cols = bits::below(tested.columns.end) & !bits::below(tested.columns.start);
    let read_rise = read_cols & tested.free.allowed & !tested.attacks.cols;
    let read_fall = read_rise & !tested.attacks.rise;
    u64::from(read_cols.count_ones() + read_rise.count_ones() + read_fall.count_ones())
}
