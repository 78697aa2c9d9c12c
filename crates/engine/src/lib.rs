//! Backtracking searches for the N-Queens puzzle.
//!
//! Start with [`plain`], the search as a textbook prints it. It records a *history*: one
//! [`Square::code`] for each queen placed and each queen removed. A [`Search`] yields the same
//! history on demand, in both directions, and an [`Index`] takes it straight to any step.
//!
//! ```
//! use nqueens_engine::{BoardSize, Grain, Problem, Strategy};
//!
//! let problem = Problem::open(BoardSize::new(8)?);
//! let mut search = Strategy::Arrays.start(&problem);
//! while !search.is_solved() {
//!     search.forward(Grain::Step);
//! }
//! assert_eq!(search.position().counters.steps, 218);
//! # Ok::<(), nqueens_engine::SizeError>(())
//! ```

#![warn(missing_docs)]

mod bits;
mod board;
pub mod complete;
pub mod count;
mod estimate;
mod index;
mod kernel;
pub mod large;
mod leetcode;
pub mod plain;
mod problem;
mod random;
mod search;
mod size;
mod square;
mod strategy;
pub mod text;
mod why;

pub use board::Board;
pub use estimate::Estimate;
pub use index::{Batch, BatchCounts, Index, IndexPlan, Subtree};
pub use leetcode::solve_n_queens;
pub use problem::{Problem, ProblemError};
pub use search::{Branch, Counters, Cursor, Event, Grain, Position, Run, Search, Target, Walk};
pub use size::{BoardSize, SizeError};
pub use square::{Line, Square};
pub use strategy::{Phase, Repair, RepairStep, Strategy};
pub use why::{Attack, Outlook};
