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
//!
//! | To | Use |
//! |---|---|
//! | List solutions | [`Strategy::solutions`], or [`solve_n_queens`] for LeetCode's format |
//! | Count them | [`count::total`] |
//! | Step through a search | [`Strategy::start`], [`Search`] and [`Tree`] |
//! | Play a history back | [`Replay`] |
//! | Finish a board, or get a hint or a puzzle | [`complete`] |
//! | Solve a board of up to a million rows | [`large`] |
//! | Read, write and check boards as text | [`text`] |
//!
//! Modules that are hidden from these docs serve the N-Queens page, and may change in any release.

#![warn(missing_docs)]

mod bits;
mod board;
pub mod complete;
#[doc(hidden)]
pub mod constraints;
pub mod count;
#[cfg(feature = "serde")]
mod deserialize;
mod estimate;
#[doc(hidden)]
pub mod index;
mod kernel;
pub mod large;
mod leetcode;
#[doc(hidden)]
pub mod local;
pub mod plain;
mod problem;
mod random;
#[doc(hidden)]
pub mod recipe;
mod search;
mod size;
mod square;
mod strategy;
pub mod text;
mod why;

pub use board::Board;
pub use estimate::Estimate;
pub use index::{Index, Subtree};
pub use leetcode::solve_n_queens;
pub use problem::{Problem, ProblemError};
pub use search::{
    Branch, Capabilities, Counters, Cursor, Event, Grain, HistoryError, Position, Replay, Run, Search, Solution,
    Solutions, Target, Tree, Walk,
};
pub use size::{BoardSize, ParseSizeError, SizeError};
pub use square::{Line, Square};
pub use strategy::{ParseStrategyError, Phase, Repair, RepairStep, Strategy};
pub use why::{Attack, Outlook};
