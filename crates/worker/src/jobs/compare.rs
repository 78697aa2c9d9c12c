use nqueens_engine::local::{Trial, Tuning};
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{BoardSize, Problem, Strategy, large};
use nqueens_player::{Goal, Runner};
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::protocol::{now, report_progress};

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

impl Job for Measure {
    type Output = Vec<Option<u64>>;

    fn run(self) -> Self::Output {
        let recipe_of = |strategy| Recipe { tuning: self.tuning, ..Recipe::new(Problem::open(self.size), strategy) };
        self.runs.iter().map(|&strategy| Runner::checks_to_goal(&recipe_of(strategy), self.goal, self.budget)).collect()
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
        let began = now();
        let columns = match self.seed {
            Some(seed) => large::search(self.n, seed, &mut report_progress)?,
            None => large::construct(self.n)?,
        };
        let verified = large::is_solution(&columns);
        let millis = ((now() - began) * 1000.0).round() as u32;
        Some(LargeSolution { columns, verified, millis })
    }
}
