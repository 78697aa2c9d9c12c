//! The frame around the views.

mod header;
mod keys;
mod notices;
mod settings;
mod share;

use leptos::prelude::*;

use crate::app::{App, Facts, Topic};
use crate::compare::Compare;
use crate::link::View;
use crate::solutions::Solutions;
use crate::solve::{Desk, Solve};
use crate::watch::Watch;
use crate::widgets::remount;

/// The whole page.
#[component]
pub fn Shell() -> impl IntoView {
    let app = App::provide();
    Desk::provide(app);
    settings::apply_theme(app);
    let fact = |read: fn(&Facts) -> Option<u64>| {
        let fact = Memo::new(move |_| read(&app.facts.read()));
        move || fact.get().map(|fact| fact.to_string())
    };
    let view = move || {
        app.facts.set(Facts::default());
        app.notices.clear(Topic::Worker);
        match app.opened.with(|link| link.view) {
            View::Compare => view! { <Compare /> }.into_any(),
            View::Solutions => view! { <Solutions /> }.into_any(),
            View::Solve => view! { <Solve /> }.into_any(),
            View::Watch => view! { <Watch /> }.into_any(),
        }
    };
    view! {
        <div id="app">
            <header::Header />
            <notices::Notices />
            <main
                data-n=move || app.opened.read().size.get().to_string()
                data-step=fact(|facts| facts.step)
                data-steps=fact(|facts| facts.steps)
                data-solutions=fact(|facts| facts.solutions)
                data-total=fact(|facts| facts.total)
                data-tries=fact(|facts| facts.tries)
                data-unique=fact(|facts| facts.unique)
                data-verdict=move || app.facts.read().verdict
                data-completions=fact(|facts| facts.completions)
            >
                {remount(move || app.opened.with(|link| (link.view, link.size, (link.view == View::Watch).then(|| link.subject()))), view)}
            </main>
        </div>
    }
}
