//! What a queen does to the domains of the empty rows, as data for an explanation.

pub use crate::problem::FreeRow;
pub use crate::strategy::ac3::Revision;
use crate::strategy::ac3::make_consistent;
use crate::{Problem, Square, bits};

/// The domains of the empty rows, from the top, at each stage of looking ahead from the last queen placed.
#[derive(Clone, Debug, PartialEq)]
pub struct Narrowing {
    /// The domains before the queen was placed.
    pub before: Vec<FreeRow>,
    /// The domains after forward checking, without the squares that the queen attacks.
    pub checked: Vec<FreeRow>,
    /// What arc consistency then struck out, in order.
    pub revisions: Vec<Revision>,
    /// The domains with which the search goes on.
    pub after: Vec<FreeRow>,
}

impl Narrowing {
    /// Places `queens` in turn. With `revises_arcs`, AC-3 runs after each.
    pub fn of(problem: &Problem, queens: &[Square], revises_arcs: bool) -> Self {
        let rows = problem.free_rows();
        let start = Self { before: rows.clone(), checked: rows.clone(), revisions: Vec::new(), after: rows };
        queens.iter().fold(start, |narrowing, &queen| narrowing.then(queen, revises_arcs))
    }

    /// What a further queen would do.
    pub fn then(&self, queen: Square, revises_arcs: bool) -> Self {
        let before: Vec<FreeRow> = self.after.iter().copied().filter(|free| free.row != queen.row).collect();
        let spare = |free: &FreeRow| FreeRow { allowed: free.allowed & !bits::attacked(queen, free.row), ..*free };
        let checked: Vec<FreeRow> = before.iter().map(spare).collect();
        let mut after = checked.clone();
        let mut revisions = Vec::new();
        if revises_arcs {
            make_consistent(&mut after, &mut |revision| revisions.push(revision));
        }
        Self { before, checked, revisions, after }
    }
}
