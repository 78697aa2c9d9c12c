//! Forward checking: every empty row keeps the set of squares that are still open to it.

use std::ops::Range;

use crate::problem::FreeRow;
use crate::search::{Branch, Branching};
use crate::{Problem, Square, Walk, bits};

pub const TOP_ROW: RowChoice = RowChoice { pick: |rows| rows[0], checks_per_row: 0 };

pub fn walk(problem: &Problem) -> Walk {
    Walk::new(problem, LookAhead::new(problem, TOP_ROW))
}

/// How the next row is chosen, among rows that all have a square.
pub struct RowChoice {
    pub pick: fn(&[FreeRow]) -> FreeRow,
    /// What `pick` costs for each row that it chooses from.
    pub checks_per_row: u64,
}

/// The tree of forward checking, for any way to choose the next row.
pub struct LookAhead {
    choice: RowChoice,
    /// For each depth, the rows that are still empty, from the top, with the squares left to them.
    rows_by_depth: Vec<Vec<FreeRow>>,
    spared: bits::Spared,
}

impl LookAhead {
    pub fn new(problem: &Problem, choice: RowChoice) -> Self {
        let rows = problem.free_rows();
        let rows_by_depth = vec![rows.clone(); rows.len()];
        Self { choice, rows_by_depth, spared: bits::Spared::new(problem.size()) }
    }

    pub fn rows(&self, depth: usize) -> &[FreeRow] {
        &self.rows_by_depth[depth]
    }

    /// The rows at this depth as they would be after `queen` is placed.
    pub fn rows_after(&self, depth: usize, queen: Square) -> impl Iterator<Item = FreeRow> {
        narrowed(self.rows(depth), queen, &self.spared)
    }

    /// Works out the rows below `queens` from those of the depth above.
    pub fn narrow(&mut self, queens: &[Square]) -> &mut [FreeRow] {
        let depth = queens.len();
        if let Some(&queen) = queens.last()
            && let [.., before, now] = &mut self.rows_by_depth[..=depth]
        {
            now.clear();
            now.extend(narrowed(before, queen, &self.spared));
        }
        &mut self.rows_by_depth[depth]
    }

    /// Chooses the row to fill at this depth. A row with no square left is chosen first, which makes the node a dead
    /// end at once.
    pub fn choose(&self, depth: usize) -> Branch {
        let rows = self.rows(depth);
        let next = match rows.iter().find(|free| free.allowed == 0) {
            Some(&emptied) => emptied,
            None => (self.choice.pick)(rows),
        };
        Branch { row: next.row, open: next.allowed }
    }
}

/// The other rows, without the squares that `queen` attacks.
fn narrowed<'a>(rows: &'a [FreeRow], queen: Square, spared: &'a bits::Spared) -> impl Iterator<Item = FreeRow> + 'a {
    let spared = spared.by(queen.col);
    let narrow = move |free: &FreeRow| FreeRow {
        row: free.row,
        allowed: free.allowed & spared[usize::from(free.row.abs_diff(queen.row))],
    };
    rows.iter().filter(move |free| free.row != queen.row).map(narrow)
}

impl Branching for LookAhead {
    fn branch(&mut self, queens: &[Square]) -> Branch {
        self.narrow(queens);
        self.choose(queens.len())
    }

    fn tests_every_square(&self) -> bool {
        false
    }

    /// One check reads the row's own set of squares. Placing a queen then narrows the set of each other
    /// row, and stops at one that it empties. If it empties none, the next row has to be chosen.
    fn checks(&self, queens: &[Square], _: Range<u8>, placed: Option<Square>) -> u64 {
        let Some(queen) = placed else { return 1 };
        let other_rows = self.rows(queens.len()).len() as u64 - 1;
        match self.rows_after(queens.len(), queen).position(|free| free.allowed == 0) {
            Some(rows_before_emptied) => 1 + rows_before_emptied as u64 + 1,
            None => 1 + other_rows + other_rows * self.choice.checks_per_row,
        }
    }

    fn nanos_per_node(&self) -> f64 {
        50.0
    }
}
