use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement};

use super::markup::Decimal;

/// A slider as wide as its parent, for a `(position, length)`.
pub fn slider(label: String, place: Signal<(u64, u64)>, scrub: impl Fn(u64) + 'static) -> AnyView {
    let input = NodeRef::<Input>::new();
    Effect::new(move |_| {
        let ((position, length), input) = (place.get(), input.get()?);
        // A range input clamps a value that is set before its maximum.
        input.set_max(&length.to_string());
        input.set_value(&position.to_string());
        input.set_attribute("aria-valuetext", &t!(position_of, position = position, length = length)).ok()?;
        HtmlElement::style(&input)
            .set_property("--done", &Decimal(position as f64 / length.max(1) as f64).to_string())
            .ok()
    });
    let on_input = move |event| scrub(event_target::<HtmlInputElement>(&event).value_as_number() as u64);
    view! { <input type="range" class="timeline" aria-label=label min="0" node_ref=input on:input=on_input /> }
        .into_any()
}
