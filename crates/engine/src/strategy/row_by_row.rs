//! The tree that three strategies share: rows from the top, safe columns from the left. They differ
//! only in what a test costs.

use std::ops::Range;

use crate::kernel::{self, Attacks, Kernel};
use crate::problem::FreeRow;
use crate::search::{Branch, Branching};
use crate::{BoardSize, Problem, Square, Walk};

/// The squares of one row that are tested between one step and the next.
pub struct TestedSquares<'a> {
    pub size: BoardSize,
    /// The queens in the rows above.
    pub queens: &'a [Square],
    /// The row that the squares are in.
    pub free: FreeRow,
    /// What the queens above attack in that row.
    pub attacks: Attacks,
    pub columns: Range<u8>,
}

/// Whichever strategy is shown, the tree is worked out with masks, since that is quickest. The
/// strategy only says what its own tests would have cost.
pub struct RowByRow {
    rows: Vec<FreeRow>,
    /// What the queens above attack, for each row down to the current one.
    attacks: Vec<Attacks>,
    /// The kernel is made when a subtree is first counted, unless the board is too wide for it.
    kernel: Option<Kernel>,
    size: BoardSize,
    checks: fn(&TestedSquares) -> u64,
}

impl RowByRow {
    pub fn walk(problem: &Problem, checks: fn(&TestedSquares) -> u64) -> Walk {
        let rows = problem.free_rows();
        let attacks = vec![Attacks::default(); rows.len()];
        Walk::new(problem, Self { rows, attacks, kernel: None, size: problem.size(), checks })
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
        (self.checks)(&TestedSquares {
            size: self.size,
            queens,
            free: self.rows[queens.len()],
            attacks: self.attacks[queens.len()],
            columns: tried,
        })
    }

    fn count_below(&mut self, queens: &[Square], levels: &mut [u64]) -> Option<u64> {
        if self.kernel.is_none() {
            self.kernel = Kernel::new(self.size.get());
        }
        let depth = queens.len();
        self.kernel.as_mut()?.count(&self.rows[depth..], self.attacks[depth], levels);
        levels.last().copied()
    }

    fn nanos_per_node(&self) -> f64 {
        kernel::nanos_per_node(self.size.get())
    }
}
