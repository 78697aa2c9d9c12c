//! Forward checking: every empty row keeps the set of squares that are still open to it.

use std::ops::Range;

use crate::problem::FreeRow;
use crate::search::{Branch, Branching};
use crate::{Problem, Square, Walk, bits};

pub fn walk(problem: &Problem) -> Walk {
    LookAhead::walk(problem, Choice { pick: |rows| rows[0], checks_per_row: 0 })
}

/// How the next row is chosen, among rows that all have a square.
pub struct Choice {
    pub pick: fn(&[FreeRow]) -> FreeRow,
    pub checks_per_row: u64,
}

pub struct LookAhead {
    choice: Choice,
    /// The empty rows at each depth, from the top.
    levels: Vec<Vec<FreeRow>>,
    spared: bits::Spared,
}

impl LookAhead {
    pub fn walk(problem: &Problem, choice: Choice) -> Walk {
        let rows = problem.free_rows();
        Walk::new(
            problem,
            Self { choice, levels: vec![rows.clone(); rows.len()], spared: bits::Spared::new(problem.size()) },
        )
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
        if let ([.., before, now], Some(&queen)) = (&mut self.levels[..=queens.len()], queens.last()) {
            now.clear();
            now.extend(narrowed(before, queen, &self.spared));
        }
        let rows = &self.levels[queens.len()];
        let FreeRow { row, allowed } =
            rows.iter().copied().find(|free| free.allowed == 0).unwrap_or_else(|| (self.choice.pick)(rows));
        Branch { row, open: allowed }
    }

    fn tests_every_square(&self) -> bool {
        false
    }

    /// The row's own set, then each other row's up to one that is emptied, then the choice among them.
    fn checks(&self, queens: &[Square], _: Range<u8>, placed: Option<Square>) -> u64 {
        let Some(queen) = placed else { return 1 };
        let rows = &self.levels[queens.len()];
        1 + match narrowed(rows, queen, &self.spared).position(|free| free.allowed == 0) {
            Some(emptied) => emptied as u64 + 1,
            None => (rows.len() as u64 - 1) * (1 + self.choice.checks_per_row),
        }
    }

    fn nanos_per_node(&self) -> f64 {
        50.0
    }
}
