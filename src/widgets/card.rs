use leptos::prelude::*;

#[component]
pub fn Card(
    title: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// The controls beside the title.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <header>
                <h2>{title}</h2>
                {tools.run()}
            </header>
            {children()}
        </section>
    }
}

/// A labelled number, for a `<dl class="figures">`.
#[component]
pub fn Figure(label: Signal<String>, #[prop(into)] value: Signal<String>) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
        </div>
    }
}
