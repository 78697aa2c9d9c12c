use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::i18n::names::{algo_name, family_name};
use crate::model::{Algo, Choice, Family};

#[component]
pub fn Checkbox(
    label: Signal<String>,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    let on_change = move |event| {
        on_change.run(event_target_checked(&event));
        // The handler may have refused the change, so the box is set to the signal's value again.
        event_target::<HtmlInputElement>(&event).set_checked(checked.try_get_untracked().unwrap_or(false));
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=checked on:change=on_change />
            {label}
        </label>
    }
}

/// An option's value, and the text that the menu shows for it.
pub type SelectOption = (&'static str, Signal<String>);

#[component]
pub fn Select(
    label: Signal<String>,
    options: Vec<SelectOption>,
    #[prop(into)] chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    view! {
        <select aria-label=label on:change=move |event| on_choose.run(event_target_value(&event))>
            {option_views(options, chosen)}
        </select>
    }
}

fn option_views(options: Vec<SelectOption>, chosen: Signal<String>) -> impl IntoView {
    let option = |(value, text): SelectOption| {
        view! {
            <option value=value prop:selected=move || chosen.get() == value>
                {text}
            </option>
        }
    };
    options.into_iter().map(option).collect_view()
}

/// A menu of all strategies, by family.
#[component]
pub fn StrategySelect(
    label: Signal<String>,
    #[prop(into)] chosen: Signal<Algo>,
    #[prop(into)] on_choose: Callback<Algo>,
) -> impl IntoView {
    let chosen = Signal::derive(move || chosen.get().word().to_owned());
    let group = move |family: Family| {
        let members = Algo::ALL.iter().filter(|algo| algo.family() == family);
        let options = members.map(|&algo| (algo.word(), Signal::derive(move || algo_name(algo)))).collect();
        view! { <optgroup label=move || family_name(family)>{option_views(options, chosen)}</optgroup> }
    };
    let on_change = move |event| {
        if let Some(algo) = Algo::from_word(&event_target_value(&event)) {
            on_choose.run(algo);
        }
    };
    view! {
        <select aria-label=label on:change=on_change>
            {Family::ALL.map(group)}
        </select>
    }
}
