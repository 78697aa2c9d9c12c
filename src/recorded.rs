//! Searches that are ready to be played. A local search is recorded first, in a worker if that could
//! take longer than a frame.

use leptos::prelude::*;
use nqueens_engine::Search;
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;
use nqueens_worker::RecordRun;

use crate::app::Router;
use crate::browser::{focus, sleep};
use crate::task::Task;
use crate::widgets::{Current, Keyed, ProgressBar, Show};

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

/// Shows `view` once the link's searches are ready, and `start` has made its state of them. A later subject
/// whose searches are ready at once takes over the same view.
#[component]
pub fn WhenRecorded<T: Copy + Send + Sync + 'static>(
    /// Reads the searches from the link.
    recipes: fn() -> Vec<Recipe>,
    start: impl Fn(Vec<ReadySearch>) -> T + Copy + 'static,
    view: impl Fn(Current<T>) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    let recording = RwSignal::new(None);
    // The newest state outlasts a recording. `shown` is the view's hold on it, and goes with the view.
    let latest = StoredValue::new(None);
    let shown = StoredValue::new(None::<Current<T>>);
    let take_up = move |searches| {
        let state = start(searches);
        latest.set_value(Some(state));
        if let Some(shown) = shown.get_value() {
            shown.replace(state);
        }
        recording.set(None);
    };
    Router::from_context().on_subject(move || {
        let recipes = recipes();
        match recipes.iter().map(ReadySearch::within_a_frame).collect() {
            Some(searches) => take_up(searches),
            None => recording.set(Some(record_in_workers(recipes, take_up))),
        }
    });

    let is_ready = move || recording.read().is_none();
    let content = move || {
        shown.set_value(latest.get_value().filter(|_| is_ready()).map(Current::new));
        match shown.get_value() {
            Some(current) => {
                focus::pass_to_successor();
                view(current)
            }
            None => view! { <Recording task=recording /> }.into_any(),
        }
    };
    view! { <Keyed by=is_ready>{content()}</Keyed> }
}

/// What `take_up` creates belongs to the caller's subject. It is not called once that subject has been left.
fn record_in_workers(recipes: Vec<Recipe>, take_up: impl Fn(Vec<ReadySearch>) + 'static) -> Task {
    let owner = Owner::current().unwrap_or_default().downgrade();
    let task = Task::new();
    task.start(async move |pool| {
        let mut runs = pool.run_all(recipes.iter().cloned().map(RecordRun).collect());
        let mut ready = Vec::new();
        while let Some(local_run) = runs.next().await? {
            ready.push(ReadySearch { recipe: recipes[ready.len()].clone(), local_run });
            // A long run takes a frame or two to decode, so nothing else joins it in its task.
            sleep(0.0).await;
        }
        if let Some(owner) = owner.upgrade().filter(|owner| !owner.paused()) {
            owner.with(|| take_up(ready));
        }
        Ok(())
    });
    task
}

#[component]
fn Recording(task: RwSignal<Option<Task>>) -> impl IntoView {
    view! {
        <Show when=move || task.get().is_some_and(Task::is_running)>
            <div class="recording" role="status">
                <p>{label!(recording_run)}</p>
                <ProgressBar label=label!(recording_run) done=move || task.get().and_then(Task::progress) />
            </div>
        </Show>
    }
}
