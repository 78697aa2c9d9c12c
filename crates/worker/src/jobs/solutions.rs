use std::ops::Range;

use nqueens_engine::count::{self, Border, Classes, Symmetric};
use nqueens_engine::{BoardSize, Position, Problem, Run, Strategy, Target};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct CountPieces(pub BoardSize, pub Range<usize>);

impl Job for CountPieces {
    type Output = u64;

    fn run(self) -> u64 {
        count::solutions(self.0, self.1)
    }
}

#[derive(Serialize, Deserialize)]
pub struct CountSymmetric(pub BoardSize);

impl Job for CountSymmetric {
    type Output = Symmetric;

    fn run(self) -> Symmetric {
        Symmetric::count(self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Classify(pub BoardSize, pub Vec<Border>);

impl Job for Classify {
    type Output = Classes;

    fn run(self) -> Classes {
        Classes::find(self.0, &self.1)
    }
}

/// The solutions after a position, up to the one numbered `last`, or as many as one stint finds.
#[derive(Serialize, Deserialize)]
pub struct ListSolutions {
    pub size: BoardSize,
    pub from: Position,
    pub last: u64,
}

impl Job for ListSolutions {
    /// The position at each solution, and the one reached, unless the search has ended.
    type Output = (Vec<Position>, Option<Position>);

    fn run(self) -> Self::Output {
        const STINT_STEPS: u64 = 1_000_000;
        let (mut search, mut found) = (Strategy::Arrays.start(&Problem::open(self.size)), Vec::new());
        search.restore(&self.from);
        while let so_far = search.position().counters
            && so_far.solutions < self.last
        {
            let budget = (self.from.counters.steps + STINT_STEPS).saturating_sub(so_far.steps);
            match search.run_to(&Target::Solution(so_far.solutions + 1), budget) {
                Run::Arrived => found.push(search.position().clone()),
                Run::Unfinished => break,
                Run::Ended => return (found, None),
            }
        }
        (found, Some(search.position().clone()))
    }
}
