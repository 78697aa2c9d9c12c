//! Finishing a board: whether it can be done, in how many ways, and puzzles with exactly one.
//!
//! ```
//! use nqueens_engine::complete::Census;
//! use nqueens_engine::{BoardSize, Problem, Square};
//!
//! let (b4, d5) = (Square::new(4, 1), Square::new(3, 3));
//! let mut census = Census::new(Problem::new(BoardSize::CHESS, &[b4, d5], &[])?);
//! while !census.is_finished() {
//!     census.count_on();
//! }
//! assert_eq!(census.count(), 2);
//! # Ok::<(), nqueens_engine::ProblemError>(())
//! ```

mod puzzle;
mod solver;

pub use puzzle::{Level, puzzle};
use solver::{Order, Run, solver};

use crate::random::SplitMix64;
use crate::{Problem, Square};

/// The work of one call, in lines visited: a few dozen milliseconds.
const STINT: u64 = 10_000_000;
/// How many completions a census keeps.
const KEPT: usize = 1000;

/// An exhaustive search for the completions of a problem, which advances a little with each call.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Census {
    problem: Problem,
    /// For each level: how many choices are behind the search, and how many there are. `None` at the end.
    path: Option<Vec<(u8, u8)>>,
    count: u64,
    uses: Vec<u64>,
    completions: Vec<Vec<Square>>,
    stints: u64,
}

impl Census {
    /// A census that has not begun.
    pub fn new(problem: Problem) -> Self {
        let uses = vec![0; problem.size().get().pow(2)];
        Self { problem, path: Some(Vec::new()), count: 0, uses, completions: Vec::new(), stints: 0 }
    }

    /// Searches on for a few dozen milliseconds.
    pub fn count_on(&mut self) {
        let Some(path) = &mut self.path else { return };
        let size = self.problem.size();
        let mut record = |queens: &[Square]| {
            self.count += 1;
            queens.iter().for_each(|queen| self.uses[queen.offset(size)] += 1);
            if self.completions.len() < KEPT {
                self.completions.push(queens.to_vec());
            }
            true
        };
        if solver(&self.problem).run(Run { path, order: Order::Fixed, budget: STINT, found: &mut record }).0 {
            self.path = None;
        }
        self.stints += 1;
    }

    /// The same, but it also tries its luck. Gives the missing queens of a completion, once it has
    /// one. If it finishes without one, there is none.
    ///
    /// On a large open board the exhaustive search can spend for ever below one early mistake, while
    /// short random searches soon succeed.
    pub fn find_on(&mut self) -> Option<Vec<Square>> {
        self.count_on();
        if self.is_finished() || self.count > 0 {
            return self.completions.first().cloned();
        }
        // Luck comes early or not at all, so later stints give it less time.
        hunt(&self.problem, &mut SplitMix64(self.stints), if self.stints == 1 { STINT } else { STINT / 8 })
    }

    /// Whether every completion has been counted.
    pub fn is_finished(&self) -> bool {
        self.path.is_none()
    }

    /// Roughly what part of the search is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let within = |inner, &(behind, choices): &(u8, u8)| (f64::from(behind) + inner) / f64::from(choices.max(1));
        self.path.as_ref().map_or(1.0, |path| path.iter().rfold(0.0, within))
    }

    /// The completions found so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How many of them put a queen on `square`.
    pub fn uses(&self, square: Square) -> u64 {
        self.uses[square.offset(self.problem.size())]
    }

    /// The queens that the first thousand of them add, with the most constrained first.
    pub fn completions(&self) -> &[Vec<Square>] {
        &self.completions
    }
}

/// Short searches in random order, until one finds a completion or the budget is spent.
fn hunt(problem: &Problem, random: &mut SplitMix64, budget: u64) -> Option<Vec<Square>> {
    let (mut solver, mut found) = (solver(problem), None);
    let attempt = 8 * problem.size().get().pow(2) as u64;
    for _ in 0..budget / attempt {
        let mut keep = |queens: &[Square]| found.replace(queens.to_vec()).is_some();
        solver.run(Run { path: &mut Vec::new(), order: Order::Random(random), budget: attempt, found: &mut keep });
        if found.is_some() {
            break;
        }
    }
    found
}
