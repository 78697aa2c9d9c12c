use leptos::prelude::*;

use super::Button;
use crate::platform::task::Task;

#[component]
pub fn ProgressBar(
    label: Signal<String>,
    /// The fraction that is done, from 0 to 1, or `None` while the end is unknown.
    #[prop(into)]
    done: Signal<Option<f64>>,
) -> impl IntoView {
    view! { <progress aria-label=label max="1" value=done></progress> }
}

/// Shows a task's progress and a Cancel button while it runs, and the children while it does not.
#[component]
pub fn Busy(task: Task, label: Signal<String>, #[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let idle = move || children.as_ref().map(|children| children());
    view! {
        <Show when=move || task.is_running() fallback=idle>
            <span class="busy">
                <ProgressBar label done=move || task.progress() />
                <Button small=true label=label!(cancel) on_press=move || task.cancel() />
            </span>
        </Show>
    }
}
