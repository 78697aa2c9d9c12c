use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Builds a view from nothing whenever `key` changes, and cleans up all that the old one owned.
pub fn remount<K: PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let last = std::sync::Mutex::new(None);
    let has_changed = move || {
        let key = Some(key());
        last.lock().is_ok_and(|mut last| std::mem::replace(&mut *last, key) != *last)
    };
    rebuilt(Box::new(has_changed), Callback::new(move |()| build()))
}

fn rebuilt(has_changed: Box<dyn Fn() -> bool + Send + Sync>, build: Callback<(), AnyView>) -> AnyView {
    let generation = Memo::new(move |last: Option<&u32>| last.unwrap_or(&0) + u32::from(has_changed()));
    let owner = StoredValue::new(None::<Owner>);
    let each = move || {
        let generation = generation.get();
        // Nested effects outlive their signals by a tick, and must not run in it.
        if let Some(old) = owner.write_value().take() {
            old.pause();
            keep_focus();
        }
        [generation]
    };
    let child = move |_| {
        owner.set_value(Owner::current());
        untrack(|| build.run(()))
    };
    view! { <For each key=|&generation| generation children=child /> }.into_any()
}

/// If the control that has the focus is about to be replaced, passes the focus to its namesake.
fn keep_focus() -> Option<()> {
    let name = |control: &Element| control.get_attribute("aria-label").or_else(|| control.text_content());
    let old = document().active_element().filter(|active| active.tag_name() != "BODY")?;
    queue_microtask(move || {
        let controls = document().query_selector_all(&old.tag_name()).ok().filter(|_| !old.is_connected());
        let mut controls = controls
            .iter()
            .flat_map(|list| (0..list.length()).filter_map(|i| list.get(i)?.dyn_into::<HtmlElement>().ok()));
        _ = controls
            .find(|control| name(control) == name(&old) && name(&old).is_some_and(|name| !name.is_empty()))
            .map(|control| control.focus());
    });
    Some(())
}
