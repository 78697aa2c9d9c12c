//! Shows the tree, and goes to the node that is chosen in it. A small tree is drawn whole, with a board at
//! each node, and a large one around the current path.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use maud::Markup;
use nqueens_engine::Target;

use super::nearby;
use crate::app::Router;
use crate::browser::screen;
use crate::player::Snapshot;
use crate::watch::diagram::{self, Diagram, Nodes};
use crate::watch::whole_tree::WholeTreeButton;
use crate::watch::{Indexing, Inspector, SearchPlayback};
use crate::widgets::tree::{self, Kind, NearbyTree, Path, Siblings, Spot};
use crate::widgets::{Card, Drawing, Keyed, Toggle, number_at, standalone};

#[component]
pub fn TreePanel(playback: SearchPlayback, inspector: Inspector, indexing: Indexing) -> impl IntoView {
    let router = Router::from_context();
    let is_small = diagram::suits(inspector.size, inspector.algo);
    let has_boards = router.select_here(move |link| is_small && link.tree_has_boards);
    let tools = move || {
        let switch = move || router.change(|link| link.tree_has_boards = !link.tree_has_boards);
        view! {
            {is_small.then(|| view! { <Toggle label=label!(tree_boards) pressed=has_boards on_press=switch /> })}
            <WholeTreeButton playback inspector indexing />
        }
    };
    let content = move || match has_boards.get() {
        true => view! { <WithBoards playback inspector /> }.into_any(),
        false => view! { <AroundPath playback inspector indexing /> }.into_any(),
    };
    view! {
        <Card class="tree" title=label!(search_tree) tools>
            <Keyed by=move || has_boards.get()>{content()}</Keyed>
        </Card>
    }
}

/// The tree as the panel has it now, as an SVG file.
pub fn file(inspector: Inspector, indexing: Indexing, has_boards: bool) -> String {
    let snapshot = inspector.snapshot.get();
    let (picture, (width, height)) = if has_boards && diagram::suits(inspector.size, inspector.algo) {
        with_boards(inspector, &snapshot)
    } else {
        let levels = levels(inspector, indexing, &snapshot, None);
        let names = inspector.names.get();
        (tree::draw(&levels, &path(inspector, &snapshot), None, names), tree::size(names))
    };
    standalone(&picture, width, height)
}

fn with_boards(inspector: Inspector, snapshot: &Snapshot) -> (Markup, (f64, f64)) {
    let steps = snapshot.counters().steps;
    let visits = inspector.with_tree(snapshot, |tree| diagram::visits(tree, inspector.size, steps)).unwrap_or_default();
    let problem = &inspector.problem.read_value();
    let diagram = Diagram { visits: &visits, nodes: Nodes::Boards, problem, names: inspector.names.get() };
    (diagram.draw(), diagram.size())
}

#[component]
fn WithBoards(playback: SearchPlayback, inspector: Inspector) -> impl IntoView {
    let snapshot = inspector.snapshot_for_picture();
    let frame = NodeRef::<Div>::new();
    screen::keep_in_view(frame, ".current", snapshot);
    let on_click = move |event: MouseEvent| {
        if let Some(step) = number_at(&event, "data-visit") {
            playback.go_to(Target::Step(step as u64));
        }
    };
    view! {
        <div
            class="fill boards"
            tabindex="0"
            role="group"
            aria-label=label!(search_tree)
            node_ref=frame
            on:click=on_click
        >
            <Drawing picture=move || with_boards(inspector, &snapshot.read()).0 />
        </div>
    }
}

fn path(inspector: Inspector, snapshot: &Snapshot) -> Path {
    let depths = snapshot.queens.len() + usize::from(!inspector.is_full(snapshot));
    Path { choices: snapshot.position.cursor.columns.clone(), event: snapshot.event, depths }
}

fn levels(inspector: Inspector, indexing: Indexing, snapshot: &Snapshot, focus: Option<Spot>) -> Vec<Siblings> {
    let (index, n) = (indexing.index(), inspector.size.get());
    inspector.with_tree(snapshot, |tree| nearby::levels(tree, index.as_deref(), n, focus)).unwrap_or_default()
}

#[component]
fn AroundPath(playback: SearchPlayback, inspector: Inspector, indexing: Indexing) -> impl IntoView {
    let snapshot = inspector.snapshot_for_picture();
    let path = Memo::new(move |_| path(inspector, &snapshot.read()));
    let levels = move |focus: Option<Spot>| levels(inspector, indexing, &snapshot.read(), focus);
    let on_choose = move |(spot, kind): (Spot, Kind)| {
        // A search that never looks at an unsafe square has no step for it.
        if kind != Kind::Pruned || inspector.capabilities.has_tries {
            let cursor = nearby::cursor(spot, &snapshot.read_untracked().position.cursor.columns, kind);
            playback.go_to(Target::Cursor(cursor));
        }
    };
    view! { <NearbyTree names=inspector.names path levels=Callback::new(levels) on_choose=Callback::new(on_choose) /> }
}
