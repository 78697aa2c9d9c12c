//! Takes a board, or a list of them, by paste, file or drop.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use web_sys::File;

use super::how_read::HowItWasRead;
use super::pasted::{Attachment, Pasted};
use super::{EditedBoard, Importer};
use crate::platform::browser::files;
use crate::route::Handover;
use crate::widgets::{Busy, Button, Card, FileField, FilePicker, Keyed};

#[component]
pub fn ImportCard(importer: Importer, board: EditedBoard, pasted: Pasted) -> impl IntoView {
    files::on_drop(move |file| importer.open(file));
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            importer.load();
        }
    };
    let status = move || match pasted.attachment.get() {
        Some(Attachment { file_name, length, .. }) => {
            t!(attached, name = file_name.unwrap_or_else(|| t!(long_paste)), count = length)
        }
        None => t!(drop_hint),
    };
    let reading = move || pasted.with_reading(|reading| reading.summary.clone());
    let handover = Handover::from_context();
    let on_debug = move || handover.open_in_debug(pasted.content(), board.size());
    let explain =
        move |reading| view! { <HowItWasRead reading on_choose=move |form| importer.load_as(form) on_debug /> };
    let picker = FilePicker::default();
    let on_open = move |files: Vec<File>| importer.open(files[0].clone());
    view! {
        <Card class="full" title=label!(paste_title)>
            <textarea
                aria-label=label!(paste_a_board)
                placeholder=label!(paste_example)
                rows="3"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                prop:value=pasted.text.get_untracked()
                on:input=move |event| pasted.set_text(event_target_value(&event))
                on:keydown=on_key
                on:paste=move |event| importer.take_long_paste(&event)
            ></textarea>
            <div class="actions">
                <Button label=label!(load) on_press=move || importer.load() />
                <Button label=label!(open_file) on_press=move || picker.ask_for_files() />
                <FileField picker on_open />
                <Busy task=importer.task label=label!(reading_text)>
                    <span class="note">{status}</span>
                </Busy>
            </div>
            <Keyed by=reading>{reading().map(explain)}</Keyed>
        </Card>
    }
}
