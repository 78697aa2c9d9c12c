//! Builds the index of a search on the pool of workers.

use std::sync::Arc;

use leptos::prelude::*;
use nqueens_engine::index::IndexPlan;
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Estimate, Index, Problem};

use super::SearchPlayback;
use crate::model::Algo;
use crate::platform::browser::sleep;
use crate::platform::task::Task;

/// A tree within these limits is indexed on the page.
const TINY_SIZE: usize = 8;
const TINY_SECONDS: f64 = 0.002;
/// Up to `AUTOMATIC_SIZE` the index is built automatically, and up to `OFFERED_SIZE` on request.
const AUTOMATIC_SIZE: usize = 16;
const OFFERED_SIZE: usize = 18;
/// Within those sizes, the time limits below are multiplied by this, for the strategies that are slow to count.
const PATIENCE: f64 = 20.0;
/// A larger board is indexed too if fixed queens make its tree quick to count. These times are for one core.
const AUTOMATIC_SECONDS: f64 = 3.0;
const OFFERED_SECONDS: f64 = 120.0;

#[derive(Clone, Copy, PartialEq)]
pub enum IndexStage {
    /// No index can be built, because the tree is too large or the search has none.
    Impossible,
    Offered,
    Building,
    Built,
}

/// The index that was built last. It is reused after a visit to another view, and by another strategy with the same
/// tree.
pub struct LastIndex {
    problem: Problem,
    tree: Algo,
    index: Arc<Index>,
}

#[derive(Clone, Copy)]
pub struct Indexing {
    pub estimate: Option<Estimate>,
    pub task: Task,
    index: RwSignal<Option<Arc<Index>>>,
    playback: SearchPlayback,
    recipe: StoredValue<Recipe>,
    tree: Algo,
    last_index: StoredValue<Option<LastIndex>>,
}

impl Indexing {
    pub(super) fn start(
        playback: SearchPlayback,
        recipe: StoredValue<Recipe>,
        tree: Algo,
        last_index: StoredValue<Option<LastIndex>>,
    ) -> Self {
        let Recipe { problem, strategy, .. } = recipe.get_value();
        let walk = if strategy.capabilities().has_tree { strategy.walk(&problem) } else { None };
        let estimate = walk.map(|mut walk| walk.estimate());
        let indexing =
            Self { estimate, task: Task::new(), index: RwSignal::new(None), playback, recipe, tree, last_index };
        let kept = last_index.with_value(|last| {
            last.as_ref().filter(|last| last.problem == problem && last.tree == tree).map(|last| last.index.clone())
        });
        if let Some(index) = kept {
            indexing.adopt(index);
        } else if problem.size().get() <= TINY_SIZE && estimate.is_some_and(|estimate| estimate.seconds <= TINY_SECONDS)
        {
            indexing.build_here();
        } else if indexing.is_within(AUTOMATIC_SIZE, AUTOMATIC_SECONDS) {
            indexing.build();
        }
        indexing
    }

    fn is_within(self, size: usize, seconds: f64) -> bool {
        self.estimate.is_some_and(|estimate| {
            let is_surely_quick = estimate.nodes.is_some() && estimate.seconds <= seconds;
            let is_small = self.recipe.read_value().problem.size().get() <= size;
            is_surely_quick || is_small && estimate.seconds <= PATIENCE * seconds
        })
    }

    pub fn index(self) -> Option<Arc<Index>> {
        self.index.get()
    }

    pub fn stage(self) -> IndexStage {
        if self.index.read().is_some() {
            IndexStage::Built
        } else if self.task.is_running() {
            IndexStage::Building
        } else if self.is_within(OFFERED_SIZE, OFFERED_SECONDS) {
            IndexStage::Offered
        } else {
            IndexStage::Impossible
        }
    }

    /// Advice for a user who is waiting for a far seek: with an index, any seek is quick.
    pub fn advice(self) -> Option<String> {
        match self.stage() {
            IndexStage::Building => Some(t!(far_until_index)),
            IndexStage::Offered => Some(t!(far_or_index)),
            IndexStage::Impossible | IndexStage::Built => None,
        }
    }

    /// About how long building will take.
    pub fn seconds(self) -> f64 {
        let on_one_core = self.estimate.map_or(0.0, |estimate| estimate.seconds);
        // On an open board only the left half is counted, except under LCV, whose tree is not its own mirror image.
        let is_mirrored = self.recipe.read_value().problem.is_open() && self.tree != Algo::Lcv;
        let counted_part = if is_mirrored { 0.5 } else { 1.0 };
        on_one_core * counted_part / self.task.workers() as f64
    }

    pub fn build(self) {
        let Some(estimate) = self.estimate else { return };
        // Until the index is built, the slider uses the estimated number of steps as its length.
        self.playback.update(|timeline| timeline.expected_steps = estimate.nodes.map(|nodes| 2 * nodes as u64));
        self.task.start(async move |pool| {
            // Let the board be drawn first. On two cores, busy workers would make it take twice as long to appear.
            sleep(0.0).await;
            if let Some(plan) = self.plan() {
                self.keep(pool.index(plan, &self.task.reporter()).await?);
            }
            Ok(())
        });
    }

    /// Builds the index on the page. A tiny tree is counted in less time than a message to a worker takes, and on a
    /// first visit the workers are still being downloaded.
    fn build_here(self) {
        if let Some(plan) = self.plan() {
            let counts = (0..plan.batches()).map(|number| plan.batch(number).count()).collect();
            self.keep(plan.finish(counts));
        }
    }

    fn plan(self) -> Option<IndexPlan> {
        let recipe = self.recipe.read_value();
        IndexPlan::new(&recipe.problem, recipe.strategy, self.estimate?.seconds)
    }

    fn keep(self, index: Index) {
        let index = Arc::new(index);
        let problem = self.recipe.read_value().problem.clone();
        self.last_index.set_value(Some(LastIndex { problem, tree: self.tree, index: index.clone() }));
        self.adopt(index);
    }

    fn adopt(self, index: Arc<Index>) {
        self.playback.update(|timeline| timeline.set_index(index.clone()));
        self.index.set(Some(index));
    }
}
