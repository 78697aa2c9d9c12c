//! Forward checking, and then arc consistency (AC-3) among the empty rows.
//!
//! The *arc* from one row to another is consistent if each square of the first leaves the second a square.
//! *Revising* it strikes out those that do not, and then every arc into the first row must be looked at again.

use std::collections::VecDeque;
use std::ops::Range;

use super::forward::{self, LookAhead};
use crate::problem::FreeRow;
use crate::search::{Branch, Branching};
use crate::{Problem, Square, Walk, bits};

/// A queen attacks at most three squares of another row. A row with more squares keeps one wherever she stands, so
/// the arcs into that row need no revision.
const MOST_ATTACKED: u32 = 3;

pub fn walk(problem: &Problem) -> Walk {
    Walk::new(problem, Ac3(LookAhead::new(problem, forward::TOP_ROW)))
}

/// An arc whose revision struck out squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Revision {
    /// The row that lost squares, with only the squares that it lost.
    pub lost: FreeRow,
    /// The row that caused the loss, with the squares that it had left. Each lost square attacks all of them.
    pub because: FreeRow,
}

/// Revises arcs until all are consistent or a row has no square, and returns how many arcs it looked at. The queue
/// holds rows, and each row stands for all the arcs into it, from the top.
pub fn make_consistent(rows: &mut [FreeRow], on_revision: &mut dyn FnMut(Revision)) -> u64 {
    if rows.iter().any(|free| free.allowed == 0) {
        return 0;
    }
    let mut arcs = 0;
    let mut queue: VecDeque<usize> = (0..rows.len()).collect();
    while let Some(target) = queue.pop_front() {
        let because = rows[target];
        if because.allowed.count_ones() > MOST_ATTACKED {
            arcs += rows.len() as u64 - 1;
            continue;
        }
        for source in (0..rows.len()).filter(|&source| source != target) {
            arcs += 1;
            let FreeRow { row, allowed } = rows[source];
            let lost = allowed & attacking_all(because, row);
            if lost == 0 {
                continue;
            }
            rows[source].allowed &= !lost;
            on_revision(Revision { lost: FreeRow { row, allowed: lost }, because });
            if lost == allowed {
                return arcs;
            }
            if !queue.contains(&source) {
                queue.push_back(source);
            }
        }
    }
    arcs
}

/// The squares of `row` that attack every square that `other` has left.
fn attacking_all(other: FreeRow, row: u8) -> u128 {
    bits::each(other.allowed).fold(u128::MAX, |all, col| all & bits::attacked(Square { row: other.row, col }, row))
}

struct Ac3(LookAhead);

impl Branching for Ac3 {
    fn branch(&mut self, queens: &[Square]) -> Branch {
        let rows = self.0.narrow(queens);
        if !queens.is_empty() {
            make_consistent(rows, &mut |_| {});
        }
        self.0.choose(queens.len())
    }

    fn tests_every_square(&self) -> bool {
        false
    }

    /// AC-3 makes the checks of forward checking, and one more for each arc that it looks at.
    fn checks(&self, queens: &[Square], tried: Range<u8>, placed: Option<Square>) -> u64 {
        let mut rows = placed.map_or(Vec::new(), |queen| self.0.rows_after(queens.len(), queen).collect());
        self.0.checks(queens, tried, placed) + make_consistent(&mut rows, &mut |_| {})
    }

    fn nanos_per_node(&self) -> f64 {
        400.0
    }

    fn is_slow_to_walk(&self) -> bool {
        true
    }
}
