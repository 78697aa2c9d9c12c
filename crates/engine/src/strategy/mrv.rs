//! Minimum remaining values: forward checking that fills the tightest row next. Ties go to the top.

use super::forward::{LookAhead, RowChoice};
use crate::problem::FreeRow;
use crate::{Problem, Walk};

pub const TIGHTEST_ROW: RowChoice = RowChoice { pick: tightest_row, checks_per_row: 1 };

pub fn walk(problem: &Problem) -> Walk {
    Walk::new(problem, LookAhead::new(problem, TIGHTEST_ROW))
}

fn tightest_row(rows: &[FreeRow]) -> FreeRow {
    rows.iter().copied().min_by_key(|free| free.allowed.count_ones()).unwrap_or(rows[0])
}
