use leptos::html::Input;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

/// A slider as wide as its parent.
#[component]
pub fn Slider(
    label: Signal<String>,
    #[prop(into)] position: Signal<u64>,
    #[prop(into)] length: Signal<u64>,
    #[prop(into)] on_scrub: Callback<u64>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    // A range input clamps a value that is set before its maximum, so one effect sets both, in order.
    Effect::new(move || {
        let Some(input) = input.get() else { return };
        let max = length.get().to_string();
        if input.max() != max {
            input.set_max(&max);
        }
        input.set_value(&position.get().to_string());
    });
    let done = move || (position.get() as f64 / length.get().max(1) as f64).to_string();
    let on_input = move |event| on_scrub.run(event_target::<HtmlInputElement>(&event).value_as_number() as u64);
    view! {
        <div class="timeline">
            <input
                type="range"
                min="0"
                aria-label=label
                aria-valuetext=label!(position_of, position = position.get(), length = length.get())
                style=("--done", done)
                node_ref=input
                on:input=on_input
            />
        </div>
    }
}
