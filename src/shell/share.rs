use leptos::prelude::*;

use crate::app::App;
use crate::browser::task::Slot;
use crate::browser::{address, clipboard};
use crate::link::Link;
use crate::widgets::markup::escape;
use crate::widgets::{Icon, copy_button, dialog, labelled_button};

/// The button that copies the link to what is on screen, and shows it.
pub fn control(app: App) -> impl IntoView {
    let (open, url, status, copying) =
        (RwSignal::new(false), RwSignal::new(String::new()), RwSignal::new(String::new()), Slot::new());
    // What it shows belongs to the link that was open.
    Effect::new(move || app.opened.with(|_| open.set(false)));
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
        let source = escape(&address::with_hash(&Link { embed: true, ..app.link.get_untracked() }.to_string()));
        let snippet =
            format!(r#"<iframe src="{source}" title="{}" width="800" height="500"></iframe>"#, escape(&t!(title)));
        view! {
            <input type="text" readonly aria-label=t!(link) value=url.get() on:focus=select_all />
            <p class="note" role="status">{move || status.get()}</p>
            <h3>{t!(embed_snippet)}</h3>
            <div class="line">
                <input type="text" readonly aria-label=t!(embed_snippet) value=snippet.clone() on:focus=select_all />
                {copy_button("", t!(copy), move || Some(snippet.clone()))}
            </div>
            {app.sharing.get_value().and_then(|extra| extra.try_run(()))}
        }
        .into_any()
    };
    (labelled_button(Icon::Share, t!(share), share), dialog("", t!(share), open, content))
}
