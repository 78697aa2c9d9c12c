//! An overview of the whole tree, to zoom, pan and choose from.

mod outline;
mod picture;

use std::sync::Arc;

use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_engine::{Cursor, Index, Target};
use outline::Node;
use picture::{Lens, Picture};

use super::Session;
use super::indexing::Stage;
use crate::browser::task::Slot;
use crate::browser::{frames, now};
use crate::widgets::gestures::{Gesture, on_gestures};
use crate::widgets::{Icon, button, dialog, drawing, icon_button, remount};

/// Below the index, unfolding means counting. It gets this long in each frame.
const UNFOLD_SECONDS: f64 = 0.008;

pub fn control(session: Session) -> AnyView {
    let (open, indexing) = (RwSignal::new(false), session.indexing);
    let content = move || {
        match (indexing.index.get(), indexing.stage.get()) {
        (Some(index), _) => explorer(session, index, open),
        (_, Stage::Offered) => view! { <p>{t!(whole_tree_offer)}</p><div>{button("", t!(build_index), move || indexing.build(session))}</div> }.into_any(),
        (_, Stage::Building) => view! { <p>{t!(whole_tree_waiting)}</p> }.into_any(),
        _ => view! { <p>{t!(whole_tree_too_large)}</p> }.into_any(),
    }
    };
    let show = move || {
        session.act(|session| session.update(|player| player.pause()));
        open.set(true);
    };
    (
        button("small", t!(whole_tree), show),
        dialog("wide", t!(whole_tree), open, move || remount(move || indexing.stage.get(), content)),
    )
        .into_any()
}

fn explorer(session: Session, index: Arc<Index>, open: RwSignal<bool>) -> AnyView {
    let total = 2.0 * index.root().nodes as f64;
    let lens = RwSignal::new(Lens {
        left: 0.0,
        steps: total,
        total,
        width: 1.0,
        height: 1.0,
        levels: index.levels().len() - 1,
    });
    let (root, chosen) = (RwSignal::new(Node::root(&index)), RwSignal::new(Vec::<u8>::new()));
    let (area, unfolding) = (NodeRef::<Div>::new(), Slot::new());
    unfolding.start(async move {
        loop {
            frames::next().await;
            if let Some(area) = area.get_untracked() {
                let (width, height) = (area.client_width().into(), area.client_height().into());
                lens.maybe_update(|lens| std::mem::replace(lens, Lens { width, height, ..*lens }) != *lens);
            }
            root.maybe_update(|root| unfold(session, root, &index, lens.get_untracked(), &chosen.read_untracked()));
        }
    });

    let go = move || {
        let columns = chosen.get_untracked();
        session.act(|session| session.seek(Target::Cursor(Cursor { columns, tried: 0 }), None));
        open.set(false);
    };
    let zoom = move |factor| {
        let centre = root.read_untracked().find(&chosen.read_untracked()).centre();
        lens.update(|lens| lens.zoom(factor, centre.max(lens.left).min(lens.left + lens.steps)));
    };
    let point = move |x, y| {
        let (step, depth) = lens.get_untracked().at(x, y);
        chosen.set(root.read_untracked().path_at(step, depth));
    };
    on_gestures(area, move |gesture| match gesture {
        Gesture::Hover { x, y } => point(x, y),
        Gesture::Drag { dx, .. } => lens.update(|lens| lens.pan(-dx / lens.width * lens.steps)),
        Gesture::Zoom { factor, x, y } => lens.update(|lens| lens.zoom(factor, lens.at(x, y).0)),
        Gesture::Tap { x, y } => {
            point(x, y);
            go();
        }
    });
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "+" | "=" => zoom(2.0),
            "-" => zoom(0.5),
            "Enter" => go(),
            key => {
                let Some(path) = neighbour(&root.read_untracked(), chosen.get_untracked(), key) else { return };
                let centre = root.read_untracked().find(&path).centre();
                lens.update(|lens| {
                    lens.pan(if (0.0..lens.width).contains(&lens.x(centre)) {
                        0.0
                    } else {
                        centre - lens.left - lens.steps / 2.0
                    })
                });
                chosen.set(path);
            }
        }
        event.prevent_default();
    };
    let picture = move || {
        let position = &session.snapshot.read().position;
        let (step, current) = (position.counters.steps, &position.cursor.columns);
        Picture { lens: lens.get(), names: session.names.get(), step, current, chosen: &chosen.read() }
            .draw(&root.read())
    };
    let caption = move || {
        let (root, path) = (root.read(), chosen.read());
        let node = root.find(&path);
        t!(
            whole_tree_node,
            step = node.step,
            depth = path.len(),
            nodes = node.subtree.nodes,
            solutions = node.subtree.solutions
        )
    };
    view! {
        <div class="whole" role="application" tabindex="0" aria-label=t!(whole_tree_keys) node_ref=area on:keydown=on_key>{drawing("", picture)}</div>
        <div class="actions">
            <div class="stepper">
                {icon_button(Icon::Minus, t!(zoom_out), false.into(), move || zoom(0.5))}
                {icon_button(Icon::Plus, t!(zoom_in), false.into(), move || zoom(2.0))}
            </div>
            <p aria-live="polite">{caption}</p>
        </div>
        <p class="note">{t!(whole_tree_help)}</p>
    }
    .into_any()
}

/// Unfolds what is in view or chosen, for one frame's worth of time. Says whether anything changed.
fn unfold(session: Session, root: &mut Node, index: &Index, lens: Lens, chosen: &[u8]) -> bool {
    let (deadline, mut changed) = (now() + UNFOLD_SECONDS, false);
    let mut wanted = |node: &Node, path: &[u8]| {
        let wanted = (lens.shows_below(node) || chosen.starts_with(path)) && (!node.is_folded() || now() < deadline);
        changed |= wanted && node.is_folded();
        wanted
    };
    session.with_walk(&session.snapshot.get_untracked(), |walk| root.unfold(&mut Vec::new(), walk, index, &mut wanted));
    changed
}

/// Where an arrow key leads from the node at `path`.
fn neighbour(root: &Node, mut path: Vec<u8>, key: &str) -> Option<Vec<u8>> {
    let from = if key == "ArrowDown" { None } else { path.pop() };
    let mut columns = root.find(&path).children.iter().map(|child| child.col);
    path.extend(match key {
        "ArrowUp" => None,
        "ArrowDown" => columns.next(),
        "ArrowLeft" => from.map(|from| columns.rfind(|&col| col < from).unwrap_or(from)),
        "ArrowRight" => from.map(|from| columns.find(|&col| col > from).unwrap_or(from)),
        _ => return None,
    });
    Some(path)
}
