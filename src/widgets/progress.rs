use leptos::prelude::*;

/// A bar that fills from 0 to 1, or just moves while the end is unknown.
pub fn progress(label: String, done: Signal<Option<f64>>) -> AnyView {
    view! { <progress aria-label=label max="1" value=move || done.get().map(|done| format!("{}", (done * 200.0).floor() / 200.0))></progress> }
        .into_any()
}
