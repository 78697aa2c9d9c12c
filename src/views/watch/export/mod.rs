//! What Watch adds to the Share dialog: pictures, a range of steps, the history, and paper.

mod animation;
mod history;
mod range;
mod trace;

use history::HistoryExport;
use leptos::prelude::*;
use nqueens_engine::recipe::Order;
use range::RangeExport;

use super::{Watched, panels};
use crate::model::Mode;
use crate::platform::browser::screen;
use crate::route::Router;
use crate::route::link::WatchLink;
use crate::widgets::board::picture;
use crate::widgets::{Button, Caption, Export, ExportMenu, SavePicture};

#[component]
pub fn Exports(watched: Watched) -> impl IntoView {
    let Watched { playback, inspector, lesson, recipe, .. } = watched;
    let router = Router::from_context();
    let name =
        move |what: &str| format!("queens-{}-{what}-{}", inspector.size, inspector.snapshot.read().counters().steps);
    let board = move || {
        let board = recipe.read_value().board(&inspector.snapshot.read().queens);
        let caption = Caption { title: t!(board_label, n = inspector.size.get()), settings: inspector.settings() };
        picture::file(&board, inspector.names.get().by(Order::Rows), &caption)
    };
    let tree = move || panels::tree_file(playback, inspector, !router.link().part::<WatchLink>().has_plain_tree);
    let worksheet =
        move || router.visit(&router.link().with(|watch: &mut WatchLink| watch.mode = Some(Mode::Worksheet)));
    let paper = move || {
        view! {
            <div class="actions">
                <Button label=label!(print_handout) on_press=screen::print />
                <Button label=label!(worksheet) on_press=worksheet />
            </div>
        }
    };
    let picture = move |id, title, svg: Signal<String>| {
        Export::new(id, title, move || view! { <SavePicture name=move || name(id) svg /> })
    };
    let mut exports = vec![picture("board", label!(export_board), Signal::derive(board))];
    exports.extend(inspector.capabilities.has_tree.then(|| picture("tree", label!(export_tree), Signal::derive(tree))));
    exports.extend([
        Export::new("steps", label!(export_steps), move || view! { <RangeExport playback inspector lesson recipe /> }),
        Export::new("history", label!(export_history), move || view! { <HistoryExport recipe /> }),
        Export::new("paper", label!(export_paper), paper),
    ]);
    view! { <ExportMenu exports /> }
}
