//! Gets searches ready to be played. A local search is recorded first, in a worker if that could take longer than
//! a frame.

use leptos::prelude::*;
use nqueens_engine::recipe::Recipe;
use nqueens_player::ReadySearch;
use nqueens_worker::RecordRun;

use crate::platform::browser::sleep;
use crate::platform::task::Task;
use crate::widgets::ProgressBar;

#[derive(Clone, Copy)]
pub struct Recorder(Task);

impl Recorder {
    pub fn new() -> Self {
        Self(Task::new())
    }

    /// Calls `take_up` with the searches, now or once they are recorded. Whatever `take_up` creates belongs to the
    /// current subject. If the subject ends first, `take_up` is never called.
    pub fn prepare(self, recipes: Vec<Recipe>, take_up: impl Fn(Vec<ReadySearch>) + 'static) {
        if let Some(searches) = recipes.iter().map(ReadySearch::within_a_frame).collect() {
            return take_up(searches);
        }
        let subject = Owner::current().unwrap_or_default();
        on_cleanup(move || self.0.cancel());
        self.0.start(async move |pool| {
            let mut runs = pool.run_all(recipes.iter().cloned().map(RecordRun).collect());
            let mut searches = Vec::new();
            while let Some(local_run) = runs.next().await? {
                searches.push(ReadySearch::recorded(recipes[searches.len()].clone(), local_run));
                // A long run takes a frame or two to decode, so yield to the browser before doing more.
                sleep(0.0).await;
            }
            subject.with(|| take_up(searches));
            Ok(())
        });
    }
}

#[component]
pub fn RecordingProgress(recorder: Recorder) -> impl IntoView {
    view! {
        <Show when=move || recorder.0.is_running()>
            <div class="toast running-ahead" role="status">
                <div>
                    <p>{label!(recording_run)}</p>
                    <ProgressBar label=label!(recording_run) done=move || recorder.0.progress() />
                </div>
            </div>
        </Show>
    }
}
