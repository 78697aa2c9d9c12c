use std::ops::Range;

use nqueens_engine::count::{self, Border, Classes, Symmetric};
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{BoardSize, Position, Problem, Strategy};
use serde::{Deserialize, Serialize};

use crate::Job;

/// The steps that one [`ListSolutions`] may take.
const STINT_STEPS: u64 = 1_000_000;

/// Counts the solutions in some [`count::pieces`] of an open board.
#[derive(Serialize, Deserialize)]
pub struct CountPieces(pub BoardSize, pub Range<usize>);

impl Job for CountPieces {
    type Output = u64;

    fn run(self) -> u64 {
        let Self(size, pieces) = self;
        count::solutions(size, pieces)
    }
}

/// Counts the solutions of an open board that look the same after a turn.
#[derive(Serialize, Deserialize)]
pub struct CountSymmetric(pub BoardSize);

impl Job for CountSymmetric {
    type Output = Symmetric;

    fn run(self) -> Symmetric {
        let Self(size) = self;
        Symmetric::count(size)
    }
}

/// Finds the classes of solutions that have some of a size's [`count::borders`].
#[derive(Serialize, Deserialize)]
pub struct Classify(pub BoardSize, pub Vec<Border>);

impl Job for Classify {
    type Output = Classes;

    fn run(self) -> Classes {
        let Self(size, borders) = self;
        Classes::find(size, &borders)
    }
}

/// Lists the solutions after a position, up to the one numbered `last`, or as many as one stint finds.
#[derive(Serialize, Deserialize)]
pub struct ListSolutions {
    pub size: BoardSize,
    pub from: Position,
    pub last: u64,
}

impl Job for ListSolutions {
    /// The position of each solution, and the position to go on from. The second is `None` if the search has ended.
    type Output = (Vec<Position>, Option<Position>);

    fn run(self) -> Self::Output {
        Recipe::new(Problem::open(self.size), Strategy::Arrays).solutions_after(&self.from, self.last, STINT_STEPS)
    }
}
