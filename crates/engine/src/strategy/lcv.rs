//! Least constraining value: the tightest row is filled next, as in MRV, but its squares are tried in
//! order of how many they leave to the other rows. Ties go to the left.
//!
//! So its tree is that of MRV with the children shuffled. A choice is a place in that order, not a column.

use std::cmp::Reverse;
use std::ops::Range;

use super::forward::LookAhead;
use super::mrv;
use crate::search::{Branch, Branching};
use crate::{Problem, Square, Walk, bits};

pub fn walk(problem: &Problem) -> Walk {
    let lcv = Lcv {
        look_ahead: LookAhead::new(problem, mrv::TIGHTEST_ROW),
        columns_by_depth: vec![Vec::new(); problem.size().get()],
        unshuffled: mrv::walk(problem),
        all_columns: bits::below(problem.size().get() as u8),
    };
    Walk::new(problem, lcv)
}

struct Lcv {
    look_ahead: LookAhead,
    /// For each depth, the open columns in the order in which they are tried, and then the others.
    columns_by_depth: Vec<Vec<u8>>,
    /// A walk of MRV's tree. It counts the subtrees, whose sizes do not depend on the order of their children.
    unshuffled: Walk,
    all_columns: u128,
}

impl Branching for Lcv {
    fn branch(&mut self, queens: &[Square]) -> Branch {
        let depth = queens.len();
        let Branch { row, open } = self.look_ahead.branch(queens);
        let squares_left = |col: u8| -> u32 {
            self.look_ahead.rows_after(depth, Square { row, col }).map(|free| free.allowed.count_ones()).sum()
        };
        let mut ranked: Vec<_> = bits::each(open).map(|col| (Reverse(squares_left(col)), col)).collect();
        ranked.sort_unstable();
        let columns = &mut self.columns_by_depth[depth];
        columns.clear();
        columns.extend(ranked.into_iter().map(|(_, col)| col).chain(bits::each(self.all_columns & !open)));
        Branch { row, open: bits::below(open.count_ones() as u8) }
    }

    fn goes_from_the_left(&self) -> bool {
        false
    }

    fn column(&self, depth: usize, choice: u8) -> u8 {
        self.columns_by_depth[depth][usize::from(choice)]
    }

    fn tests_every_square(&self) -> bool {
        false
    }

    /// LCV makes the checks of MRV. To order a row's squares before its first queen, it also makes one check for each
    /// square and each other row.
    fn checks(&self, queens: &[Square], tried: Range<u8>, placed: Option<Square>) -> u64 {
        let depth = queens.len();
        let candidates = if tried.start == 0 { self.look_ahead.choose(depth).open.count_ones() } else { 0 };
        let other_rows = self.look_ahead.rows(depth).len() as u64 - 1;
        u64::from(candidates) * other_rows + self.look_ahead.checks(queens, tried, placed)
    }

    fn count_below(&mut self, queens: &[Square], levels: &mut [u64]) -> Option<u64> {
        let path: Vec<u8> = queens.iter().map(|queen| queen.col).collect();
        self.unshuffled.visit(&path);
        Some(self.unshuffled.count_by_walking(levels))
    }

    fn nanos_per_node(&self) -> f64 {
        self.look_ahead.nanos_per_node()
    }

    fn is_slow_to_walk(&self) -> bool {
        true
    }
}
