//! Counting the solutions of an open board, in pieces that can run anywhere and in any order.
//!
//! Every solution has a queen in the top row, the bottom row, the left column and the right column.
//! Those queens are its [`Border`]. Borders that are rotations or reflections of each other have
//! equally many solutions, so only one of each class is searched.
//!
//! ```
//! use nqueens_engine::{BoardSize, count};
//!
//! let size = BoardSize::CHESS;
//! let total = count::solutions(size, &count::borders(size).unwrap());
//! assert_eq!((total, count::Symmetric::count(size).unique(total)), (92, 12));
//! ```

mod border;
mod classes;
mod symmetric;

pub use border::{Border, borders};
pub use classes::{Classes, MAX_CLASSIFIED, images};
pub use symmetric::Symmetric;

use crate::kernel::{Aim, Attacks, Kernel};
use crate::{BoardSize, Problem, Strategy};

/// The largest board that has [`borders`].
pub const MAX_COUNTED: usize = 20;

/// The solutions that have one of these borders, or an image of one.
pub fn solutions(size: BoardSize, borders: &[Border]) -> u64 {
    // The edge columns are taken, so a board of 18 still fits 16-bit lanes.
    let Some(mut kernel) = Kernel::new(size.get().saturating_sub(2), Aim::Solutions) else { return 0 };
    let inside = |border: &Border| {
        let rows = border.easiest_image(size).inner_rows(size);
        let mut levels = [0; MAX_COUNTED];
        if rows.is_empty() {
            return 1;
        }
        kernel.count(&rows, [Attacks::default()], &mut levels);
        levels[rows.len() - 1]
    };
    borders.iter().map(inside).zip(borders).map(|(count, border)| count * border.class_size(size)).sum()
}

/// Roughly how many seconds one core of a browser needs for all the borders of this size.
pub fn seconds(size: BoardSize) -> f64 {
    /// The time for each node of the plain search, most of which are never visited.
    const SECONDS_PER_NODE: f64 = 0.2e-9;
    let nodes = Strategy::Arrays.walk(&Problem::open(size)).and_then(|mut walk| walk.estimate().nodes);
    nodes.unwrap_or(0.0) * SECONDS_PER_NODE * if size.get() > 18 { 2.0 } else { 1.0 }
}
