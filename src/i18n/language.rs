//! The language in use.

use std::cell::RefCell;
use std::sync::OnceLock;

use leptos::prelude::*;

use super::template::{Arg, Template};
use super::{LANGUAGES, catalogue, figures};
use crate::platform::lasting;

#[derive(Debug, PartialEq)]
pub struct Language {
    /// The language's code, as the link's `lang=` takes it.
    pub code: &'static str,
    /// The language's name for itself, such as `한국어`.
    pub name: &'static str,
    /// Its file in `locales/`, once that has been fetched.
    pub strings: OnceLock<String>,
}

impl Language {
    /// The language of a tag such as `ko` or `zh-TW`, if the page has it.
    pub fn of_tag(tag: &str) -> Option<&'static Self> {
        let code = tag.split('-').next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn english() -> &'static Self {
        Self::of_tag("en").expect("build.rs has read locales/en.txt")
    }
}

thread_local! {
    static TEMPLATES: RefCell<Vec<Template>> = const { RefCell::new(Vec::new()) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// Switches the page to `language`. Its strings are kept, so that they need not be fetched again.
pub fn set_language(language: &'static Language, strings: String) {
    let entries = catalogue::entries(language.strings.get_or_init(|| strings));
    TEMPLATES.set(entries.map(|(_key, text)| Template::parse(text)).collect());
    figures::set_locale(&untrack(|| t!(locale)));
    CHANGED.with(ArcTrigger::notify);
}

/// Makes the running effect run again when the language changes.
pub fn track_language() {
    CHANGED.with(lasting::track);
}

/// The number of a string in the catalogue, and the arguments for its slots.
pub struct Message<'a, const ARGS: usize> {
    pub id: usize,
    pub args: [Arg<'a>; ARGS],
}

impl<const ARGS: usize> Message<'_, ARGS> {
    pub fn text(self) -> String {
        render(self.id, &self.args)
    }
}

impl Message<'_, 0> {
    /// The string as a signal. Hundreds of labels share this closure, since one each would add kilobytes to the page.
    pub fn label(self) -> Signal<String> {
        let id = self.id;
        Signal::derive(move || render(id, &[]))
    }
}

fn render(id: usize, args: &[Arg]) -> String {
    track_language();
    TEMPLATES.with_borrow(|templates| templates[id].fill(args))
}
