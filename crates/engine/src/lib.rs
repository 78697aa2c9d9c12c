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

#![warn(missing_docs)]

mod bits;
mod board;
pub mod complete;
pub mod count;
#[cfg(feature = "serde")]
mod deserialize;
mod estimate;
mod index;
mod kernel;
pub mod large;
mod leetcode;
mod local;
mod narrowing;
mod order;
pub mod plain;
mod problem;
mod random;
mod recipe;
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

/// What the app needs to tune and explain a search, to share the building of an [`Index`] among workers,
/// and to read a long text.
///
/// This module is unstable: it may change in any release. Use [`Strategy`], [`Index::build`] and [`text::read`] instead.
#[doc(hidden)]
pub mod plumbing {
    pub use crate::index::{Batch, BatchCounts, IndexPlan};
    pub use crate::local::{
        Change, Ending, LocalRun, LocalStep, MOST_CHECKS, MOST_STEPS, Move, StartError, Trial, Tuning, check_start,
    };
    pub use crate::narrowing::Narrowing;
    pub use crate::order::Order;
    pub use crate::problem::FreeRow;
    pub use crate::recipe::Recipe;
    pub use crate::strategy::ac3::Revision;
    pub use crate::strategy::genetic::{Birth, Generation, Individual};
    pub use crate::text::cases::{Part, PartKind, TestCase, TestCases};
    pub use crate::text::roles::LineRole;
    pub use crate::text::scan::{TextScan, scan_text};
}

/// The work of building an [`Index`], cut into batches.
#[deprecated(note = "this serves the app's workers; use `Index::build`")]
pub type IndexPlan = plumbing::IndexPlan;

/// Some subtrees to count for an [`Index`].
#[deprecated(note = "this serves the app's workers; use `Index::build`")]
pub type Batch = plumbing::Batch;

/// The result of counting a batch.
#[deprecated(note = "this serves the app's workers; use `Index::build`")]
pub type BatchCounts = plumbing::BatchCounts;
