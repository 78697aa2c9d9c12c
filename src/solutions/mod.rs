//! The Solutions view: what are all the solutions, and how many are there?

mod catalogue;
mod classes;
mod counter;
mod detail;
mod download;
mod file;
mod gallery;
mod save;
mod tally;
mod thumbnail;

use catalogue::Catalogue;
use classes::Survey;
use counter::Counter;
use leptos::prelude::*;

use crate::app::App;
use crate::widgets::markup::queen_sprite;
use crate::widgets::{remount, toggle};

pub fn view(app: App) -> AnyView {
    let size = app.opened.read_untracked().size;
    let (catalogue, survey) = (Catalogue::start(app, size), Survey::new(app, size));
    let counter = Counter::start(app, size);
    // The count is the quicker of the two, so it has the workers first.
    Effect::new(move || _ = counter.total.get().map(|_| untrack(|| catalogue.build_index())));

    let heat_map = RwSignal::new(false);
    let tab = move |label, wanted| {
        toggle(label, Signal::derive(move || heat_map.get() == wanted), move |_| heat_map.set(wanted))
    };
    let gallery = gallery::Gallery::new(catalogue, survey);
    let content = move || if heat_map.get() { survey.heat_map() } else { gallery.view() };
    view! {
        <div class="solutions-view">
            {queen_sprite()}
            <div class="aside">
                {tally::card(counter)}
                {download::card(catalogue)}
            </div>
            <div class="shelf">
                <div class="switches"><div>{tab(t!(gallery), false)}{tab(t!(heat_map), true)}</div></div>
                {remount(move || heat_map.get(), content)}
            </div>
        </div>
    }
    .into_any()
}
