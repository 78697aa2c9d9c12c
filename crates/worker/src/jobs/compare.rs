use nqueens_engine::{BoardSize, Problem, Strategy, large};
use serde::{Deserialize, Serialize};

use crate::protocol::report_progress;
use crate::{Goal, Job, Runner};

/// The checks that each of some runs takes on an open board. A run that is cut off, or that gives
/// up, has none.
#[derive(Serialize, Deserialize)]
pub struct Measure {
    pub size: BoardSize,
    pub runs: Vec<Strategy>,
    pub goal: Goal,
    pub budget: u64,
}

impl Job for Measure {
    type Output = Vec<Option<u64>>;

    fn run(self) -> Self::Output {
        let measure = |&strategy: &Strategy| {
            let mut runner = Runner::new(&Problem::open(self.size), strategy, self.goal);
            runner.advance(self.budget);
            runner
                .total()
                .filter(|&checks| checks <= self.budget && (strategy.is_complete() || runner.search.is_solved()))
        };
        self.runs.iter().map(measure).collect()
    }
}

/// One solution of a large board: by local search from a seed, or else by formula.
#[derive(Serialize, Deserialize)]
pub struct SolveLarge {
    pub n: usize,
    pub seed: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct LargeSolution {
    pub columns: Vec<u32>,
    pub verified: bool,
    /// To find it and to verify it.
    pub millis: u32,
}

impl Job for SolveLarge {
    type Output = Option<LargeSolution>;

    fn run(self) -> Self::Output {
        let began = js_sys::Date::now();
        let columns = match self.seed {
            Some(seed) => large::search(self.n, seed, &mut report_progress),
            None => large::construct(self.n),
        }?;
        Some(LargeSolution {
            verified: large::is_solution(&columns),
            columns,
            millis: (js_sys::Date::now() - began) as u32,
        })
    }
}
