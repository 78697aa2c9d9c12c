use nqueens_engine::index::{Batch, BatchCounts};
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Grain, Square};
use nqueens_player::{Errand, ErrandResult};
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::protocol::now;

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

impl Job for Errand {
    type Output = ErrandResult;

    fn run(self) -> ErrandResult {
        self.carry_out(now)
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
