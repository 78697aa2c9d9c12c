use nqueens_engine::index::{Batch, BatchCounts};
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Grain, Position, Problem, Run, Square, Strategy, Target};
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

/// A history is written up to this many codes.
pub const MOST_WRITTEN_CODES: usize = 2_000_000;

/// Writes a search's history, a code to a line. `docs/links.md` describes the text.
#[derive(Serialize, Deserialize)]
pub struct WriteHistory {
    pub recipe: Recipe,
}

impl Job for WriteHistory {
    type Output = String;

    fn run(self) -> String {
        let Recipe { order, .. } = self.recipe;
        let mut search = self.recipe.search();
        // A local search has queens at step 0, and may move several in a step.
        let mut board = search.queens().to_vec();
        let mut toggles = board.clone();
        while toggles.len() < MOST_WRITTEN_CODES && search.forward(Grain::Step) {
            if search.capabilities().has_tree {
                toggles.extend(search.event().square());
            } else {
                toggles.extend(board.iter().filter(|queen| search.queens().binary_search(queen).is_err()));
                toggles.extend(search.queens().iter().filter(|queen| board.binary_search(queen).is_err()));
                board = search.queens().to_vec();
            }
        }
        toggles.truncate(MOST_WRITTEN_CODES);
        let codes: String = toggles.iter().map(|&square| format!("{}\n", order.turn(square).code())).collect();

        // A whole search of an open board has been on every row and column, and so shows its size.
        let problem = order.turn_problem(&self.recipe.problem);
        let size = problem.size();
        if problem.is_open() && search.is_at_end(Grain::Step) && size.get() > 3 {
            return codes;
        }
        let names = |squares: &[Square]| squares.iter().map(|square| square.name(size)).collect::<Vec<_>>().join(",");
        format!("n={size} queens={} blocked={}\n{codes}", names(problem.fixed()), names(problem.blocked()))
    }
}
