//! The dialog in which the user names, opens, saves and deletes her programs.

use leptos::html::Div;
use leptos::prelude::*;

use super::draft::Draft;
use super::programs::{Library, ProgramEntry};
use crate::i18n::excerpt;
use crate::platform::browser::files::Download;
use crate::platform::browser::focus;
use crate::platform::notices::{Notices, Topic};
use crate::widgets::{Button, Dialog, Icon, IconButton, LabelledButton};

#[component]
pub(super) fn ProgramsButton(draft: Draft) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <LabelledButton icon=Icon::List label=label!(programs) on_press=move || open.set(true) />
        <Dialog title=label!(programs) open class="programs">
            <ProgramList draft on_chosen=move || open.set(false) />
        </Dialog>
    }
}

#[component]
fn ProgramList(draft: Draft, #[prop(into)] on_chosen: Callback<()>) -> impl IntoView {
    let ids = Memo::new(move |_| {
        draft.with_library(|library| library.entries().iter().map(|entry| entry.id.clone()).collect::<Vec<_>>())
    });
    let deleted = Memo::new(move |_| draft.with_library(|library| Some(excerpt(&library.last_deleted()?.name))));
    let start_new = move || {
        draft.change(Library::open_empty);
        on_chosen.run(());
    };
    // Delete and Undo may each remove the button that has the focus, so the focus moves to the footer first.
    let footer = NodeRef::<Div>::new();
    let delete = Callback::new(move |id: String| {
        focus::move_to(footer);
        draft.change(|library| library.delete(&id));
    });
    let undo = move || {
        focus::move_to(footer);
        draft.change_list(Library::undo_delete);
    };
    let note = move || match deleted.get() {
        Some(name) => t!(program_deleted, name = name),
        None if ids.read().is_empty() => t!(programs_none),
        None => t!(programs_note),
    };
    view! {
        <ul>
            <For each=move || ids.get() key=String::clone let:id>
                <ProgramRow draft id on_chosen on_delete=delete />
            </For>
        </ul>
        <div class="actions" tabindex="-1" node_ref=footer>
            <p class="note" role="status">
                {note}
            </p>
            <Show when=move || deleted.read().is_some()>
                <Button label=label!(undo) on_press=undo />
            </Show>
            <Button label=label!(new_program) on_press=start_new />
        </div>
    }
}

/// What a row shows of its program.
#[derive(Clone, Default, PartialEq)]
struct Summary {
    name: String,
    lines: usize,
    first_line: String,
    is_unsaved: bool,
}

impl Summary {
    fn of(entry: &ProgramEntry) -> Self {
        let source = &entry.program.source;
        let first_line = excerpt(source.trim_start().lines().next().unwrap_or_default());
        Self { name: entry.name.clone(), lines: source.lines().count(), first_line, is_unsaved: !entry.is_saved }
    }
}

#[component]
fn ProgramRow(draft: Draft, id: String, on_chosen: Callback<()>, on_delete: Callback<String>) -> impl IntoView {
    let notices = Notices::from_context();
    let id = StoredValue::new(id);
    let summary = Memo::new(move |_| {
        draft.with_library(|library| library.find(&id.read_value()).map(Summary::of).unwrap_or_default())
    });
    let is_open = Memo::new(move |_| {
        draft.with_library(|library| library.open_entry().is_some_and(|entry| entry.id == *id.read_value()))
    });
    let name = Memo::new(move |_| summary.read().name.clone());
    let rename = move |event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        draft.change_list(|library| library.rename(&id.get_value(), &field.value()));
        // An empty name is refused, and the field goes back to the old one.
        field.set_value(&name.get_untracked());
    };
    let open = move || {
        draft.change(|library| library.open(&id.get_value()));
        on_chosen.run(());
    };
    let save = move || {
        let Some(entry) = untrack(|| draft.with_library(|library| library.find(&id.get_value()).cloned())) else {
            return;
        };
        if Download::of(entry.program.source.as_bytes()).save(&entry.file_name()).is_err() {
            notices.show(Topic::Input, || t!(save_failed));
        }
    };
    view! {
        <li aria-label=name aria-current=move || is_open.get().then_some("true")>
            <input
                type="text"
                aria-label=label!(program_name)
                autocapitalize="off"
                spellcheck="false"
                prop:value=name
                on:change=rename
            />
            <Button label=label!(open_program) on_press=open />
            <IconButton icon=Icon::Save label=label!(save_program) on_press=save />
            <IconButton icon=Icon::Delete label=label!(delete_program) on_press=move || on_delete.run(id.get_value()) />
            <p class="note">
                <b class="unsaved">{move || summary.read().is_unsaved.then(|| t!(program_not_stored))}</b>
                <b>{move || is_open.get().then(|| t!(program_is_open))}</b>
                <span>{label!(program_lines, count = summary.get().lines)}</span>
                <code>{move || summary.get().first_line}</code>
            </p>
        </li>
    }
}
