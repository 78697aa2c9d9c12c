//! The fields that set a local search. Watch and Compare share them. Each change starts a new run.

use leptos::prelude::*;

use crate::app::{Router, describe_fault};
use crate::link::{Algo, Choice, Knob, Link};
use crate::names::knob_name;
use crate::notices::{Notices, Topic};
use crate::number;
use crate::text::excerpt;
use crate::widgets::{Button, NumberField};

/// A field that changes the link. `change` may refuse what was typed, by saying what is wrong with it.
#[component]
pub fn LinkField(
    label: Signal<String>,
    value: String,
    #[prop(optional)] is_decimal: bool,
    #[prop(into)] change: Callback<(Link, String), Result<Link, String>>,
) -> impl IntoView {
    let router = Router::from_context();
    let notices = Notices::from_context();
    let on_enter = move |text: String| match change.run((router.link(), text)) {
        Ok(link) if link == router.link() => notices.clear(Topic::Input),
        Ok(link) => router.open(Link { place: None, ..link }),
        Err(fault) => notices.show(Topic::Input, move || fault.clone()),
    };
    view! { <label class="legend">{label} <NumberField label width=value.len().max(4) value is_decimal on_enter /></label> }
}

/// The settings of these strategies.
#[component]
pub fn KnobFields(algos: Vec<Algo>) -> impl IntoView {
    let tuning = Router::from_context().link().tuning;
    let field = |&knob: &Knob| {
        let change = move |mut link: Link, text: String| match knob.set(&mut link.tuning, &text) {
            Ok(()) => Ok(link),
            Err(fault) => Err(describe_fault(&fault)),
        };
        let label = Signal::derive(move || knob_name(knob));
        view! { <LinkField label value=knob.get(tuning).to_string() is_decimal=!knob.is_whole() change /> }
    };
    Knob::ALL.iter().filter(|knob| algos.contains(&knob.algo())).map(field).collect_view()
}

#[component]
pub fn SeedField(label: Signal<String>) -> impl IntoView {
    let change = |link: Link, text: String| match number::whole(&text) {
        Some(seed) => Ok(Link { seed: Some(seed), ..link }),
        None => Err(t!(bad_seed, value = excerpt(&text), max = u64::MAX)),
    };
    view! { <LinkField label value=Router::from_context().link().seed().to_string() change /> }
}

/// The seed of one run, and a button for the next.
#[component]
pub fn SeedControls() -> impl IntoView {
    let router = Router::from_context();
    let next =
        move || router.open(Link { seed: Some(router.link().seed().wrapping_add(1)), place: None, ..router.link() });
    view! {
        <SeedField label=label!(seed) />
        <Button small=true label=label!(next_seed) on_press=next />
    }
}
