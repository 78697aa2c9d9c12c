//! Generate and test: give each row an unused column, and look at the diagonals only when the board is full.

use std::ops::Range;

use crate::kernel::{self, Attacks, Kernel};
use crate::problem::FreeRow;
use crate::search::{Branch, Branching};
use crate::{Line, Problem, Square, Walk};

/// A tree with more rows than this has too many nodes to count in 64 bits.
const TALLEST_COUNTED: usize = 19;
/// Each further row multiplies the ratio of the pruned tree's size to the unpruned tree's by about this much.
const PRUNED_SHARE_PER_ROW: f64 = 0.5;

pub fn walk(problem: &Problem) -> Walk {
    let mut rows = problem.unblocked_rows();
    for free in &mut rows {
        for queen in problem.fixed() {
            free.allowed &= !(1 << queen.col);
        }
    }
    let has_formula = problem.blocked().is_empty() && rows.len() <= TALLEST_COUNTED;
    let used = vec![0; rows.len()];
    let safe_rows = problem.free_rows();
    Walk::new(problem, Permutations { problem: problem.clone(), rows, safe_rows, used, has_formula, kernel: None })
}

struct Permutations {
    problem: Problem,
    /// The rows to fill, without their forbidden squares and the columns of the fixed queens.
    rows: Vec<FreeRow>,
    /// The same rows, also without the diagonals of the fixed queens.
    safe_rows: Vec<FreeRow>,
    /// The columns that the queens above hold, for each row down to the current one.
    used: Vec<u128>,
    /// Whether every row can take every unused column, so that the size of a subtree is known.
    has_formula: bool,
    kernel: Option<Kernel>,
}

impl Permutations {
    /// Tests the queens in turn, the fixed ones first, by marking their diagonals in two arrays. Returns how many
    /// reads that takes, and the first queen who finds one of her diagonals already marked.
    fn test(&self, queens: impl Iterator<Item = Square>) -> (u64, Option<Square>) {
        let mut taken = [[false; 200]; 2];
        let mut reads = 0;
        for queen in self.problem.fixed().iter().copied().chain(queens) {
            for (line, taken) in [Line::Rising, Line::Falling].into_iter().zip(&mut taken) {
                reads += 1;
                if std::mem::replace(&mut taken[line.index(queen, self.problem.size())], true) {
                    return (reads, Some(queen));
                }
            }
        }
        (reads, None)
    }

    /// Counts the solutions below `queens` with the pruned search, which finds the same ones far sooner.
    fn solutions_below(&mut self, queens: &[Square]) -> Option<u64> {
        if self.first_attacked(queens).is_some() {
            return Some(0);
        }
        let mut attacks = Attacks::default();
        for (queen, below) in queens.iter().zip(&self.rows[1..]) {
            attacks = attacks.with_queen(queen.col, below.row - queen.row);
        }
        if self.kernel.is_none() {
            self.kernel = Kernel::new(self.problem.size().get());
        }
        let rows = &self.safe_rows[queens.len()..];
        let mut levels = vec![0; rows.len()];
        self.kernel.as_mut()?.count(rows, attacks, &mut levels);
        levels.last().copied()
    }
}

impl Branching for Permutations {
    fn branch(&mut self, queens: &[Square]) -> Branch {
        let depth = queens.len();
        if let Some(queen) = queens.last() {
            self.used[depth] = self.used[depth - 1] | 1 << queen.col;
        }
        Branch { row: self.rows[depth].row, open: self.rows[depth].allowed & !self.used[depth] }
    }

    fn first_attacked(&self, queens: &[Square]) -> Option<Square> {
        self.test(queens.iter().copied()).1
    }

    fn tests_every_square(&self) -> bool {
        false
    }

    /// One check reads the set of unused columns. Placing the last queen also costs the test of the whole board.
    fn checks(&self, queens: &[Square], _: Range<u8>, placed: Option<Square>) -> u64 {
        match placed {
            Some(last) if queens.len() + 1 == self.rows.len() => 1 + self.test(queens.iter().copied().chain([last])).0,
            _ => 1,
        }
    }

    fn count_below(&mut self, queens: &[Square], levels: &mut [u64]) -> Option<u64> {
        if !self.has_formula {
            return None;
        }
        let solutions = self.solutions_below(queens)?;
        let mut nodes = 1;
        for (level, unused_columns) in levels.iter_mut().zip((1..=(self.rows.len() - queens.len()) as u64).rev()) {
            nodes *= unused_columns;
            *level += nodes;
        }
        Some(solutions)
    }

    fn nanos_per_node(&self) -> f64 {
        let n = self.problem.size().get();
        if self.has_formula && n <= 32 {
            kernel::nanos_per_node(n) * PRUNED_SHARE_PER_ROW.powi(self.rows.len() as i32)
        } else {
            40.0
        }
    }
}
