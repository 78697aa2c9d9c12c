//! The one menu of all that a view can save.

use leptos::prelude::*;

use super::{Keyed, Select};

/// One thing that can be saved, and the form that saves it.
#[derive(Clone)]
pub struct Export {
    id: &'static str,
    name: Signal<String>,
    form: ViewFn,
}

impl Export {
    pub fn new(id: &'static str, name: Signal<String>, form: impl Into<ViewFn>) -> Self {
        Self { id, name, form: form.into() }
    }
}

#[component]
pub fn ExportMenu(exports: Vec<Export>) -> impl IntoView {
    let chosen = RwSignal::new(exports[0].id.to_owned());
    let has_choice = exports.len() > 1;
    let options = exports.iter().map(|export| (export.id, export.name)).collect();
    let form = move || exports.iter().find(|export| export.id == chosen.get()).map(|export| export.form.run());
    view! {
        <div class="choice export">
            <h3>{label!(export)}</h3>
            {has_choice
                .then(|| view! { <Select label=label!(export) options chosen on_choose=move |id| chosen.set(id) /> })}
        </div>
        <Keyed by=move || chosen.get()>{form()}</Keyed>
    }
}
