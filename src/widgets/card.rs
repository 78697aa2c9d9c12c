use leptos::prelude::*;

pub fn card(class: &'static str, title: String, tools: AnyView, body: AnyView) -> AnyView {
    view! {
        <section class=format!("card {class}")>
            <header><h2>{title}</h2>{tools}</header>
            {body}
        </section>
    }
    .into_any()
}

/// A labelled number, for a `<dl class="figures">`.
pub fn figure(label: String, value: Signal<String>) -> AnyView {
    view! { <div><dt>{label}</dt><dd>{move || value.get()}</dd></div> }.into_any()
}
