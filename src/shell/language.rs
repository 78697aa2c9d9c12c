//! Loads the languages. Only one arrives with the page, so that nobody waits for those that they do not read. The
//! others are fetched in the background.

use leptos::prelude::*;

use crate::i18n::{self, Language};
use crate::platform::browser::{self, Slot, boot};
use crate::platform::notices::{Notices, Topic};
use crate::platform::reactive::run_now_and_on_change;
use crate::route::Preferences;

/// Switches to the language whose strings arrived with the page.
pub fn speak_first() {
    let language = boot::FIRST_LANGUAGE.with(|code| Language::of_tag(code)).unwrap_or_else(Language::english);
    speak(language, boot::FIRST_STRINGS.with(|strings| strings.into()));
}

pub fn follow_preference() {
    let preferences = Preferences::from_context();
    let notices = Notices::from_context();
    let wanted = Memo::new(move |_| preferences.language());
    let download = Slot::new();
    let change_to = move |language: &'static Language| {
        notices.clear(Topic::Language);
        download.cancel();
        if let Some(strings) = language.strings.get() {
            speak(language, strings.clone());
            return;
        }
        download.start(async move {
            match boot::download_strings(language.code).await {
                Ok(strings) => speak(language, strings.into()),
                Err(_) => notices.show(Topic::Language, || t!(language_missing)),
            }
        });
    };
    run_now_and_on_change(move || change_to(wanted.get()));
}

fn speak(language: &'static Language, strings: String) {
    i18n::set_language(language, strings);
    browser::set_page_attribute("lang", &untrack(|| t!(locale)));
}
