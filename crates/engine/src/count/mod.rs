//! Counting the solutions of an open board, in pieces that can run anywhere and in any order.
//!
//! The count meets in the middle. It lists the ways to fill the upper half of the board and the
//! ways to fill the lower half, and counts the pairs that share no diagonal, hundreds at a time.
//!
//! ```
//! use nqueens_engine::{BoardSize, count};
//!
//! let size = BoardSize::CHESS;
//! let total = count::total(size)?;
//! assert_eq!(total, 92);
//! assert_eq!(count::Symmetric::count(size).unique(total), 12);
//! # Ok::<(), nqueens_engine::SizeError>(())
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

use crate::{BoardSize, SizeError};
use cut::{CutCounter, Cuts};

/// The largest board that can be counted.
pub const MAX_COUNTED: usize = 20;

/// The number of solutions of the open board, counted on this thread.
///
/// The time grows about sevenfold with each size, to minutes at N=20. [`pieces`] and [`solutions`] let
/// the work be shared out or paused.
///
/// ```
/// # use nqueens_engine::{BoardSize, count};
/// assert_eq!(count::total(BoardSize::new(12)?), Ok(14_200));
/// assert!(count::total(BoardSize::new(21)?).is_err());
/// # Ok::<(), nqueens_engine::SizeError>(())
/// ```
///
/// # Errors
///
/// If the size is above [`MAX_COUNTED`].
pub fn total(size: BoardSize) -> Result<u64, SizeError> {
    BoardSize::at_most(size.get(), MAX_COUNTED)?;
    Ok(solutions(size, 0..usize::MAX))
}

/// How many pieces the count has, for sizes up to [`MAX_COUNTED`].
///
/// The numbering of the pieces never changes, so a count in progress can be saved as a piece's number and a sum. Long
/// ranges of equal length take about equally long.
pub fn pieces(size: BoardSize) -> Option<usize> {
    if size.get() > MAX_COUNTED {
        return None;
    }
    Some(Cuts::new(size).len())
}

/// Counts the solutions in these [`pieces`]. One long range is quicker than its parts, but needs more memory: some
/// 200 MB for the whole of N=20. Numbers beyond the last piece add nothing.
///
/// ```
/// # use nqueens_engine::{BoardSize, count};
/// let size = BoardSize::CHESS;
/// let pieces = count::pieces(size).unwrap();
/// assert_eq!(count::solutions(size, 0..100) + count::solutions(size, 100..pieces), 92);
/// ```
///
/// # Panics
///
/// If the size is above [`MAX_COUNTED`]. [`total`] returns an error instead.
pub fn solutions(size: BoardSize, pieces: Range<usize>) -> u64 {
    assert_at_most(size, MAX_COUNTED);
    let cuts = Cuts::new(size);
    let mut counter = CutCounter::new(size);
    pieces.map_while(|number| cuts.get(number)).map(|cut| counter.solutions(cut)).sum()
}

/// Roughly how many seconds one core of a browser needs for all the pieces of this size.
pub fn seconds(size: BoardSize) -> f64 {
    const SECONDS_AT_18: f64 = 4.5;
    const GROWTH_PER_SIZE: f64 = 7.0;
    SECONDS_AT_18 * GROWTH_PER_SIZE.powi(size.get() as i32 - 18)
}

/// Panics if the size is above `max`. It guards functions that cannot return an error, and would give a wrong number.
#[track_caller]
fn assert_at_most(size: BoardSize, max: usize) {
    if let Err(error) = BoardSize::at_most(size.get(), max) {
        panic!("{error}");
    }
}
