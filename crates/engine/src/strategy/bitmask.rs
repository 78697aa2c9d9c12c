//! Tests a whole row at once: three masks give its open squares, and the loop takes the lowest bit.

use super::row_by_row::{RowByRow, Stretch};
use crate::{Problem, Walk};

pub fn walk(problem: &Problem) -> Walk {
    RowByRow::walk(problem, checks)
}

/// Three masks on entering a row, and the mask of open squares for each turn of the loop.
fn checks(stretch: &Stretch) -> u64 {
    if stretch.tried.start == 0 { 3 + 1 } else { 1 }
}
