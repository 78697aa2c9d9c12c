//! What Debug offers before anything has been run: paste a program, write one, or see a faulty example.

use leptos::prelude::*;

use nqueens_debugger::Stage;

use super::draft::Draft;
use super::{examples, writing};
use crate::platform::browser::screen;
use crate::route::Router;
use crate::widgets::{Button, FilePicker};

#[component]
pub(super) fn WaysIn(draft: Draft, picker: FilePicker) -> impl IntoView {
    let router = Router::from_context();
    let way = move |name: Signal<String>, detail: Signal<String>, take: Box<dyn Fn()>| {
        let press = move |_| {
            take();
            screen::scroll_parent_to(".program");
        };
        view! {
            <button type="button" on:click=press>
                <b>{name}</b>
                <span class="note">{detail}</span>
            </button>
        }
    };
    let see_example = move || {
        let example = examples::first();
        draft.open_as(example.source, Some(example.runtime), None);
    };
    view! {
        <div class="ways-in">
            {way(label!(way_paste), label!(way_paste_detail), Box::new(move || draft.open_empty_and_focus()))}
            {way(
                label!(way_write),
                label!(way_write_detail),
                Box::new(move || writing::go_to(router, Some(Stage::Test))),
            )} {way(label!(way_example), label!(way_example_detail), Box::new(see_example))}
        </div>
        <Button small=true label=label!(open_folder) on_press=move || picker.ask_for_folder() />
    }
}
