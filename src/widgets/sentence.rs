use leptos::prelude::*;

use super::rich;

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
    let class = move || match sentence.read().tone {
        Tone::Here => "sentence",
        Tone::Conflict => "sentence conflict",
        Tone::Solution => "sentence solution",
    };
    view! {
        <p class=class aria-atomic="true" aria-live=move || if spoken.get() { "polite" } else { "off" }>
            {move || rich(&sentence.read().text)}
        </p>
    }
    .into_any()
}
