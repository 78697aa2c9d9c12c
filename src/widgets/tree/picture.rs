//! Draws the tree around the current path.

use maud::{Markup, html};
use nqueens_engine::{Event, Square};
use nqueens_player::tree::{NodeKind, Path, Siblings, Spot};

use super::layout::{FORK, KEY_HEIGHT, TOP, TreeLayout};
use crate::i18n::compact;
use crate::i18n::names::Names;

const RADIUS: usize = 11;

#[derive(Clone, Copy)]
struct Anchor {
    x: usize,
    y: usize,
}

/// A node with its place in the picture.
struct DrawnNode {
    spot: Spot,
    col: u8,
    kind: NodeKind,
    class: &'static str,
    at: Anchor,
    parent: Anchor,
}

pub fn draw(levels: &[Siblings], path: &Path, focus: Option<Spot>, layout: TreeLayout, names: Names) -> Markup {
    let root = Anchor { x: layout.centre(), y: TOP - 4 };
    let nodes = lay_out(levels, path.event, root, layout);
    let (plain, marked): (Vec<&DrawnNode>, Vec<&DrawnNode>) =
        nodes.iter().filter(|node| node.class != "pruned").partition(|node| matches!(node.class, "ahead" | "explored"));
    let hidden_parent = levels.first().and_then(|siblings| siblings.depth.checked_sub(1));
    let has_counts = layout.shows_nodes() && nodes.iter().any(|node| matches!(node.kind, NodeKind::Explored(Some(_))));
    html! {
        svg.nearby viewBox={ "0 0 " (layout.width) " " (layout.height) } preserveAspectRatio="xMidYMin" aria-hidden="true" {
            g.edges {
                // Edges overlap at their stems, so those of the current path are drawn last, on top.
                @for DrawnNode { class, at, parent, .. } in plain.into_iter().chain(marked) {
                    path class=(class) d={ "M" (parent.x) " " (parent.y) "V" (at.y - FORK) "H" (at.x) "V" (at.y - RADIUS) } {}
                }
            }
            @if let Some(depth) = hidden_parent {
                (more(Spot { depth, place: path.choices[depth].into() }, Anchor { y: TOP / 2 - 2, ..root }, &t!(tree_folded, count = depth + 1)))
            } @else {
                circle.root cx=(root.x) cy=(root.y - 3) r="3.5" {}
            }
            g {
                @for (level, siblings) in levels.iter().enumerate() {
                    (margins(siblings, layout.level_y(level), layout, names))
                }
            }
            @for (nth, node) in nodes.iter().enumerate() {
                (shape(node, nth, focus == Some(node.spot), layout, names))
            }
            @if has_counts {
                text.label y=(layout.height - KEY_HEIGHT / 2 - 1) {
                    @if layout.shows_solutions() { (t!(key_nodes_and_solutions)) } @else { (t!(key_nodes)) }
                }
            }
        }
    }
}

fn lay_out(levels: &[Siblings], event: Event, root: Anchor, layout: TreeLayout) -> Vec<DrawnNode> {
    let mut nodes = Vec::new();
    let mut last_on_path = root;
    for (level, siblings) in levels.iter().enumerate() {
        let parent = last_on_path;
        for (i, &(col, kind)) in siblings.nodes.iter().enumerate() {
            let square = Square { row: siblings.row, col };
            let at = Anchor { x: layout.left + i * layout.pitch, y: layout.level_y(level) };
            let class = match kind {
                NodeKind::Path => "path",
                NodeKind::Explored(_) if event == Event::Removed(square) => "explored left",
                NodeKind::Explored(_) => "explored",
                NodeKind::Ahead => "ahead",
                NodeKind::Pruned if event == Event::Rejected(square) => "rejected",
                NodeKind::Pruned | NodeKind::Unused => "pruned",
            };
            if kind == NodeKind::Path {
                last_on_path = at;
            }
            nodes.push(DrawnNode {
                spot: Spot { depth: siblings.depth, place: siblings.places.start + i },
                col,
                kind,
                class,
                at,
                parent,
            });
        }
    }
    nodes
}

/// A level's name, and the signs for its columns that are out of view.
fn margins(siblings: &Siblings, y: usize, layout: TreeLayout, names: Names) -> Markup {
    let Siblings { depth, ref places, .. } = *siblings;
    html! {
        text.label y=(y) { (names.row_tag(siblings.row)) }
        @if places.start > 0 {
            (more(Spot { depth, place: places.start - 1 }, Anchor { x: layout.left - layout.pitch * 3 / 4, y }, "‹"))
        }
        @if places.end < names.size.get() {
            (more(Spot { depth, place: places.end }, Anchor { x: layout.width - layout.pitch / 4, y }, "›"))
        }
    }
}

/// A sign that leads to a spot out of view.
fn more(spot: Spot, at: Anchor, sign: &str) -> Markup {
    html! {
        g.more data-beyond=(spot.code()) transform={ "translate(" (at.x) " " (at.y) ")" } {
            circle r="9" {}
            text { (sign) }
        }
    }
}

/// Draws a node. Its number is its place in the picture, so a node that looks the same after a seek is not redrawn.
fn shape(node: &DrawnNode, nth: usize, is_focused: bool, layout: TreeLayout, names: Names) -> Markup {
    let Anchor { x, y } = node.at;
    let subtree = if let NodeKind::Explored(subtree) = node.kind { subtree } else { None };
    let solutions = subtree.map_or(0, |subtree| subtree.solutions);
    html! {
        g.(node.class).fruitful[solutions > 0].focused[is_focused] data-node=(nth) transform={ "translate(" (x) " " (y) ")" } {
            circle r=(RADIUS) {}
            @if matches!(node.kind, NodeKind::Pruned | NodeKind::Unused) {
                path d="m-3-3 6 6m0-6-6 6" {}
            } @else {
                text { (names.col_label(node.col)) }
            }
            @if let Some(subtree) = subtree.filter(|_| layout.shows_nodes()) {
                text.count y="18" { (compact(subtree.nodes)) }
            }
            @if solutions > 0 && layout.shows_solutions() {
                text.count.found y="31" { "★" (compact(solutions)) }
            }
        }
    }
}
