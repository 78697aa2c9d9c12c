//! Presentation mode: the board, the sentence and the transport, as large as the screen allows.

use leptos::prelude::*;

use crate::app::App;
use crate::browser::{fullscreen, keys};
use crate::widgets::{Icon, icon_button};

fn present(app: App, on: bool) {
    app.presenting.set(on);
    // Where full screen is refused, as on an iPhone, the mode still fills the window.
    fullscreen::set(on);
}

/// The button that enters and leaves it.
pub fn control(app: App) -> AnyView {
    fullscreen::on_change(move |on| app.presenting.set(on));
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
