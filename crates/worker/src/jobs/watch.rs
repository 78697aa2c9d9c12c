use nqueens_engine::index::{Batch, BatchCounts};
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Position, Problem, Run, Strategy, Target};
use serde::{Deserialize, Serialize};

use crate::Job;

/// A [`RunAhead`] stops after passing this many waypoints.
const WAYPOINTS: usize = 40;

impl Job for Batch {
    type Output = BatchCounts;

    fn run(self) -> BatchCounts {
        self.count()
    }
}

/// Records the whole run, if the search is a local one.
#[derive(Serialize, Deserialize)]
pub struct RecordRun(pub Recipe);

impl Job for RecordRun {
    type Output = Option<LocalRun>;

    fn run(self) -> Option<LocalRun> {
        let Self(recipe) = self;
        recipe.local_run()
    }
}

/// Steps some of the way towards a target that no index covers.
#[derive(Serialize, Deserialize)]
pub struct RunAhead {
    pub problem: Problem,
    pub strategy: Strategy,
    pub from: Position,
    pub target: Target,
    /// Steps from one waypoint to the next.
    pub stride: u64,
}

/// How far a [`RunAhead`] came.
#[derive(Serialize, Deserialize)]
pub struct SeekProgress {
    /// Positions passed on the way, for later seeks to start from.
    pub waypoints: Vec<Position>,
    /// Where it stopped.
    pub reached: Position,
    /// Why it stopped. After [`Run::Unfinished`], another job can go on from there.
    pub run: Run,
}

impl Job for RunAhead {
    type Output = SeekProgress;

    fn run(self) -> SeekProgress {
        let mut search = self.strategy.start(&self.problem);
        search.restore(&self.from);
        let mut waypoints = Vec::new();
        loop {
            let run = search.run_to(&self.target, self.stride);
            let reached = search.position().clone();
            if run != Run::Unfinished || waypoints.len() == WAYPOINTS {
                return SeekProgress { waypoints, reached, run };
            }
            waypoints.push(reached);
        }
    }
}

/// Writes a search's history, a code to a line. `docs/links.md` describes the text.
#[derive(Serialize, Deserialize)]
pub struct WriteHistory {
    pub recipe: Recipe,
}

impl Job for WriteHistory {
    type Output = String;

    fn run(self) -> String {
        self.recipe.history_text()
    }
}
