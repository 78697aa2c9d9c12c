//! A search that is driven by checks, not by steps. The race and the chart share it.

use nqueens_engine::{Grain, Position, Problem, Search, Strategy};
use serde::{Deserialize, Serialize};

/// How far a race goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    First,
    All,
}

/// Where a runner stands.
#[derive(Clone, Debug)]
pub struct Mark(Position, u64);

pub struct Runner {
    pub search: Box<dyn Search>,
    goal: Goal,
    /// The checks spent up to the last step.
    checks: u64,
}

impl Runner {
    pub fn new(problem: &Problem, strategy: Strategy, goal: Goal) -> Self {
        Self { search: strategy.start(problem), goal, checks: 0 }
    }

    /// Takes the steps that `work` checks pay for. A step that costs nothing waits for the next
    /// check, so that a solution can be seen before its last queen is removed.
    pub fn advance(&mut self, work: u64) {
        while self.checks < work && !self.has_won() {
            let checks = self.checks + self.search.checks_ahead();
            if checks > work || !self.search.forward(Grain::Step) {
                break;
            }
            self.checks = checks;
        }
    }

    fn has_won(&self) -> bool {
        self.goal == Goal::First && self.search.is_solved()
    }

    /// The checks of the whole run, once it has taken its last step.
    pub fn total(&self) -> Option<u64> {
        match self.has_won() {
            true => Some(self.checks),
            false => self.search.is_at_end(Grain::Step).then(|| self.checks + self.search.checks_ahead()),
        }
    }

    pub fn mark(&self) -> Mark {
        Mark(self.search.position().clone(), self.checks)
    }

    pub fn restore(&mut self, mark: &Mark) {
        self.search.restore(&mark.0);
        self.checks = mark.1;
    }
}
