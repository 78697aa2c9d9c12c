//! The part of the search tree that lies around the current path.

use std::ops::Range;

use nqueens_engine::{Cursor, Index, Search, Subtree, Walk};

pub const LEVELS: usize = 6;
pub const COLUMNS: usize = 10;
/// Without an index, a subtree is counted only if it has at most this many nodes.
const COUNTED_NODES: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Path,
    Explored(Option<Subtree>),
    Ahead,
    Pruned,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub depth: usize,
    pub row: u8,
    pub columns: Range<usize>,
    /// One for each of the columns.
    pub kinds: Vec<Kind>,
}

/// A square on one level of the current path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub depth: usize,
    pub col: usize,
}

impl Spot {
    /// The first place in the search that concerns this square.
    pub fn cursor(self, path: &[u8], kind: Kind) -> Cursor {
        let (mut columns, col) = (path[..self.depth].to_vec(), self.col as u8);
        if kind == Kind::Pruned {
            return Cursor { columns, tried: col + 1 };
        }
        columns.push(col);
        Cursor { columns, tried: 0 }
    }
}

/// At most `length` of the numbers below `total`, with `centre` among them.
fn window(centre: usize, length: usize, total: usize) -> Range<usize> {
    let start = centre.saturating_sub(length / 2).min(total.saturating_sub(length));
    start..total.min(start + length)
}

/// The deepest levels, each around its own column; or those around `focus`, if there is one.
pub fn levels(walk: &mut Walk, index: Option<&Index>, n: usize, focus: Option<Spot>) -> Vec<Level> {
    let (Cursor { columns: path, tried }, branches) = (walk.position().cursor.clone(), walk.branches().to_vec());
    let level = |depth: usize| {
        let (branch, chosen) = (branches[depth], path.get(depth).copied());
        let behind = chosen.unwrap_or(tried);
        let centre = focus.filter(|focus| focus.depth == depth).map_or(behind.into(), |focus| focus.col);
        let columns = window(centre, COLUMNS, n);
        let kind = |col: u8| match col {
            _ if !branch.is_open(col) => Kind::Pruned,
            _ if chosen == Some(col) => Kind::Path,
            _ if col < behind => Kind::Explored(walk.subtree(&[&path[..depth], &[col]].concat(), index, COUNTED_NODES)),
            _ => Kind::Ahead,
        };
        Level { depth, row: branch.row, kinds: columns.clone().map(|col| col as u8).map(kind).collect(), columns }
    };
    window(focus.map_or(branches.len(), |focus| focus.depth), LEVELS, branches.len()).map(level).collect()
}
