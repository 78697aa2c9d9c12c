//! The strategies, one to a file.

mod arrays;
mod bitmask;
mod forward;
mod min_conflicts;
mod mrv;
mod row_by_row;
mod scan;

pub use min_conflicts::{Phase, Repair, RepairStep};

use crate::{Problem, Search, Walk};

/// A way to search for solutions.
///
/// Their work is compared in *checks*: one read of a square, an array entry, a counter or a mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Strategy {
    /// Tests a square by scanning the board above it.
    Scan,
    /// The three-array search of [`plain`](crate::plain).
    #[default]
    Arrays,
    /// The same search on three shifting masks.
    Bitmask,
    /// Forward checking: it gives up on a queen who leaves any later row no square.
    Forward,
    /// Forward checking that takes the row with the fewest squares next.
    Mrv,
    /// Local search from this seed. It ends at one solution, or gives up.
    MinConflicts(u64),
}

impl Strategy {
    /// Every strategy. Those that are random get `seed`.
    pub fn all(seed: u64) -> Vec<Self> {
        vec![Self::Scan, Self::Arrays, Self::Bitmask, Self::Forward, Self::Mrv, Self::MinConflicts(seed)]
    }

    /// The name that links use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scan => "scan",
            Self::Arrays => "arrays",
            Self::Bitmask => "bitmask",
            Self::Forward => "forward",
            Self::Mrv => "mrv",
            Self::MinConflicts(_) => "min-conflicts",
        }
    }

    /// Whether it backtracks, and so finds every solution.
    pub fn is_complete(self) -> bool {
        !matches!(self, Self::MinConflicts(_))
    }

    /// A search of `problem`, at step 0.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Problem, Strategy, Target};
    /// let mut search = Strategy::Forward.start(&Problem::open(BoardSize::CHESS));
    /// search.run_to(&Target::End, u64::MAX);
    /// assert_eq!(search.position().counters.steps, 3448);
    /// ```
    pub fn start(self, problem: &Problem) -> Box<dyn Search> {
        match self.build(problem) {
            Built::Walk(walk) => Box::new(walk),
            Built::Repair(repair) => Box::new(repair),
        }
    }

    /// The same as a walk over a tree, if this strategy backtracks.
    pub fn walk(self, problem: &Problem) -> Option<Walk> {
        match self.build(problem) {
            Built::Walk(walk) => Some(walk),
            Built::Repair(_) => None,
        }
    }

    fn build(self, problem: &Problem) -> Built {
        Built::Walk(match self {
            Self::Scan => scan::walk(problem),
            Self::Arrays => arrays::walk(problem),
            Self::Bitmask => bitmask::walk(problem),
            Self::Forward => forward::walk(problem),
            Self::Mrv => mrv::walk(problem),
            Self::MinConflicts(seed) => return Built::Repair(Repair::new(problem, seed)),
        })
    }
}

enum Built {
    Walk(Walk),
    Repair(Repair),
}
