//! Searches that are ready to be played. A local search is recorded first, in a worker if that could
//! take longer than a frame.

use leptos::prelude::*;
use nqueens_engine::Search;
use nqueens_engine::plumbing::{LocalRun, Recipe};
use nqueens_worker::RecordRun;

use crate::browser::focus;
use crate::task::Task;
use crate::widgets::{Keyed, ProgressBar, Show};

/// A run of this many checks is recorded in a few milliseconds.
const CHECKS_IN_A_FRAME: u32 = 400_000;

#[derive(Clone)]
pub struct ReadySearch {
    pub recipe: Recipe,
    /// The whole run, if it is a local search.
    pub local_run: Option<LocalRun>,
}

impl ReadySearch {
    fn within_a_frame(recipe: &Recipe) -> Option<Self> {
        let local_run =
            if recipe.strategy.is_random() { Some(recipe.local_run_within(CHECKS_IN_A_FRAME)?) } else { None };
        Some(Self { recipe: recipe.clone(), local_run })
    }

    /// A copy of the search, at step 0.
    pub fn start(&self) -> Box<dyn Search> {
        match &self.local_run {
            Some(run) => Box::new(run.replay.clone()),
            None => self.recipe.search(),
        }
    }
}

/// Shows what `view` makes of the searches, as soon as all are ready.
#[component]
pub fn WhenRecorded(recipes: Vec<Recipe>, #[prop(into)] view: Callback<(Vec<ReadySearch>,), AnyView>) -> AnyView {
    if let Some(searches) = recipes.iter().map(ReadySearch::within_a_frame).collect() {
        return view.run((searches,));
    }

    let searches = RwSignal::new(None);
    let task = Task::new();
    task.start(async move |pool| {
        let mut runs = pool.run_all(recipes.iter().cloned().map(RecordRun).collect());
        let mut ready = Vec::new();
        while let Some(local_run) = runs.next().await? {
            ready.push(ReadySearch { recipe: recipes[ready.len()].clone(), local_run });
        }
        searches.set(Some(ready));
        Ok(())
    });
    let content = move || match searches.write_untracked().take() {
        Some(searches) => {
            focus::pass_to_successor();
            view.run((searches,))
        }
        None => view! { <Recording task /> }.into_any(),
    };
    let is_ready = Memo::new(move |_| searches.read().is_some());
    view! { <Keyed by=move || is_ready.get()>{content()}</Keyed> }.into_any()
}

#[component]
fn Recording(task: Task) -> impl IntoView {
    view! {
        <Show when=move || task.is_running()>
            <div class="recording" role="status">
                <p>{label!(recording_run)}</p>
                <ProgressBar label=label!(recording_run) done=move || task.progress() />
            </div>
        </Show>
    }
}
