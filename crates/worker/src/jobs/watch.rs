use nqueens_engine::index::{Batch, BatchCounts};
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;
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
