//! A search that is driven by checks, not by steps. The race and the chart share it.

use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Counters, Grain, Position, Search};
use serde::{Deserialize, Serialize};

/// How far a race goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// To the first solution.
    #[default]
    First,
    /// To the end of the search.
    All,
}

/// Where a [`Runner`] stands: all that it needs to return there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunnerState {
    position: Position,
    checks: u64,
}

impl RunnerState {
    /// What the search has done so far.
    pub fn counters(&self) -> Counters {
        self.position.counters
    }

    /// What a step has cost on average so far.
    pub fn checks_per_step(&self) -> f64 {
        self.checks as f64 / self.position.counters.steps.max(1) as f64
    }
}

/// How a [`Runner`] came through one part of a race.
#[derive(Serialize, Deserialize)]
pub struct Leg {
    /// Where it stood at each waypoint.
    pub states: Vec<RunnerState>,
    /// The checks of its whole run, if that has ended.
    pub total: Option<u64>,
}

/// Takes one board of a race through some waypoints, each of which is a number of checks.
#[derive(Serialize, Deserialize)]
pub struct RunLeg {
    pub(super) recipe: Recipe,
    pub(super) goal: Goal,
    pub(super) from: RunnerState,
    pub(super) waypoints: Vec<u64>,
}

impl RunLeg {
    pub(crate) fn run(self) -> Leg {
        Runner::new(self.recipe.search(), self.goal).run_leg(&self.from, &self.waypoints)
    }
}

/// A search that goes as far as a number of checks pays for.
pub struct Runner {
    pub search: Box<dyn Search>,
    goal: Goal,
    /// The checks spent up to the last step.
    checks: u64,
}

impl Runner {
    /// A runner that has spent nothing yet.
    pub fn new(search: Box<dyn Search>, goal: Goal) -> Self {
        Self { search, goal, checks: 0 }
    }

    /// The checks that a search takes to reach its goal. A search that passes `budget`, or gives up, has none.
    pub fn checks_to_goal(recipe: &Recipe, goal: Goal, budget: u64) -> Option<u64> {
        let mut runner = Self::new(recipe.search(), goal);
        runner.advance(budget);
        // A search that lists every solution never gives up: if it finds none, there is none.
        let gave_up = !recipe.strategy.capabilities().lists_every_solution && !runner.search.is_solved();
        runner.total().filter(|&checks| !gave_up && checks <= budget)
    }

    /// Takes the steps that `work` checks pay for, counted from the start. A step that costs nothing
    /// waits for the next check, so that a solution can be seen before its last queen is removed.
    pub fn advance(&mut self, work: u64) {
        while self.checks < work && !self.has_won() {
            let checks = self.checks + self.search.checks_ahead();
            if checks > work || !self.search.forward(Grain::Step) {
                break;
            }
            self.checks = checks;
        }
    }

    /// Runs from `from` through `waypoints`, each of which is a number of checks.
    pub fn run_leg(&mut self, from: &RunnerState, waypoints: &[u64]) -> Leg {
        self.restore(from);
        let mut states = Vec::new();
        for &work in waypoints {
            self.advance(work);
            states.push(self.state());
        }
        Leg { states, total: self.total() }
    }

    fn has_won(&self) -> bool {
        self.goal == Goal::First && self.search.is_solved()
    }

    /// The checks of the whole run, once it has taken its last step.
    pub fn total(&self) -> Option<u64> {
        if self.has_won() {
            Some(self.checks)
        } else if self.search.is_at_end(Grain::Step) {
            // It still has to find out that no square is left.
            Some(self.checks + self.search.checks_ahead())
        } else {
            None
        }
    }

    /// Where the runner stands now.
    pub fn state(&self) -> RunnerState {
        RunnerState { position: self.search.position().clone(), checks: self.checks }
    }

    /// Returns to a state that a runner of the same recipe gave.
    pub fn restore(&mut self, state: &RunnerState) {
        self.search.restore(&state.position);
        self.checks = state.checks;
    }
}
