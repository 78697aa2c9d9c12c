use leptos::prelude::*;

use crate::app::App;
use crate::browser::task::Slot;
use crate::browser::{address, clipboard};
use crate::widgets::{Icon, dialog, labelled_button};

/// The button that copies the link to what is on screen, and shows it.
pub fn control(app: App) -> impl IntoView {
    let (open, url, status, copying) =
        (RwSignal::new(false), RwSignal::new(String::new()), RwSignal::new(String::new()), Slot::new());
    let share = move || {
        let link = address::with_hash(&app.link.read_untracked().to_string());
        url.set(link.clone());
        status.set(String::new());
        open.set(true);
        copying.start(async move {
            status.set(if clipboard::copy(&link).await { t!(link_copied) } else { t!(copy_by_hand) })
        });
    };
    let select_all = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let content = move || {
        view! {
            <input type="text" readonly aria-label=t!(link) value=url.get() on:focus=select_all />
            <p class="note" role="status">{move || status.get()}</p>
        }
        .into_any()
    };
    (labelled_button(Icon::Share, t!(share), share), dialog("", t!(share), open, content))
}
