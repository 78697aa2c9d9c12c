//! Counting the solutions of an open board, in pieces that can run anywhere and in any order.
//!
//! The count meets in the middle. It lists the ways to fill the upper half of the board and the
//! ways to fill the lower half, and counts the pairs that share no diagonal, hundreds at a time.
//!
//! ```
//! use nqueens_engine::{BoardSize, count};
//!
//! let size = BoardSize::CHESS;
//! let total = count::solutions(size, 0..count::pieces(size).unwrap());
//! assert_eq!((total, count::Symmetric::count(size).unique(total)), (92, 12));
//! ```

mod border;
mod classes;
mod cut;
mod halves;
mod masks;
mod pairs;
mod symmetric;

use std::ops::Range;

pub use border::{Border, borders};
pub use classes::{Classes, MAX_CLASSIFIED, images};
pub use symmetric::Symmetric;

use crate::BoardSize;
use cut::{Cuts, Meeting};

/// The largest board that can be counted.
pub const MAX_COUNTED: usize = 20;

/// How many pieces the count has, for sizes up to [`MAX_COUNTED`].
///
/// Their numbers never change, so a count in progress can be saved as a number and a sum. Long
/// ranges of equal length take about equally long.
pub fn pieces(size: BoardSize) -> Option<usize> {
    Cuts::new(size).map(|cuts| cuts.len())
}

/// The solutions in these [`pieces`]. A long range is quicker than its parts, but needs more memory:
/// some 200 MB for the whole of N=20.
pub fn solutions(size: BoardSize, pieces: Range<usize>) -> u64 {
    let Some(cuts) = Cuts::new(size) else { return 0 };
    let mut meeting = Meeting::new(size);
    pieces.map_while(|number| cuts.get(number)).map(|cut| meeting.solutions(cut)).sum()
}

/// Roughly how many seconds one core of a browser needs for all the pieces of this size.
pub fn seconds(size: BoardSize) -> f64 {
    const SECONDS_AT_18: f64 = 4.5;
    const GROWTH_PER_SIZE: f64 = 7.0;
    SECONDS_AT_18 * GROWTH_PER_SIZE.powi(size.get() as i32 - 18)
}
