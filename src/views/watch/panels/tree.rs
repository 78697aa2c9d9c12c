//! Shows the tree, and goes to the node that is chosen in it. A small tree is drawn whole, with a board at
//! each node, and a large one around the current path.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use maud::Markup;
use nqueens_engine::Target;
use nqueens_player::tree::TreeTimeline;
use nqueens_player::{SearchTimeline, Snapshot};

use crate::platform::browser::screen;
use crate::playback::PathTree;
use crate::route::link::{Link, WatchLink};
use crate::route::{Router, Subject};
use crate::views::watch::diagram::{self, Diagram, Nodes};
use crate::views::watch::whole_tree::WholeTreeButton;
use crate::views::watch::{Inspector, SearchPlayback, Watched};
use crate::widgets::tree::{self, TreeLayout};
use crate::widgets::{Caption, Card, Drawing, Keyed, Toggle, number_at, standalone};

#[component]
pub fn TreePanel(playback: SearchPlayback, watched: Subject<Watched>) -> impl IntoView {
    let router = Router::from_context();
    let is_small = router.select(|link: &Link| diagram::suits(link.size, link.part::<WatchLink>().algo()));
    let is_plain = router.select(|watch: &WatchLink| watch.has_plain_tree);
    let has_boards = move || is_small.get() && !is_plain.get();
    let tools = move || {
        let switch = move || router.change(|watch: &mut WatchLink| watch.has_plain_tree ^= true);
        view! {
            <Show when=move || is_small.get()>
                <Toggle label=label!(tree_boards) pressed=has_boards on_press=switch />
            </Show>
            <WholeTreeButton playback watched />
        }
    };
    let content = move |Watched { inspector, .. }| {
        let tree = move || match has_boards() {
            true => view! { <WithBoards playback inspector /> }.into_any(),
            false => {
                let snapshot = inspector.snapshot_for_picture();
                view! { <PathTree playback frame=move || Some(snapshot.get()) names=inspector.names /> }.into_any()
            }
        };
        view! { <Keyed by=has_boards>{tree()}</Keyed> }
    };
    view! {
        <Card class="tree" title=label!(search_tree) tools>
            {watched.part(content)}
        </Card>
    }
}

/// The tree as an SVG file. It has every level of the current path, from the root.
pub fn file(playback: SearchPlayback, inspector: Inspector, has_boards: bool) -> String {
    let (snapshot, names) = (inspector.snapshot.get(), inspector.names.get());
    let around_the_path = |timeline: &mut SearchTimeline| {
        let path = timeline.path(&snapshot);
        let layout = TreeLayout::of_file(inspector.size.get(), path.depths);
        let picture = tree::draw(&timeline.levels(&snapshot, layout.window(None)), &path, None, layout, names);
        (picture, (layout.width as f64, layout.height as f64))
    };
    let (picture, size) = if has_boards && diagram::suits(inspector.size, inspector.algo) {
        with_boards(inspector, &snapshot)
    } else {
        playback.ask(around_the_path).unwrap_or_default()
    };
    standalone(&picture, size, &Caption { title: t!(search_tree), settings: inspector.settings() })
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
