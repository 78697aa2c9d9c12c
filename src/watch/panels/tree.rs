//! Shows the tree around the current path, and goes to the node that is chosen in it.

use leptos::prelude::*;
use nqueens_engine::Target;

use super::nearby;
use crate::player::Pace;
use crate::watch::whole_tree::WholeTreeButton;
use crate::watch::{Indexing, Inspector, SearchPlayback};
use crate::widgets::Card;
use crate::widgets::tree::{Kind, NearbyTree, Path, Spot};

#[component]
pub fn TreePanel(playback: SearchPlayback, inspector: Inspector, indexing: Indexing) -> impl IntoView {
    let n = inspector.size.get();
    let height = n - inspector.problem.read_value().fixed().len();
    let snapshot = inspector.snapshot_up_to(Pace::Brisk);
    let path = Memo::new(move |_| {
        let snapshot = snapshot.read();
        let depths = (snapshot.queens.len() + 1).min(height);
        Path { choices: snapshot.position.cursor.columns.clone(), event: snapshot.event, depths }
    });
    let levels = move |focus: Option<Spot>| {
        let index = indexing.index();
        inspector
            .with_tree(&snapshot.read(), |tree| nearby::levels(tree, index.as_deref(), n, focus))
            .unwrap_or_default()
    };
    let on_choose = move |(spot, kind): (Spot, Kind)| {
        // A search that never looks at an unsafe square has no step for it.
        if kind != Kind::Pruned || inspector.capabilities.has_tries {
            let cursor = nearby::cursor(spot, &snapshot.read_untracked().position.cursor.columns, kind);
            playback.go_to(Target::Cursor(cursor));
        }
    };
    view! {
        <Card
            class="tree"
            title=label!(search_tree)
            tools=move || view! { <WholeTreeButton playback inspector indexing /> }
        >
            <NearbyTree names=inspector.names path levels=Callback::new(levels) on_choose=Callback::new(on_choose) />
        </Card>
    }
}
