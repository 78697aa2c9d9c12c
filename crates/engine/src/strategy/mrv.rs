//! Minimum remaining values: forward checking that fills the tightest row next. Ties go to the top.

use super::forward::{Choice, LookAhead};
use crate::problem::FreeRow;
use crate::{Problem, Walk};

pub fn walk(problem: &Problem) -> Walk {
    let pick = |rows: &[FreeRow]| rows.iter().copied().min_by_key(|free| free.allowed.count_ones()).unwrap_or(rows[0]);
    LookAhead::walk(problem, Choice { pick, checks_per_row: 1 })
}
