//! Presentation mode: the board, the sentence and the transport, as large as the screen allows.

use leptos::ev;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::keys;
use crate::widgets::{Icon, icon_button};

fn present(app: App, on: bool) {
    app.presenting.set(on);
    // Where full screen is refused, as on an iPhone, the mode still fills the window.
    match (on, document().fullscreen_element()) {
        (true, None) if document().fullscreen_enabled() => {
            _ = document().document_element().map(|page| page.request_fullscreen())
        }
        (false, Some(_)) => document().exit_fullscreen(),
        _ => {}
    }
}

/// The button that enters and leaves it.
pub fn control(app: App) -> AnyView {
    let listener = window_event_listener(ev::fullscreenchange, move |_| {
        app.presenting.set(document().fullscreen_element().is_some())
    });
    on_cleanup(move || listener.remove());
    keys::on_shortcut(move |event| {
        if event.key() == "Escape" {
            present(app, false);
        }
        false
    });
    let toggle = move || {
        present(app, !app.presenting.get_untracked());
        // Space should play from here on, and not press this button again.
        keys::blur();
    };
    view! { <span class="present">{icon_button(Icon::Present, t!(present), false.into(), toggle)}</span> }.into_any()
}
