use leptos::ev::{FocusEvent, KeyboardEvent};
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::CopyButton;

/// A field for a number. It shows `value` except while it is being edited, and hands over the text
/// on Enter or on leaving.
#[component]
pub fn NumberField(
    label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    /// The field's width, in characters.
    #[prop(into)]
    width: Signal<usize>,
    #[prop(into)] on_enter: Callback<String>,
    /// Whether `value` is invalid text that the user typed.
    #[prop(optional, into)]
    invalid: Signal<bool>,
    /// Whether a phone should offer a decimal point.
    #[prop(optional)]
    is_decimal: bool,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let editing = RwSignal::new(false);
    Effect::new(move || {
        if let Some(input) = input.get()
            && !editing.get()
        {
            input.set_value(&value.read());
        }
    });
    let submit = move |text: String| {
        editing.set(false);
        on_enter.run(text);
    };
    let on_key = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" if !event.is_composing() => submit(event_target_value(&event)),
        "Escape" => editing.set(false),
        _ => {}
    };
    // A field also loses the focus when its view is removed, and its signals are already disposed by then.
    let on_blur = move |event: FocusEvent| {
        if editing.try_get_untracked() == Some(true) {
            submit(event_target_value(&event));
        }
    };
    // One character in four is a separator, which is half as wide as a digit.
    let css_width = move || format!("calc({}ch + 0.875rem)", width.get() - width.get() / 8);
    view! {
        <input
            type="text"
            class="field"
            inputmode=if is_decimal { "decimal" } else { "numeric" }
            autocomplete="off"
            aria-label=label
            aria-invalid=move || invalid.get().then_some("true")
            node_ref=input
            style:width=css_width
            on:input=move |_| editing.set(true)
            on:keydown=on_key
            on:blur=on_blur
        />
    }
}

/// Shows what is wrong with a form, if anything is.
#[component]
pub fn Fault(#[prop(into)] text: Signal<Option<String>>) -> impl IntoView {
    view! {
        <Show when=move || text.read().is_some()>
            <p class="outcome" role="alert">
                {move || text.get()}
            </p>
        </Show>
    }
}

/// A line of text to copy, by the button or by hand.
#[component]
pub fn CopyableText(label: Signal<String>, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="line">
            <input type="text" readonly aria-label=label value=text on:focus=select_all />
            <CopyButton text />
        </div>
    }
}
