//! The frame around the views.

mod header;
mod keys;
mod notices;
mod present;
mod settings;
mod share;

use leptos::prelude::*;

use crate::app::{App, Facts, Topic};
use crate::browser::boot;
use crate::link::View;
use crate::widgets::remount;

/// The whole page.
#[component]
pub fn Shell(view: View, content: fn(App) -> AnyView) -> impl IntoView {
    let app = App::provide(view);
    document().set_title(&t!(page_title, view = header::view_name(view)));
    _ = document().document_element().map(|page| page.set_attribute("lang", &t!(locale)));
    boot::on_update(move || {
        if !app.opened.read_untracked().embed {
            app.notices.offer(Topic::Update, t!(update_ready), std::sync::Arc::new(boot::update));
        }
    });
    settings::apply_theme(app);
    let fact = |read: fn(&Facts) -> Option<u64>| {
        let fact = Memo::new(move |_| read(&app.facts.read()).filter(|_| !app.leaving.get()));
        move || fact.get().map(|fact| fact.to_string())
    };
    let build = move || {
        app.tidy();
        content(app)
    };
    // Watch is about one search. The other views outlast any change but that of the size.
    let subject = move || app.opened.with(|link| (link.size, (view == View::Watch).then(|| link.subject())));
    let class = move || match (app.opened.read().embed, app.presenting.get()) {
        (true, _) => "bare embedded",
        (_, true) => "bare presenting",
        _ => "",
    };
    view! {
        <div id="app" class=class data-leaving=move || app.leaving.get()>
            <header::Header />
            <notices::Notices />
            {move || app.leaving.get().then(|| view! { <progress class="arriving" aria-label=t!(title)></progress> })}
            <main
                data-n=move || app.opened.read().size.get().to_string()
                data-step=fact(|facts| facts.step)
                data-steps=fact(|facts| facts.steps)
                data-solutions=fact(|facts| facts.solutions)
                data-total=fact(|facts| facts.total)
                data-tries=fact(|facts| facts.tries)
                data-unique=fact(|facts| facts.unique)
                data-verdict=move || app.facts.read().verdict.filter(|_| !app.leaving.get())
                data-completions=fact(|facts| facts.completions)
            >
                <h1 class="spoken" hidden=move || !app.opened.read().embed>{t!(title)}</h1>
                {remount(subject, build)}
            </main>
        </div>
    }
}
