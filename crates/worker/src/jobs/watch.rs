use nqueens_engine::{Batch, BatchCounts, Position, Problem, Run, Strategy, Target};
use serde::{Deserialize, Serialize};

use crate::Job;

impl Job for Batch {
    type Output = BatchCounts;

    fn run(self) -> BatchCounts {
        self.count()
    }
}

/// One stretch of the way to a target that no index covers.
#[derive(Serialize, Deserialize)]
pub struct RunAhead {
    pub problem: Problem,
    pub strategy: Strategy,
    pub from: Position,
    pub target: Target,
    /// Steps from one waypoint to the next.
    pub stride: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Stretch {
    /// Positions passed on the way, for later seeks to start from.
    pub waypoints: Vec<Position>,
    pub reached: Position,
    pub run: Run,
}

impl Job for RunAhead {
    type Output = Stretch;

    fn run(self) -> Stretch {
        const WAYPOINTS: usize = 40;
        let mut search = self.strategy.start(&self.problem);
        search.restore(&self.from);
        let mut waypoints = Vec::new();
        loop {
            let run = search.run_to(&self.target, self.stride);
            let reached = search.position().clone();
            if run != Run::Unfinished || waypoints.len() == WAYPOINTS {
                return Stretch { waypoints, reached, run };
            }
            waypoints.push(reached);
        }
    }
}
