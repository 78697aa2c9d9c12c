use leptos::prelude::*;

use super::rich;

/// A sentence of more letters than this is set smaller, so that nothing below it has to move.
const TWO_LINES: usize = 120;

/// The accent that a sentence's marked words take.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Here,
    Conflict,
    Solution,
}

#[derive(Clone, PartialEq)]
pub struct Sentence {
    pub tone: Tone,
    pub text: String,
}

/// What a view has to say. A screen reader hears each change while `spoken` holds.
pub fn sentence(spoken: Signal<bool>, compose: impl Fn() -> Sentence + Send + Sync + 'static) -> AnyView {
    build(spoken, Box::new(compose))
}

fn build(spoken: Signal<bool>, compose: Box<dyn Fn() -> Sentence + Send + Sync>) -> AnyView {
    let sentence = Memo::new(move |_| compose());
    let class = move || {
        let Sentence { tone, text } = &*sentence.read();
        let width: usize = text.chars().map(|c| if c > '\u{2fff}' { 2 } else { 1 }).sum();
        let tone = match tone {
            Tone::Here => "",
            Tone::Conflict => " conflict",
            Tone::Solution => " solution",
        };
        format!("sentence{tone}{}", if width > TWO_LINES { " long" } else { "" })
    };
    view! {
        <p class=class aria-atomic="true" aria-live=move || if spoken.get() { "polite" } else { "off" }>
            {move || rich(&sentence.read().text)}
        </p>
    }
    .into_any()
}
