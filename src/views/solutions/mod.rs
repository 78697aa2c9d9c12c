//! The Solutions view: what are all the solutions, and how many are there?

mod catalogue;
mod count_card;
mod counter;
mod detail;
mod download;
mod file;
mod gallery;
mod heat_map;
mod list;
mod save;
mod thumbnail;
mod unique;

use catalogue::Catalogue;
use count_card::CountCard;
use counter::Counter;
use download::DownloadCard;
use gallery::Gallery;
use heat_map::HeatMap;
use leptos::prelude::*;
use list::SolutionList;
use unique::UniqueSolutions;

use crate::model::SolutionsPane;
use crate::route::link::SolutionsLink;
use crate::route::{DataAttributes, Outlets, Router, Subject};
use crate::widgets::{Keyed, QueenSprite, Toggle};

/// The state of the view for one board size.
#[derive(Clone, Copy)]
struct OfSize {
    catalogue: Catalogue,
    counter: Counter,
    unique: UniqueSolutions,
}

#[component]
pub fn Solutions() -> impl IntoView {
    let router = Router::from_context();
    let pane = router.select(|solutions: &SolutionsLink| solutions.pane);
    let unique_only = router.select(|solutions: &SolutionsLink| solutions.unique_only);
    let subject = Subject::follow(
        |link| link.size,
        move |size| {
            let (catalogue, counter, unique) =
                (Catalogue::start(size), Counter::start(size), UniqueSolutions::new(size));
            // The count is quicker than building the index, so it gets the workers first.
            Effect::new(move || {
                if counter.totals.get().is_some() {
                    untrack(|| catalogue.build_index());
                }
            });
            Effect::new(move || {
                if unique_only.get() || pane.get() == SolutionsPane::Heat {
                    untrack(|| unique.find());
                }
            });
            OfSize { catalogue, counter, unique }
        },
    );
    let list = SolutionList { subject, unique_only };
    Outlets::from_context().show_attributes(move || {
        let totals = list.totals();
        DataAttributes {
            total: totals.map(|totals| totals.all),
            unique: totals.map(|totals| totals.unique),
            ..DataAttributes::default()
        }
    });

    let switch = move |label, wanted: SolutionsPane| {
        view! {
            <Toggle
                label
                pressed=move || pane.get() == wanted
                on_press=move || router.change(|solutions: &mut SolutionsLink| solutions.pane = wanted)
            />
        }
    };
    let content = move || match pane.get() {
        SolutionsPane::Gallery => view! { <Gallery list /> }.into_any(),
        SolutionsPane::Heat => subject.part(|OfSize { unique, .. }| view! { <HeatMap unique /> }),
    };
    view! {
        <div class="solutions-view">
            <QueenSprite />
            <div class="aside">
                <CountCard counter=Signal::derive(move || subject.state().counter) />
                <DownloadCard list />
            </div>
            <div class="shelf">
                <div class="switches">
                    <div>
                        {switch(label!(gallery), SolutionsPane::Gallery)}
                        {switch(label!(heat_map), SolutionsPane::Heat)}
                    </div>
                </div>
                <Keyed by=move || pane.get()>{content()}</Keyed>
            </div>
        </div>
    }
}
