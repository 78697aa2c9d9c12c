//! The strategies, one to a file.

mod arrays;

use crate::{Problem, Search, Walk};

/// A way to search for solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Strategy {
    /// The three-array search of [`plain`](crate::plain).
    #[default]
    Arrays,
}

impl Strategy {
    /// A search of `problem`, at step 0.
    pub fn start(self, problem: &Problem) -> Box<dyn Search> {
        Box::new(Walk::new(problem, arrays::RowByRow::new(problem)))
    }

    /// The same as a walk over a tree, if this strategy backtracks.
    pub fn walk(self, problem: &Problem) -> Option<Walk> {
        Some(Walk::new(problem, arrays::RowByRow::new(problem)))
    }
}
