use leptos::prelude::*;

use super::{Icon, icon};

pub fn button(class: &'static str, label: impl Into<Signal<String>>, press: impl Fn() + 'static) -> AnyView {
    fn build(class: &'static str, label: Signal<String>, press: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" class=class on:click=move |_| press()>{move || label.get()}</button> }.into_any()
    }
    build(class, label.into(), Box::new(press))
}

/// A button with nothing to do is dimmed, not disabled: a disabled one would drop the focus.
pub fn icon_button(picture: Icon, label: String, idle: Signal<bool>, press: impl Fn() + 'static) -> AnyView {
    fn build(picture: Icon, label: String, idle: Signal<bool>, press: Box<dyn Fn()>) -> AnyView {
        let class = move || if idle.get() { "icon idle" } else { "icon" };
        view! {
            <button type="button" class=class aria-label=label.clone() title=label on:click=move |_| press()>
                {icon(picture)}
            </button>
        }
        .into_any()
    }
    build(picture, label, idle, Box::new(press))
}

/// A button that shows its label, or only its icon where the screen is narrow.
pub fn labelled_button(picture: Icon, label: String, press: impl Fn() + 'static) -> AnyView {
    view! { <button type="button" class="labelled" on:click=move |_| press()>{icon(picture)}<span>{label}</span></button> }.into_any()
}

/// A small button that stays pressed.
pub fn toggle(label: String, pressed: Signal<bool>, set: impl Fn(bool) + 'static) -> AnyView {
    fn build(label: String, pressed: Signal<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
        view! {
            <button type="button" class="small" aria-pressed=move || pressed.get().to_string() on:click=move |_| set(!pressed.get_untracked())>
                {label}
            </button>
        }
        .into_any()
    }
    build(label, pressed, Box::new(set))
}

pub fn checkbox(label: String, checked: Signal<bool>, set: impl Fn(bool) + 'static) -> AnyView {
    fn build(label: String, checked: Signal<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
        view! {
            <label class="check">
                <input type="checkbox" prop:checked=move || checked.get() on:change=move |event| set(event_target_checked(&event)) />
                {label}
            </label>
        }
        .into_any()
    }
    build(label, checked, Box::new(set))
}

/// A menu of `(value, text)` options.
pub fn select(
    label: String,
    options: Vec<(&'static str, String)>,
    chosen: Signal<String>,
    choose: impl Fn(&str) + 'static,
) -> AnyView {
    fn build(
        label: String,
        options: Vec<(&'static str, String)>,
        chosen: Signal<String>,
        choose: Box<dyn Fn(&str)>,
    ) -> AnyView {
        let option = |(value, text): (&'static str, String)| {
            view! { <option value=value prop:selected=move || *chosen.read() == value>{text}</option> }.into_any()
        };
        let options: Vec<_> = options.into_iter().map(option).collect();
        view! { <select aria-label=label on:change=move |event| choose(&event_target_value(&event))>{options}</select> }
            .into_any()
    }
    build(label, options, chosen, Box::new(choose))
}

/// A string of the catalogue, with its `*marked*` words emphasised.
pub fn rich(text: &str) -> AnyView {
    let part = |(i, part): (usize, &str)| match i % 2 {
        0 => part.to_owned().into_any(),
        _ => view! { <em>{part.to_owned()}</em> }.into_any(),
    };
    text.split('*').enumerate().map(part).collect::<Vec<_>>().into_any()
}
