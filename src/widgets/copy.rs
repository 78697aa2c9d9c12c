//! Buttons that hand text to the user.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use super::button;
use crate::app::{App, Topic};
use crate::browser::{clipboard, files::Download, task::Slot};

const CONFIRMATION_MILLIS: u32 = 1500;

/// Copies what `text` gives, if anything, and says so on the button for a moment.
pub fn copy_button(class: &'static str, label: String, text: impl Fn() -> Option<String> + 'static) -> AnyView {
    build(class, label, Box::new(text))
}

fn build(class: &'static str, label: String, text: Box<dyn Fn() -> Option<String>>) -> AnyView {
    let (notices, copied, copying) = (App::get().notices, RwSignal::new(false), Slot::new());
    button(class, Signal::derive(move || if copied.get() { t!(copied) } else { label.clone() }), move || {
        let Some(text) = text() else { return };
        copying.start(async move {
            if !clipboard::copy(&text).await {
                return notices.show(Topic::Input, t!(copy_refused));
            }
            copied.set(true);
            TimeoutFuture::new(CONFIRMATION_MILLIS).await;
            copied.set(false);
        });
    })
}

/// Saves what `text` gives as a file.
pub fn save_button(class: &'static str, label: String, name: String, text: impl Fn() -> String + 'static) -> AnyView {
    let notices = App::get().notices;
    button(class, label, move || {
        if Download::of(text().as_bytes()).save(&name, "application/octet-stream").is_err() {
            notices.show(Topic::Input, t!(save_failed));
        }
    })
}
