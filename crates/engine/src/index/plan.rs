//! Builds an index: lists the top of the tree, and has the subtrees below it counted in batches.

use super::{Index, Node, Subtree};
use crate::{Problem, Strategy, Walk};

/// About how long counting one leaf may take. A seek counts less than two leaves' worth of nodes.
const LEAF_SECONDS: f64 = 0.001;
/// The index goes down to the first level that has enough nodes for `LEAF_SECONDS`, within these limits.
const MIN_LEAVES: usize = 500;
const MAX_LEAVES: usize = 25_000;
/// About how long one batch takes: short enough to cancel, long enough to be worth a message.
const BATCH_SECONDS: f64 = 0.025;
/// Even a quick count is cut up, so that several workers can share it.
const MIN_BATCHES: usize = 2;

/// The work of building an [`Index`], cut into batches that can run anywhere and in any order.
pub struct IndexPlan {
    problem: Problem,
    strategy: Strategy,
    /// The top of the tree, in which each node counts only itself so far.
    index: Index,
    /// How many leaves to count, from the left. Any others are their mirror images, in reverse order.
    leaves_to_count: usize,
    leaves_per_batch: usize,
}

impl IndexPlan {
    /// Lists the top of the tree, if the strategy has one. `seconds` is the time for the whole count, from the tree's
    /// [`Estimate`](crate::Estimate).
    pub fn new(problem: &Problem, strategy: Strategy, seconds: f64) -> Option<Self> {
        let wanted_leaves = ((seconds / LEAF_SECONDS) as usize).clamp(MIN_LEAVES, MAX_LEAVES);
        let mut walk = strategy.walk(problem)?;
        let index = top_of_tree(&mut walk, wanted_leaves);

        let leaves = index.nodes.len() - index.first_leaf;
        let is_mirrored = problem.is_open() && walk.branching.goes_from_the_left() && leaves.is_multiple_of(2);
        let leaves_to_count = if is_mirrored { leaves / 2 } else { leaves };

        let seconds_to_count = seconds * leaves_to_count as f64 / leaves.max(1) as f64;
        let batches = ((seconds_to_count / BATCH_SECONDS) as usize).max(MIN_BATCHES);
        let leaves_per_batch = leaves_to_count.div_ceil(batches).max(1);
        Some(Self { problem: problem.clone(), strategy, index, leaves_to_count, leaves_per_batch })
    }

    /// How many batches there are.
    pub fn batches(&self) -> usize {
        self.leaves_to_count.div_ceil(self.leaves_per_batch)
    }

    /// The batch with this number, from 0.
    pub fn batch(&self, number: usize) -> Batch {
        let start = number * self.leaves_per_batch;
        let end = (start + self.leaves_per_batch).min(self.leaves_to_count);
        let paths = (start..end).map(|leaf| path_to(&self.index.nodes, self.index.first_leaf + leaf)).collect();
        Batch { problem: self.problem.clone(), strategy: self.strategy, paths }
    }

    /// Adds up the counts of all batches, given in the order of their numbers.
    pub fn finish(self, batches: Vec<BatchCounts>) -> Index {
        let mut index = self.index;
        let leaves = &mut index.nodes[index.first_leaf..];
        let is_mirrored = self.leaves_to_count < leaves.len();
        for (leaf, &subtree) in batches.iter().flat_map(|batch| &batch.subtrees).enumerate() {
            leaves[leaf].subtree = subtree;
            if is_mirrored {
                leaves[leaves.len() - 1 - leaf].subtree = subtree;
            }
        }

        let copies = if is_mirrored { 2 } else { 1 };
        for batch in &batches {
            for (total, nodes) in index.levels.iter_mut().zip(&batch.levels) {
                *total += copies * nodes;
            }
        }

        // Children come after their parents, so going backwards completes each node before it is added.
        for i in (1..index.nodes.len()).rev() {
            let Node { parent, subtree, .. } = index.nodes[i];
            let total = &mut index.nodes[parent as usize].subtree;
            total.nodes += subtree.nodes;
            total.solutions += subtree.solutions;
        }
        index
    }
}

/// Lists whole levels until one has `wanted_leaves` nodes. Each node counts only itself so far.
fn top_of_tree(walk: &mut Walk, wanted_leaves: usize) -> Index {
    let childless = Node { subtree: Subtree { nodes: 1, solutions: 0 }, ..Node::default() };
    let mut index = Index { nodes: vec![childless.clone()], first_leaf: 0, levels: vec![0; walk.height() + 1] };
    index.levels[0] = 1;
    for depth in 1..=walk.height() {
        let parents = index.first_leaf..index.nodes.len();
        if parents.len() >= wanted_leaves {
            break;
        }
        index.first_leaf = parents.end;
        for parent in parents {
            walk.visit(&path_to(&index.nodes, parent));
            index.nodes[parent].first_child = index.nodes.len() as u32;
            index.nodes[parent].children = walk.branch().open.count_ones() as u8;
            for col in walk.branch().columns() {
                index.nodes.push(Node { col, parent: parent as u32, ..childless });
            }
        }
        index.levels[depth] = (index.nodes.len() - index.first_leaf) as u64;
    }
    index
}

/// The columns that lead from the root to a node.
fn path_to(nodes: &[Node], mut node: usize) -> Vec<u8> {
    let mut path = Vec::new();
    while node != 0 {
        path.push(nodes[node].col);
        node = nodes[node].parent as usize;
    }
    path.reverse();
    path
}

/// Some subtrees to count.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Batch {
    problem: Problem,
    strategy: Strategy,
    paths: Vec<Vec<u8>>,
}

/// The result of a [`Batch`].
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BatchCounts {
    subtrees: Vec<Subtree>,
    /// The nodes below the roots of those subtrees, on each level of the whole tree.
    levels: Vec<u64>,
}

impl Batch {
    /// Counts the subtrees.
    pub fn count(&self) -> BatchCounts {
        let mut counts = BatchCounts::default();
        if let Some(mut walk) = self.strategy.walk(&self.problem) {
            counts.levels = vec![0; walk.height() + 1];
            for path in &self.paths {
                walk.visit(path);
                counts.subtrees.push(walk.measure(&mut counts.levels));
            }
        }
        counts
    }
}
