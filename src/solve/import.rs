//! Takes a board, or a list of them, by paste, file or drop.

use leptos::ev::{self, ClipboardEvent, KeyboardEvent};
use leptos::html::Input;
use leptos::prelude::*;
use nqueens_engine::text::{Form, MAX_BYTES, Refusal};
use nqueens_worker::ReadText;
use web_sys::FileList;

use super::desk::{Attachment, Desk};
use super::reading;
use crate::app::Topic;
use crate::browser::{files, task::Slot};
use crate::text::excerpt;
use crate::widgets::{self, button, remount};

/// A text area takes seconds to lay out much more than this.
const LONGEST_SHOWN: usize = 200_000;

#[derive(Clone, Copy)]
struct Import {
    desk: Desk,
    task: Slot,
    busy: RwSignal<bool>,
}

impl Import {
    fn refuse_length(self) {
        self.desk.outcome.set(Some((Err(Refusal::TooLong), self.desk.board().size)));
    }

    /// With a `choice`, reads the last text again in that way.
    fn load(self, choice: Option<Form>) {
        let desk = self.desk;
        let bytes = desk
            .attachment
            .get_untracked()
            .map_or_else(|| desk.text.get_untracked().into_bytes(), |file| file.bytes.to_vec());
        if bytes.len() > MAX_BYTES {
            return self.refuse_length();
        }
        let size = choice.and(desk.outcome.read_untracked().as_ref()).map_or(desk.board().size, |outcome| outcome.1);
        self.busy.set(true);
        self.task.start(async move {
            let outcome = desk.app.pool().run(&ReadText { bytes, size, choice }).await;
            self.busy.set(false);
            match outcome {
                Ok(outcome) => {
                    let first = outcome.as_ref().ok().and_then(|summary| summary.first.clone());
                    desk.outcome.set(Some((outcome, size)));
                    first.into_iter().for_each(|board| desk.set(board));
                }
                Err(failure) => desk.app.notices.failure(failure, move || self.load(choice)),
            }
        });
    }

    fn attach(self, name: String, bytes: Vec<u8>) {
        self.desk.attachment.set(Some(Attachment { name, bytes: bytes.into() }));
        self.load(None);
    }

    fn open(self, files: Option<FileList>) {
        let Some(file) = files.and_then(|files| files.get(0)) else { return };
        if file.size() > MAX_BYTES as f64 {
            return self.refuse_length();
        }
        self.task.start(async move {
            match files::read(&file).await {
                Some(bytes) => self.attach(excerpt(&file.name()), bytes),
                None => self.desk.app.notices.show(Topic::Input, t!(file_unreadable, name = excerpt(&file.name()))),
            }
        });
    }

    fn on_paste(self, event: &ClipboardEvent) {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if pasted.len() > LONGEST_SHOWN {
            event.prevent_default();
            if pasted.len() > MAX_BYTES {
                self.refuse_length()
            } else {
                self.attach(t!(long_paste), pasted.into_bytes())
            }
        }
    }

    fn accept_drops(self) {
        let has_file =
            |event: &ev::DragEvent| event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
        let over =
            window_event_listener(ev::dragover, move |event| _ = has_file(&event).then(|| event.prevent_default()));
        let dropped = window_event_listener(ev::drop, move |event| {
            if has_file(&event) {
                event.prevent_default();
                self.open(event.data_transfer().and_then(|data| data.files()));
            }
        });
        on_cleanup(move || [over, dropped].into_iter().for_each(WindowListenerHandle::remove));
    }
}

pub fn card(desk: Desk) -> AnyView {
    let (import, picker) = (Import { desk, task: Slot::new(), busy: RwSignal::new(false) }, NodeRef::<Input>::new());
    import.accept_drops();
    let on_input = move |event| {
        desk.text.set(event_target_value(&event));
        desk.attachment.set(None);
    };
    let on_pick = move |_| {
        let Some(picker) = picker.get_untracked() else { return };
        import.open(picker.files());
        picker.set_value("");
    };
    let on_key = move |event: KeyboardEvent| {
        _ = (event.key() == "Enter" && (event.ctrl_key() || event.meta_key())).then(|| import.load(None))
    };
    let status = move || match (import.busy.get(), &*desk.attachment.read()) {
        (true, _) => t!(reading_text),
        (_, Some(file)) => t!(attached, name = file.name, count = file.bytes.len()),
        _ => t!(drop_hint),
    };
    let outcome = move || {
        let Some((outcome, _)) = desk.outcome.get() else { return ().into_any() };
        let (role, words, forms) = match outcome {
            Ok(summary) => ("status", reading::summary(&summary), summary.others),
            Err(Refusal::Ambiguous(forms)) => ("alert", t!(read_which), forms),
            Err(refusal) => ("alert", reading::refusal(&refusal), Vec::new()),
        };
        let offer = |form| button("small", t!(read_as, form = reading::form(form)), move || import.load(Some(form)));
        view! { <div class="outcome" role=role><p>{words}</p><div class="actions">{forms.into_iter().map(offer).collect::<Vec<_>>()}</div></div> }.into_any()
    };
    let body = view! {
        <textarea
            aria-label=t!(paste_a_board)
            placeholder=t!(paste_example)
            rows="3"
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            prop:value=desk.text.get_untracked()
            on:input=on_input
            on:keydown=on_key
            on:paste=move |event| import.on_paste(&event)
        ></textarea>
        <div class="actions">
            {button("", t!(load), move || import.load(None))}
            {button("", t!(open_file), move || picker.get_untracked().iter().for_each(|picker| picker.click()))}
            <input type="file" hidden node_ref=picker on:change=on_pick />
            <span class="note">{status}</span>
        </div>
        {remount(move || desk.outcome.get(), outcome)}
    };
    widgets::card("full", t!(paste_title), ().into_any(), body.into_any())
}
