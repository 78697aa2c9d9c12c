use crate::{Problem, Square};

/// Why a local search cannot start from a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartError {
    /// These two queens are in one row, and a search keeps one in each.
    SameRow(Square, Square),
    /// This queen is on a forbidden square.
    OnBlocked(Square),
}

/// Checks a first board. Its queens may attack each other, it may repeat the fixed queens, and it may
/// leave rows for the search to fill.
pub fn check_start(problem: &Problem, start: &[Square]) -> Result<(), StartError> {
    for (i, &queen) in start.iter().enumerate() {
        let mut others = problem.fixed().iter().chain(&start[..i]);
        if let Some(&other) = others.find(|&&other| other.row == queen.row && other != queen) {
            return Err(StartError::SameRow(other, queen));
        }
        if problem.blocked().contains(&queen) {
            return Err(StartError::OnBlocked(queen));
        }
    }
    Ok(())
}
