//! What Watch adds to the Share dialog: pictures, a range of steps, the history, and paper.

mod animation;
mod history;
mod range;
mod trace;

use history::HistoryExport;
use leptos::prelude::*;
use nqueens_engine::recipe::Recipe;
use range::RangeExport;

use super::lessons::Lesson;
use super::{Indexing, Inspector, SearchPlayback, panels};
use crate::app::Router;
use crate::browser::screen;
use crate::link::{Link, Mode};
use crate::widgets::board::picture;
use crate::widgets::{Button, SavePicture};

#[component]
pub fn Exports(
    playback: SearchPlayback,
    inspector: Inspector,
    lesson: &'static dyn Lesson,
    indexing: Indexing,
    recipe: StoredValue<Recipe>,
) -> impl IntoView {
    let router = Router::from_context();
    let name =
        move |what: &str| format!("queens-{}-{what}-{}", inspector.size, inspector.snapshot.read().counters().steps);
    let board = move || picture::file(&recipe.read_value().board(&inspector.snapshot.read().queens));
    let tree = move || {
        let svg = move || panels::tree_file(inspector, indexing, router.link().tree_has_boards);
        view! { <SavePicture name=move || name("tree") svg labels=[label!(tree_svg), label!(tree_png)] small=true /> }
    };
    let worksheet = move || router.visit(&Link { mode: Some(Mode::Worksheet), ..router.link() });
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
