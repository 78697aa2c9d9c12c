use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;

/// A field for a number. It shows `value` except while it is being edited, and hands over the text
/// on Enter or on leaving. `digits` reserves its width.
pub fn field(
    label: String,
    value: Signal<String>,
    digits: Signal<usize>,
    apply: impl Fn(String) + Send + Sync + 'static,
) -> AnyView {
    build(label, value, digits, Callback::new(apply))
}

fn build(label: String, value: Signal<String>, digits: Signal<usize>, apply: Callback<String>) -> AnyView {
    let (input, editing) = (NodeRef::<Input>::new(), RwSignal::new(false));
    Effect::new(move || {
        if let (Some(input), false) = (input.get(), editing.get()) {
            input.set_value(&value.read());
        }
    });
    let submit = move |text: String| {
        editing.set(false);
        apply.run(text);
    };
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" if !event.is_composing() => submit(event_target_value(&event)),
        "Escape" => editing.set(false),
        _ => {}
    };
    view! {
        <input
            type="text"
            class="field"
            inputmode="numeric"
            autocomplete="off"
            aria-label=label
            node_ref=input
            style:width=move || format!("calc({}ch + 0.875rem)", digits.get() - digits.get() / 8)
            on:input=move |_| editing.set(true)
            on:keydown=on_key
            on:blur=move |event| if editing.try_get_untracked() == Some(true) { submit(event_target_value(&event)) }
        />
    }
    .into_any()
}
