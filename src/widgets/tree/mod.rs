//! Shows a search tree around its current path, and reports the node that the user chooses.

mod layout;
mod picture;

pub use layout::TreeLayout;
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_player::tree::{NodeKind, Path, Siblings, Spot, Window};
pub use picture::draw;

use super::{Drawing, number_at};
use crate::i18n::capitalised;
use crate::i18n::names::Names;
use crate::platform::browser::screen;

#[component]
pub fn NearbyTree(
    /// The board size in these names must not change while the tree is on screen.
    names: Memo<Names>,
    path: Memo<Path>,
    /// Gives the levels that lie in a window.
    #[prop(into)]
    levels: Callback<Window, Vec<Siblings>>,
    #[prop(into)] on_choose: Callback<(Spot, NodeKind)>,
) -> impl IntoView {
    let n = names.get_untracked().size.get();
    // The node that has the keyboard's focus. It is ignored while the current path does not reach its depth.
    let wanted_focus = RwSignal::new(None::<Spot>);
    let focus = Memo::new(move |_| wanted_focus.get().filter(|spot| spot.depth < path.read().depths));
    let hovered = RwSignal::new(None::<Spot>);
    let frame = NodeRef::<Div>::new();
    let room = screen::room_in(frame);
    let layout =
        Memo::new(move |_| room.get().map(|(width, height)| TreeLayout::new(n, width as usize, height as usize)));
    let levels =
        Memo::new(move |_| layout.get().map(|layout| levels.run(layout.window(focus.get()))).unwrap_or_default());

    let choose = move |spot: Spot| {
        let found = spot.find_in(&levels.read_untracked());
        match found {
            Some((_, kind)) => on_choose.run((spot, kind)),
            // Choosing a spot that is out of view only scrolls the picture to it.
            None => wanted_focus.set(Some(spot)),
        }
    };
    let spot_of = move |event: &MouseEvent| match number_at(event, "data-node") {
        Some(nth) => Spot::nth_in(&levels.try_read_untracked()?, nth),
        None => number_at(event, "data-beyond").map(Spot::from_code),
    };
    let on_click = move |event: MouseEvent| {
        if let Some(spot) = spot_of(&event) {
            choose(spot);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let deepest = path.read_untracked().depths.saturating_sub(1);
        let on_path = |depth: usize| {
            let place = path.read_untracked().choices.get(depth).map_or(0, |&choice| choice.into());
            Spot { depth, place }
        };
        let spot = focus.get_untracked().unwrap_or(on_path(deepest));
        match event.key().as_str() {
            "ArrowLeft" => wanted_focus.set(Some(Spot { place: spot.place.saturating_sub(1), ..spot })),
            "ArrowRight" => wanted_focus.set(Some(Spot { place: (n - 1).min(spot.place + 1), ..spot })),
            "ArrowUp" => wanted_focus.set(Some(on_path(spot.depth.saturating_sub(1)))),
            "ArrowDown" => wanted_focus.set(Some(on_path(deepest.min(spot.depth + 1)))),
            "Enter" => choose(spot),
            _ => return,
        }
        event.prevent_default();
    };
    let description = move |spot: Option<Spot>| describe(spot?, &levels.read(), names.get());
    let picture = move || {
        let draw = |layout| picture::draw(&levels.read(), &path.read(), focus.get(), layout, names.get());
        layout.get().map(draw).unwrap_or_default()
    };
    view! {
        <div
            class="fill"
            node_ref=frame
            role="application"
            tabindex="0"
            aria-label=label!(tree_keys)
            title=move || description(hovered.get())
            on:pointerover=move |event| hovered.set(spot_of(&event))
            on:click=on_click
            on:keydown=on_key
            on:blur=move |_| _ = wanted_focus.try_set(None)
        >
            <Drawing picture />
        </div>
        <p class="legend tree-key" aria-hidden="true">
            <span class="path">{label!(key_path)}</span>
            <span class="explored">{label!(key_explored)}</span>
            <span class="fruitful">{label!(key_fruitful)}</span>
            <span>{label!(key_ahead)}</span>
        </p>
        <p class="spoken" aria-live="polite">
            {move || description(focus.get())}
        </p>
    }
}

fn describe(spot: Spot, levels: &[Siblings], names: Names) -> Option<String> {
    let (square, kind) = spot.find_in(levels)?;
    let square = names.square(square);
    let description = match kind {
        NodeKind::Path => t!(node_path, square = square),
        NodeKind::Explored(Some(subtree)) => {
            t!(node_counted, square = square, nodes = subtree.nodes, solutions = subtree.solutions)
        }
        NodeKind::Explored(None) => t!(node_explored, square = square),
        NodeKind::Ahead => t!(node_ahead, square = square),
        NodeKind::Pruned => t!(node_pruned, square = square),
        NodeKind::Unused => t!(node_unused, square = square),
    };
    Some(capitalised(&description))
}
