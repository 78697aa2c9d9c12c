//! The search as a textbook prints it. Everything else in this crate is tested against this page.
//!
//! Rows are filled from the top, and columns are tried from the left. One queen goes in each row,
//! so rows need no check. Three arrays say which columns and diagonals are taken.

use crate::{BoardSize, SizeError, Square};

/// The largest board that [`record`] accepts. Its history has 54,717,104 entries.
pub const MAX_RECORDED: usize = 14;

/// A whole search, written down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    /// The [code](Square::code) of each queen placed and each queen removed, in order.
    pub history: Vec<u16>,
    /// How many solutions the search met.
    pub solutions: u64,
}

/// Runs the whole search on an `n` by `n` board, and records it.
///
/// ```
/// let recording = nqueens_engine::plain::record(4)?;
/// assert_eq!(recording.history[..8], [0, 102, 102, 103, 201, 201, 103, 0]);
/// assert_eq!(recording.solutions, 2);
/// # Ok::<(), nqueens_engine::SizeError>(())
/// ```
pub fn record(n: usize) -> Result<Recording, SizeError> {
    BoardSize::at_most(n, MAX_RECORDED)?;
    let mut search = Backtracking {
        n,
        cols: vec![false; n],
        rise: vec![false; 2 * n - 1],
        fall: vec![false; 2 * n - 1],
        recording: Recording::default(),
    };
    search.solve(0);
    Ok(search.recording)
}

struct Backtracking {
    n: usize,
    cols: Vec<bool>,
    rise: Vec<bool>,
    fall: Vec<bool>,
    recording: Recording,
}

impl Backtracking {
    fn solve(&mut self, r: usize) {
        if r == self.n {
            self.recording.solutions += 1;
            return;
        }
        for c in 0..self.n {
            if self.is_safe(r, c) {
                self.set(r, c, true);
                self.solve(r + 1);
                self.set(r, c, false);
            }
        }
    }

    fn is_safe(&self, r: usize, c: usize) -> bool {
        !self.cols[c] && !self.rise[r + c] && !self.fall[self.n - 1 - r + c]
    }

    fn set(&mut self, r: usize, c: usize, taken: bool) {
        self.cols[c] = taken;
        self.rise[r + c] = taken;
        self.fall[self.n - 1 - r + c] = taken;
        self.recording.history.push(Square::new(r, c).code());
    }
}
