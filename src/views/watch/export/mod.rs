//! What Watch adds to the Share dialog: pictures, a range of steps, the history, and paper.

mod animation;
mod history;
mod range;
mod trace;

use history::HistoryExport;
use leptos::prelude::*;
use range::RangeExport;

use super::{Watched, panels};
use crate::model::Mode;
use crate::platform::browser::screen;
use crate::route::Router;
use crate::route::link::WatchLink;
use crate::widgets::board::picture;
use crate::widgets::{Button, SavePicture};

#[component]
pub fn Exports(watched: Watched) -> impl IntoView {
    let Watched { playback, inspector, lesson, recipe, .. } = watched;
    let router = Router::from_context();
    let name =
        move |what: &str| format!("queens-{}-{what}-{}", inspector.size, inspector.snapshot.read().counters().steps);
    let board = move || picture::file(&recipe.read_value().board(&inspector.snapshot.read().queens));
    let tree = move || {
        let svg = move || panels::tree_file(playback, inspector, !router.link().part::<WatchLink>().has_plain_tree);
        view! { <SavePicture name=move || name("tree") svg labels=[label!(tree_svg), label!(tree_png)] small=true /> }
    };
    let worksheet =
        move || router.visit(&router.link().with(|watch: &mut WatchLink| watch.mode = Some(Mode::Worksheet)));
    view! {
        <h3>{label!(paper)}</h3>
        <div class="actions">
            <Button label=label!(print_handout) on_press=screen::print />
            <Button label=label!(worksheet) on_press=worksheet />
        </div>
        <h3>{label!(pictures)}</h3>
        <div class="actions">
            <SavePicture
                name=move || name("board")
                svg=board
                labels=[label!(board_svg), label!(board_png)]
                small=true
            />
            {inspector.capabilities.has_tree.then(tree)}
        </div>
        <RangeExport playback inspector lesson recipe />
        <HistoryExport recipe />
    }
}
