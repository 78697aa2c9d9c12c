use nqueens_engine::local::{Trial, Tuning};
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{BoardSize, Problem, Strategy, large};
use serde::{Deserialize, Serialize};

use crate::protocol::report_progress;
use crate::{Goal, Job, Leg, Runner, RunnerState};

/// Takes one board of a race through some waypoints, each of which is a number of checks.
#[derive(Serialize, Deserialize)]
pub struct RunLeg {
    pub recipe: Recipe,
    pub goal: Goal,
    pub from: RunnerState,
    pub waypoints: Vec<u64>,
}

impl Job for RunLeg {
    type Output = Leg;

    fn run(self) -> Leg {
        Runner::new(self.recipe.search(), self.goal).run_leg(&self.from, &self.waypoints)
    }
}

/// The checks that each of some runs takes on an open board. A run that is cut off, or that gives
/// up, has none.
#[derive(Serialize, Deserialize)]
pub struct Measure {
    pub size: BoardSize,
    pub runs: Vec<Strategy>,
    pub tuning: Tuning,
    pub goal: Goal,
    /// The checks after which a run is cut off.
    pub budget: u64,
}

impl Measure {
    fn checks(&self, strategy: Strategy) -> Option<u64> {
        let recipe = Recipe { tuning: self.tuning, ..Recipe::new(Problem::open(self.size), strategy) };
        let mut runner = Runner::new(recipe.search(), self.goal);
        runner.advance(self.budget);
        let checks = runner.total()?;
        // A search that lists every solution never gives up: if it finds none, there is none.
        let gave_up = !strategy.capabilities().lists_every_solution && !runner.search.is_solved();
        if gave_up || checks > self.budget { None } else { Some(checks) }
    }
}

impl Job for Measure {
    type Output = Vec<Option<u64>>;

    fn run(self) -> Self::Output {
        self.runs.iter().map(|&strategy| self.checks(strategy)).collect()
    }
}

/// Runs a random strategy `runs` times, with its own seed and then with each following seed.
#[derive(Serialize, Deserialize)]
pub struct RunTrials {
    pub recipe: Recipe,
    pub runs: usize,
    /// No further run starts once the job has made this many checks.
    pub budget: u64,
}

impl Job for RunTrials {
    type Output = Vec<Trial>;

    fn run(self) -> Vec<Trial> {
        self.recipe.trials_within(self.runs, self.budget)
    }
}

/// Finds one solution of a large board, by local search if there is a seed, and otherwise by formula.
#[derive(Serialize, Deserialize)]
pub struct SolveLarge {
    pub n: usize,
    pub seed: Option<u64>,
}

/// What [`SolveLarge`] found.
#[derive(Serialize, Deserialize)]
pub struct LargeSolution {
    /// The column of each row's queen.
    pub columns: Vec<u32>,
    /// Whether a separate check found no attack.
    pub verified: bool,
    /// How many milliseconds it took to find the solution and to verify it.
    pub millis: u32,
}

impl Job for SolveLarge {
    type Output = Option<LargeSolution>;

    fn run(self) -> Self::Output {
        let began = js_sys::Date::now();
        let columns = match self.seed {
            Some(seed) => large::search(self.n, seed, &mut report_progress)?,
            None => large::construct(self.n)?,
        };
        let verified = large::is_solution(&columns);
        let millis = (js_sys::Date::now() - began) as u32;
        Some(LargeSolution { columns, verified, millis })
    }
}
