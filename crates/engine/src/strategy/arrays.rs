//! The tree of the three-array search: rows from the top, safe columns from the left.

use crate::kernel::{self, Attacks, Kernel};
use crate::problem::FreeRow;
use crate::search::{Branch, Branching};
use crate::{Problem, Square};

/// Holds the three arrays as they bear on one row, which makes finding the next safe square a
/// matter of bit operations.
pub struct RowByRow {
    rows: Vec<FreeRow>,
    /// What the queens above attack, for each row down to the current one.
    attacks: Vec<Attacks>,
    kernel: Option<Kernel>,
    width: usize,
}

impl RowByRow {
    pub fn new(problem: &Problem) -> Self {
        let rows = problem.free_rows();
        Self { attacks: vec![Attacks::default(); rows.len()], rows, kernel: None, width: problem.size().get() }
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

    fn count_below(&mut self, queens: &[Square], levels: &mut [u64]) -> bool {
        if self.kernel.is_none() {
            self.kernel = Kernel::new(self.width);
        }
        let depth = queens.len();
        self.kernel.as_mut().map(|kernel| kernel.count(&self.rows[depth..], [self.attacks[depth]], levels)).is_some()
    }

    fn nanos_per_node(&self) -> f64 {
        kernel::nanos_per_node(self.width)
    }
}
