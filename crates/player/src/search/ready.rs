use std::sync::Arc;

use nqueens_engine::Search;
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;

/// A local search of this many checks is recorded in a few milliseconds.
const CHECKS_IN_A_FRAME: u32 = 400_000;

/// A search that can be played at once. A local search cannot run backwards, so it has to be recorded first.
#[derive(Clone, Debug)]
pub struct ReadySearch {
    pub recipe: Arc<Recipe>,
    /// The whole run, if it is a local search.
    pub local_run: Option<Arc<LocalRun>>,
}

impl ReadySearch {
    /// Records a local search here and now, however long that takes.
    pub fn new(recipe: Recipe) -> Self {
        let local_run = recipe.local_run();
        Self::recorded(recipe, local_run)
    }

    pub fn recorded(recipe: Recipe, local_run: Option<LocalRun>) -> Self {
        Self { recipe: Arc::new(recipe), local_run: local_run.map(Arc::new) }
    }

    /// `None` if recording the search takes too long for one frame.
    pub fn within_a_frame(recipe: &Recipe) -> Option<Self> {
        let local_run =
            if recipe.strategy.is_random() { Some(recipe.local_run_within(CHECKS_IN_A_FRAME)?) } else { None };
        Some(Self::recorded(recipe.clone(), local_run))
    }

    /// A copy of the search, at step 0.
    pub fn start(&self) -> Box<dyn Search> {
        match &self.local_run {
            Some(run) => Box::new(run.replay.clone()),
            None => self.recipe.search(),
        }
    }
}
