use leptos::prelude::*;
use maud::{Markup, html};

use super::class_list;
use crate::i18n::capitalised;

/// The colour of a sentence's marked words.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Here,
    Conflict,
    Solution,
}

#[derive(Clone, PartialEq)]
pub struct Sentence {
    tone: Tone,
    text: String,
}

impl Sentence {
    pub fn new(tone: Tone, text: String) -> Self {
        Self { tone, text: capitalised(&text) }
    }

    /// The sentence's text, with asterisks around its marked words.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn markup(&self) -> Markup {
        html! {
            @for (number, part) in self.text.split('*').enumerate() {
                @if number % 2 == 1 { em { (part) } } @else { (part) }
            }
        }
    }
}

/// Shows a view's sentence, and announces it to screen readers.
#[component]
pub fn Speech(
    sentence: Memo<Sentence>,
    /// While this is true, a screen reader does not announce each change.
    #[prop(optional, into)]
    muted: Signal<bool>,
) -> impl IntoView {
    let class = move || {
        let sentence = sentence.read();
        class_list(&[
            ("sentence", true),
            ("conflict", sentence.tone == Tone::Conflict),
            ("solution", sentence.tone == Tone::Solution),
        ])
    };
    view! {
        <p class=class aria-atomic="true" aria-live=move || if muted.get() { "off" } else { "polite" }>
            <Emphasised text=move || sentence.read().text.clone() />
        </p>
    }
}

/// A string of the catalogue, with its `*marked*` words emphasised.
#[component]
pub fn Emphasised(#[prop(into)] text: Signal<String>) -> impl IntoView {
    move || {
        let text = text.get();
        let parts: Vec<&str> = text.split('*').collect();
        // Plain and marked parts alternate.
        let pair = |pair: &[&str]| {
            let marked = pair.get(1).map(|&words| view! { <em>{words.to_owned()}</em> });
            (pair[0].to_owned(), marked)
        };
        parts.chunks(2).map(pair).collect_view()
    }
}
