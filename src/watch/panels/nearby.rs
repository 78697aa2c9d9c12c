//! The levels of a strategy's tree that lie around the current path.

use nqueens_engine::{Cursor, Index, Tree};

use crate::widgets::tree::{Kind, Siblings, Spot, depths_in_view, places_in_view};

/// Without an index, a subtree is counted only if it has at most this many nodes.
const COUNTED_NODES: u64 = 500;

/// The first place in the search that concerns a spot.
pub fn cursor(spot: Spot, path: &[u8], kind: Kind) -> Cursor {
    let choice = spot.place as u8;
    let above = &path[..spot.depth];
    match kind {
        Kind::Pruned => Cursor { columns: above.to_vec(), tried: choice + 1 },
        _ => Cursor { columns: [above, &[choice]].concat(), tried: 0 },
    }
}

/// The deepest levels, each around its own column; or those around `focus`, if there is one.
pub fn levels(tree: &mut dyn Tree, index: Option<&Index>, n: usize, focus: Option<Spot>) -> Vec<Siblings> {
    let Cursor { columns: path, tried } = tree.position().cursor.clone();
    let branches = tree.branches().to_vec();
    let mut levels = Vec::new();
    for depth in depths_in_view(branches.len(), focus) {
        let branch = branches[depth];
        let on_path = path.get(depth).copied();
        // The search has been through the choices before this one.
        let reached = on_path.unwrap_or(tried);
        let places = places_in_view(depth, reached, n, focus);
        let node = |place: usize| {
            let choice = place as u8;
            let kind = if !branch.is_open(choice) {
                Kind::Pruned
            } else if on_path == Some(choice) {
                Kind::Path
            } else if choice < reached {
                Kind::Explored(tree.subtree(&[&path[..depth], &[choice]].concat(), index, COUNTED_NODES))
            } else {
                Kind::Ahead
            };
            (tree.column(depth, choice), kind)
        };
        levels.push(Siblings { depth, row: branch.row, nodes: places.clone().map(node).collect(), places });
    }
    levels
}
