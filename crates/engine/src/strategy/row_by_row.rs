//! The tree that three strategies share: rows from the top, safe columns from the left. They differ
//! only in what a test costs.

use std::ops::Range;

use crate::kernel::{self, Attacks, Kernel};
use crate::problem::FreeRow;
use crate::search::{Branch, Branching};
use crate::{BoardSize, Problem, Square, Walk};

/// The squares of one row that are tested between one step and the next.
pub struct Stretch<'a> {
    pub size: BoardSize,
    pub queens: &'a [Square],
    pub row: FreeRow,
    pub attacks: Attacks,
    pub tried: Range<u8>,
}

/// Holds the three arrays as they bear on one row, which makes finding the next safe square a
/// matter of bit operations.
pub struct RowByRow {
    rows: Vec<FreeRow>,
    /// What the queens above attack, for each row down to the current one.
    attacks: Vec<Attacks>,
    kernel: Option<Kernel>,
    size: BoardSize,
    checks: fn(&Stretch) -> u64,
}

impl RowByRow {
    pub fn walk(problem: &Problem, checks: fn(&Stretch) -> u64) -> Walk {
        let rows = problem.free_rows();
        Walk::new(
            problem,
            Self { attacks: vec![Attacks::default(); rows.len()], rows, kernel: None, size: problem.size(), checks },
        )
    }
}

impl Branching for RowByRow {
    fn branch(&mut self, queens: &[Square]) -> Branch {
        let depth = queens.len();
        let FreeRow { row, allowed } = self.rows[depth];
        if let Some(queen) = queens.last() {
            self.attacks[depth] = self.attacks[depth - 1].with_queen(queen.col, row - queen.row);
        }
        Branch { row, open: allowed & !self.attacks[depth].all() }
    }

    fn tests_every_square(&self) -> bool {
        true
    }

    fn checks(&self, queens: &[Square], tried: Range<u8>, _: Option<Square>) -> u64 {
        (self.checks)(&Stretch {
            size: self.size,
            queens,
            row: self.rows[queens.len()],
            attacks: self.attacks[queens.len()],
            tried,
        })
    }

    fn count_below(&mut self, queens: &[Square], levels: &mut [u64]) -> bool {
        if self.kernel.is_none() {
            self.kernel = Kernel::new(self.size.get());
        }
        let depth = queens.len();
        self.kernel.as_mut().map(|kernel| kernel.count(&self.rows[depth..], self.attacks[depth], levels)).is_some()
    }

    fn nanos_per_node(&self) -> f64 {
        kernel::nanos_per_node(self.size.get())
    }
}
