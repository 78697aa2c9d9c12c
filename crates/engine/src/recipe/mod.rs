//! What decides a search: its problem, its strategy and the order in which it fills the board.

mod history;
mod order;

pub use history::MOST_WRITTEN_CODES;
pub use order::Order;

use crate::local::{self, LocalEnding, LocalRun, Trial, Tuning};
use crate::{Board, Position, Problem, Search, Solutions, Square, Strategy};

/// Everything that determines a search, so that a worker can make the same search as the page.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Recipe {
    /// The problem as the search sees it, which means that `order` has already turned it.
    pub problem: Problem,
    /// How the search's squares lie on the user's board.
    pub order: Order,
    /// The strategy, with its seed.
    pub strategy: Strategy,
    /// The settings of a local search.
    pub tuning: Tuning,
    /// The boards that a local search starts from, turned like the problem. Only a genetic search uses
    /// more than the first. Each must have passed [`local::check_start`].
    pub starts: Vec<Vec<Square>>,
}

impl Recipe {
    /// A search by rows, with the usual settings.
    pub fn new(problem: Problem, strategy: Strategy) -> Self {
        Self { problem, order: Order::Rows, strategy, tuning: Tuning::default(), starts: Vec::new() }
    }

    /// The board as the user sees it, with the fixed queens and these queens of the search.
    pub fn board(&self, queens: &[Square]) -> Board {
        let queens = self.order.turn_all(&[self.problem.fixed(), queens].concat());
        Board { size: self.problem.size(), queens, blocked: self.order.turn_all(self.problem.blocked()) }
    }

    /// The search, at step 0.
    pub fn search(&self) -> Box<dyn Search> {
        match self.local_run() {
            Some(run) => Box::new(run.replay),
            None => self.strategy.start(&self.problem),
        }
    }

    /// The whole run with its reasons, if the strategy is a local search.
    pub fn local_run(&self) -> Option<LocalRun> {
        local::record(self, local::MOST_CHECKS)
    }

    /// Like [`local_run`](Self::local_run), but only if the run ends by itself within about this many checks.
    pub fn local_run_within(&self, checks: u32) -> Option<LocalRun> {
        local::record(self, checks).filter(|run| run.ending != LocalEnding::TooLong)
    }

    /// The result of a run with the strategy's seed, and then with each following seed. It is empty for a strategy
    /// that is not random.
    pub fn trials(&self) -> impl Iterator<Item = Trial> {
        local::trials(self)
    }

    /// The first `runs` of the [`trials`](Self::trials). No further run starts once `budget` checks have been made.
    pub fn trials_within(&self, runs: usize, budget: u64) -> Vec<Trial> {
        let mut trials = Vec::new();
        let mut checks = 0;
        for trial in self.trials().take(runs) {
            trials.push(trial);
            checks += u64::from(trial.checks);
            if checks >= budget {
                break;
            }
        }
        trials
    }

    /// The position of each solution after `from`, up to the one numbered `last`, within at most `steps` steps.
    /// It also returns the position to go on from, or `None` if the search has ended.
    pub fn solutions_after(&self, from: &Position, last: u64, steps: u64) -> (Vec<Position>, Option<Position>) {
        let mut search = self.search();
        search.restore(from);
        let mut solutions = Solutions::after(search).within_steps(steps);
        let mut found = Vec::new();
        while solutions.reached().counters.solutions < last {
            let Some(solution) = solutions.next() else { break };
            found.push(solution.position);
        }
        let reached = if solutions.has_ended() { None } else { Some(solutions.reached().clone()) };
        (found, reached)
    }
}
