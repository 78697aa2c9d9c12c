//! Finishing a board: whether it can be done, in how many ways, hints, and puzzles with one answer.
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

mod guided;
mod hint;
mod matching;
mod puzzle;
mod shares;
mod solver;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::ops::ControlFlow;

use guided::guided_completion;
pub use hint::{Hint, HintSearch};
pub use puzzle::{Level, puzzle};
use solver::{Fork, SquareOrder, Stint, solver};

use crate::random::SplitMix64;
use crate::{BoardSize, Problem, Square, bits};

/// The work of one call, which is called a *stint*. It is measured in lines visited, and takes a few dozen
/// milliseconds.
const STINT: u64 = 10_000_000;
/// How many completions a census keeps.
const KEPT_COMPLETIONS: usize = 1000;
/// A search that does less than this part of its work in a stint needs a minute or more.
const STUCK_PROGRESS: f64 = 0.001;

/// An exhaustive search for the completions of a problem, which advances a little with each call.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Census {
    problem: Problem,
    /// Where the search goes on, or `None` at its end.
    path: Option<Vec<Fork>>,
    count: u64,
    /// For each square, row by row, how many completions add a queen there.
    uses: Vec<u64>,
    completions: Vec<Vec<Square>>,
    /// How many stints have run. The number also seeds the random searches, so that each call tries new ones.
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
        self.run_stint();
    }

    /// Searches on like [`count_on`](Self::count_on), and gives the missing queens of a completion once
    /// it has one. If the census finishes without one, there is none.
    ///
    /// It also runs short searches in random order. They find a completion sooner on a large open board, where the
    /// exhaustive search can stay below one early mistake for ever. If they fail too, it tries the squares where a
    /// crowded board has most room.
    pub fn find_on(&mut self) -> Option<Vec<Square>> {
        self.run_stint();
        self.any_completion()
    }

    /// Takes the exhaustive search one stint further, and says how many lines that visited.
    fn run_stint(&mut self) -> u64 {
        if self.is_ruled_out_by_counting() {
            self.path = None;
        }
        let Some(path) = &mut self.path else { return 0 };
        let size = self.problem.size();
        let mut record = |queens: &[Square]| {
            self.count += 1;
            for queen in queens {
                self.uses[queen.offset(size)] += 1;
            }
            if self.completions.len() < KEPT_COMPLETIONS {
                self.completions.push(queens.to_vec());
            }
            ControlFlow::Continue(())
        };
        let stint = Stint { path, order: SquareOrder::Fixed, budget: STINT, on_completion: &mut record };
        let outcome = solver(&self.problem).run(stint);
        if outcome.is_finished {
            self.path = None;
        }
        self.stints += 1;
        outcome.lines_visited
    }

    /// Tries the quick counting argument before the first stint, and the slow one before the second.
    fn is_ruled_out_by_counting(&self) -> bool {
        match self.stints {
            0 => matching::proves_impossible(&self.problem),
            1 => self.is_stuck() && shares::proves_impossible(&self.problem, STINT),
            _ => false,
        }
    }

    /// Whether the exhaustive search has found nothing, and has no end in sight.
    fn is_stuck(&self) -> bool {
        self.count == 0 && !self.is_finished() && self.progress() < STUCK_PROGRESS * self.stints as f64
    }

    /// The first completion of the exhaustive search or, while that has none, one from quicker searches.
    fn any_completion(&self) -> Option<Vec<Square>> {
        if self.is_finished() || self.count > 0 {
            return self.completions.first().cloned();
        }
        // Random searches mostly succeed at once or not at all, so later stints give them less time.
        let budget = if self.stints == 1 { STINT } else { STINT / 8 };
        let mut random = SplitMix64(self.stints);
        let found = random_completion(&self.problem, &mut random, budget);
        if found.is_none() && self.is_stuck() {
            return guided_completion(&self.problem, &mut random, budget);
        }
        found
    }

    /// Whether every completion has been counted.
    pub fn is_finished(&self) -> bool {
        self.path.is_none()
    }

    /// Roughly what part of the search is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let Some(path) = &self.path else { return 1.0 };
        // Work up from the deepest fork. At each, add the done part of the current choice to the choices that are
        // done.
        let mut part_done = 0.0;
        for fork in path.iter().rev() {
            part_done = (f64::from(fork.done) + part_done) / f64::from(fork.choices.max(1));
        }
        part_done
    }

    /// How many completions have been found so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How many of the completions found so far put a queen on `square`.
    pub fn uses(&self, square: Square) -> u64 {
        self.uses[square.offset(self.problem.size())]
    }

    /// The first thousand completions. Each lists the queens that it adds, with the most constrained queen first.
    pub fn completions(&self) -> &[Vec<Square>] {
        &self.completions
    }
}

/// Setting up a search takes about as long as visiting this many lines.
fn setup_work(size: BoardSize) -> u64 {
    10 * size.get().pow(2) as u64
}

/// The squares that are neither forbidden nor ruled out by a fixed queen.
fn open_squares(problem: &Problem) -> Vec<Square> {
    let mut squares = Vec::new();
    for free in problem.free_rows() {
        squares.extend(bits::each(free.allowed).map(|col| Square { row: free.row, col }));
    }
    squares
}

/// Runs short searches in random order, until one finds a completion or the budget is spent.
fn random_completion(problem: &Problem, random: &mut SplitMix64, budget: u64) -> Option<Vec<Square>> {
    let mut solver = solver(problem);
    // Going straight down to a solution visits about N² lines.
    let budget_each = 8 * problem.size().get().pow(2) as u64;
    for _ in 0..budget / budget_each {
        let mut found = None;
        let mut keep = |queens: &[Square]| {
            found = Some(queens.to_vec());
            ControlFlow::Break(())
        };
        let order = SquareOrder::Random(random);
        solver.run(Stint { path: &mut Vec::new(), order, budget: budget_each, on_completion: &mut keep });
        if found.is_some() {
            return found;
        }
    }
    None
}
