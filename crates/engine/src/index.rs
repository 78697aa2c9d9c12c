//! The sizes of the shallow subtrees, which let a seek pass over them.

use crate::{Problem, Strategy, Walk};

/// The size of a subtree. It spans `2 * nodes` steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Subtree {
    /// Its nodes, with its own root.
    pub nodes: u64,
    /// The solutions among them.
    pub solutions: u64,
}

/// A node of the top of the tree. Nodes are stored level by level, so siblings are adjacent.
#[derive(Clone, Default)]
struct Node {
    col: u8,
    parent: u32,
    first_child: u32,
    children: u8,
    subtree: Subtree,
}

/// Node and solution counts for the top levels of one search tree.
pub struct Index {
    nodes: Vec<Node>,
    /// Where the deepest indexed level starts in `nodes`.
    first_leaf: usize,
    levels: Vec<u64>,
}

impl Index {
    /// Counts the tree on this thread, if the strategy has one. [`IndexPlan`] shares the work out.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Index, Problem, Strategy};
    /// let index = Index::build(&Problem::open(BoardSize::CHESS), Strategy::Arrays).unwrap();
    /// assert_eq!((index.steps(), index.root().solutions), (4112, 92));
    /// ```
    pub fn build(problem: &Problem, strategy: Strategy) -> Option<Self> {
        let plan = IndexPlan::new(problem, strategy, strategy.walk(problem)?.estimate().seconds)?;
        let counts = (0..plan.batches()).map(|i| plan.batch(i).count()).collect();
        Some(plan.finish(counts))
    }

    /// The whole tree.
    pub fn root(&self) -> Subtree {
        self.nodes[0].subtree
    }

    /// The steps of the whole search.
    pub fn steps(&self) -> u64 {
        2 * (self.root().nodes - 1)
    }

    /// The nodes on each level, from the root down.
    pub fn levels(&self) -> &[u64] {
        &self.levels
    }

    /// The subtree reached by choosing these columns, if it is indexed.
    pub(crate) fn get(&self, path: &[u8]) -> Option<Subtree> {
        let child = |node: &Node, col| self.children(node).iter().find(|child| child.col == col);
        Some(path.iter().try_fold(&self.nodes[0], |node, &col| child(node, col))?.subtree)
    }

    fn children(&self, node: &Node) -> &[Node] {
        &self.nodes[node.first_child as usize..][..node.children.into()]
    }

    /// The step at which each of the deepest indexed subtrees begins, and its size, in order.
    pub fn leaves(&self) -> impl Iterator<Item = (u64, Subtree)> {
        let mut begins = vec![0; self.nodes.len()];
        for (i, node) in self.nodes[..self.first_leaf].iter().enumerate() {
            let mut step = begins[i] + 1;
            for (begin, child) in begins[node.first_child as usize..].iter_mut().zip(self.children(node)) {
                *begin = step;
                step += 2 * child.subtree.nodes;
            }
        }
        begins.into_iter().zip(&self.nodes).skip(self.first_leaf).map(|(step, node)| (step, node.subtree))
    }
}

/// About how long counting one leaf may take. A seek counts less than two leaves' worth of nodes.
const LEAF_SECONDS: f64 = 0.001;
/// The index goes down to the first level with this many nodes, or with enough for `LEAF_SECONDS`.
const LEAVES: std::ops::RangeInclusive<usize> = 500..=25_000;
/// About how long one batch takes: short enough to cancel, long enough to be worth a message.
const BATCH_SECONDS: f64 = 0.025;
/// Even a quick count is cut up, so that several workers can share it.
const MIN_BATCHES: usize = 2;

/// The work of building an [`Index`], cut into batches that can run anywhere and in any order.
pub struct IndexPlan {
    problem: Problem,
    strategy: Strategy,
    index: Index,
    /// The leaves to count. On an open board the others are their mirror images, in reverse order.
    counted: usize,
    batch_len: usize,
}

impl IndexPlan {
    /// Lists the top of the tree, if the strategy has one. `seconds` is from its [`Estimate`](crate::Estimate).
    pub fn new(problem: &Problem, strategy: Strategy, seconds: f64) -> Option<Self> {
        let wanted = ((seconds / LEAF_SECONDS) as usize).clamp(*LEAVES.start(), *LEAVES.end());
        let index = top_of_tree(&mut strategy.walk(problem)?, wanted);
        let leaves = index.nodes.len() - index.first_leaf;
        let counted = if problem.is_open() && leaves.is_multiple_of(2) { leaves / 2 } else { leaves };
        let batches = (seconds * counted as f64 / leaves.max(1) as f64 / BATCH_SECONDS) as usize;
        let batch_len = counted.div_ceil(batches.max(MIN_BATCHES)).max(1);
        Some(Self { problem: problem.clone(), strategy, index, counted, batch_len })
    }

    /// How many batches there are.
    pub fn batches(&self) -> usize {
        self.counted.div_ceil(self.batch_len)
    }

    /// One of them.
    pub fn batch(&self, number: usize) -> Batch {
        let leaves = (number * self.batch_len..self.counted).take(self.batch_len);
        let paths = leaves.map(|leaf| path_to(&self.index.nodes, self.index.first_leaf + leaf)).collect();
        Batch { problem: self.problem.clone(), strategy: self.strategy, paths }
    }

    /// Adds up the counts of all batches, given in the order of their numbers.
    pub fn finish(self, batches: Vec<BatchCounts>) -> Index {
        let Self { mut index, counted, .. } = self;
        let leaves = &mut index.nodes[index.first_leaf..];
        let (last, mirrored) = (leaves.len().saturating_sub(1), counted < leaves.len());
        for (leaf, &subtree) in batches.iter().flat_map(|batch| &batch.subtrees).enumerate() {
            leaves[leaf].subtree = subtree;
            if mirrored {
                leaves[last - leaf].subtree = subtree;
            }
        }
        for batch in &batches {
            for (total, nodes) in index.levels.iter_mut().zip(&batch.levels) {
                *total += nodes << u8::from(mirrored);
            }
        }
        for i in (1..index.nodes.len()).rev() {
            let Node { parent, subtree, .. } = index.nodes[i];
            let total = &mut index.nodes[parent as usize].subtree;
            total.nodes += subtree.nodes;
            total.solutions += subtree.solutions;
        }
        index
    }
}

/// Lists whole levels until one has `wanted` nodes. Each node counts only itself so far.
fn top_of_tree(walk: &mut Walk, wanted: usize) -> Index {
    let alone = Node { subtree: Subtree { nodes: 1, solutions: 0 }, ..Node::default() };
    let mut index = Index { nodes: vec![alone.clone()], first_leaf: 0, levels: vec![0; walk.height() + 1] };
    index.levels[0] = 1;
    for depth in 1..=walk.height() {
        let parents = index.first_leaf..index.nodes.len();
        if parents.len() >= wanted {
            break;
        }
        index.first_leaf = parents.end;
        for parent in parents {
            walk.visit(&path_to(&index.nodes, parent));
            index.nodes[parent].first_child = index.nodes.len() as u32;
            index.nodes[parent].children = walk.branch().open.count_ones() as u8;
            index.nodes.extend(walk.branch().columns().map(|col| Node { col, parent: parent as u32, ..alone }));
        }
        index.levels[depth] = (index.nodes.len() - index.first_leaf) as u64;
    }
    index
}

fn path_to(nodes: &[Node], mut node: usize) -> Vec<u8> {
    let mut path = Vec::new();
    while node != 0 {
        path.insert(0, nodes[node].col);
        node = nodes[node].parent as usize;
    }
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
    levels: Vec<u64>,
}

impl Batch {
    /// Does the work.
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
