//! Draws the unfolded part of the whole tree, as seen through a lens.

use super::outline::Node;
use crate::app::Names;
use crate::widgets::markup::put;

const MARGIN: f64 = 16.0;
/// A node at least this many pixels wide gets a disc with its column.
const LABELLED: f64 = 20.0;

/// Which steps are in view, and the room that they have.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    pub left: f64,
    pub steps: f64,
    pub total: f64,
    pub width: f64,
    pub height: f64,
    pub levels: usize,
}

impl Lens {
    pub fn x(self, step: f64) -> f64 {
        (step - self.left) / self.steps * self.width
    }

    fn y(self, depth: usize) -> f64 {
        MARGIN + depth as f64 * (self.height - 2.0 * MARGIN) / self.levels.max(1) as f64
    }

    /// The step and the level at a point.
    pub fn at(self, x: f64, y: f64) -> (f64, usize) {
        (self.left + x / self.width * self.steps, ((y - MARGIN) / (self.y(1) - MARGIN)).round() as usize)
    }

    /// How many pixels a node takes, if it is in view.
    pub fn room(self, node: &Node) -> Option<f64> {
        let (from, to) = (self.x(node.span().start), self.x(node.span().end));
        (to > 0.0 && from < self.width).then_some(to - from)
    }

    /// Whether a node's children are drawn: always in a small tree, and otherwise if they have room.
    pub fn shows_below(self, node: &Node) -> bool {
        const SMALL_TREE_STEPS: f64 = 5000.0;
        self.room(node).is_some_and(|room| room >= 3.0 || self.total <= SMALL_TREE_STEPS)
    }

    /// Magnifies by `factor`, with `step` staying where it is.
    pub fn zoom(&mut self, factor: f64, step: f64) {
        let steps = (self.steps / factor).max(24.0).min(self.total);
        (self.left, self.steps) = (step - (step - self.left) * steps / self.steps, steps);
        self.pan(0.0);
    }

    pub fn pan(&mut self, steps: f64) {
        self.left = (self.left + steps).min(self.total - self.steps).max(0.0);
    }

    /// A node whose centre is out of view is drawn at the edge, so that its children keep a parent.
    fn point(self, node: &Node, depth: usize) -> (i32, i32) {
        let (from, to) = (self.x(node.span().start), self.x(node.span().end));
        let x = self.x(node.centre()).min(self.width - MARGIN).max(MARGIN).min(to).max(from);
        (x as i32, self.y(depth) as i32)
    }
}

#[derive(Default)]
struct Layers {
    folded: String,
    behind: String,
    ahead: String,
    solutions: String,
    discs: String,
}

pub struct Picture<'a> {
    pub lens: Lens,
    pub names: Names,
    pub step: u64,
    pub current: &'a [u8],
    pub chosen: &'a [u8],
}

impl Picture<'_> {
    pub fn draw(&self, root: &Node) -> String {
        let mut layers = Layers::default();
        self.add(root, 0, &mut layers);
        let Layers { folded, behind, ahead, solutions, discs } = layers;
        let mut svg = format!(
            "<svg aria-hidden='true'><path class='folded' d='{folded}'/><path class='ahead' d='{ahead}'/><path class='behind' d='{behind}'/><polyline points='"
        );
        for (x, y) in self.points(root, self.current) {
            put!(svg, "{x},{y} ");
        }
        let (x, y) = self.points(root, self.chosen).last().unwrap_or_default();
        svg + &format!(
            "'/><path class='solutions' d='{solutions}'/>{discs}<circle class='chosen' cx='{x}' cy='{y}' r='13'/></svg>"
        )
    }

    /// The unfolded nodes on a path.
    fn points(&self, root: &Node, path: &[u8]) -> impl Iterator<Item = (i32, i32)> {
        let mut last = None;
        let nodes = (0..=path.len()).map(move |depth| (root.find(&path[..depth]), depth));
        nodes
            .take_while(move |(node, _)| last.replace(node.step) != Some(node.step))
            .map(|(node, depth)| self.lens.point(node, depth))
    }

    fn add(&self, node: &Node, depth: usize, layers: &mut Layers) {
        let (lens, (x, y)) = (self.lens, self.lens.point(node, depth));
        let room = lens.room(node).unwrap_or(0.0);
        if node.is_folded() || !lens.shows_below(node) {
            let (half, bottom) = ((room / 2.0).ceil() as i32, lens.y(lens.levels) as i32);
            if node.subtree.nodes > 1 {
                put!(layers.folded, "M{x} {y}L{} {bottom}H{}z", x - half, x + half);
            }
            if node.subtree.solutions > 0 {
                put!(layers.solutions, "M{x} {bottom}h0");
            }
        } else if depth == lens.levels {
            put!(layers.solutions, "M{x} {y}h0");
        } else {
            for child in node.children.iter().filter(|child| lens.room(child).is_some()) {
                let (to_x, to_y) = lens.point(child, depth + 1);
                put!(
                    *if child.step <= self.step { &mut layers.behind } else { &mut layers.ahead },
                    "M{x} {y}L{to_x} {to_y}"
                );
                self.add(child, depth + 1, layers);
            }
        }
        if room >= LABELLED && depth > 0 {
            let class = match node.step <= self.step {
                _ if depth == lens.levels => "solution",
                true if (self.step as f64) < node.span().end - 1.0 => "path",
                true => "explored",
                false => "ahead",
            };
            put!(
                layers.discs,
                "<g class='{class}' transform='translate({x} {y})'><circle r='9'/><text>{}</text></g>",
                self.names.col_label(node.col)
            );
        }
    }
}
