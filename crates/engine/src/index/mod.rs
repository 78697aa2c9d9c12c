//! The sizes of the shallow subtrees, which let a seek pass over them.

mod plan;

pub use plan::{Batch, BatchCounts, IndexPlan};

use crate::{Problem, Strategy};

/// The size of a subtree. It spans `2 * nodes` steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Subtree {
    /// How many nodes the subtree has, including its own root.
    pub nodes: u64,
    /// How many of those nodes are solutions.
    pub solutions: u64,
}

/// A node of the top of the tree. Nodes are stored level by level, so siblings are adjacent.
#[derive(Clone, Default)]
struct Node {
    /// The column whose choice leads here from the parent.
    col: u8,
    /// The parent's place in the list of nodes.
    parent: u32,
    /// The first child's place in that list.
    first_child: u32,
    /// How many of its children are listed.
    children: u8,
    subtree: Subtree,
}

/// Node and solution counts for the top levels of one search tree.
pub struct Index {
    nodes: Vec<Node>,
    /// Where the deepest indexed level starts in `nodes`. Its nodes are the index's *leaves*.
    first_leaf: usize,
    levels: Vec<u64>,
}

impl Index {
    /// Counts the tree on this thread, if the strategy has one.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Index, Problem, Strategy};
    /// let index = Index::build(&Problem::open(BoardSize::CHESS), Strategy::Arrays).unwrap();
    /// assert_eq!((index.steps(), index.root().solutions), (4112, 92));
    /// ```
    pub fn build(problem: &Problem, strategy: Strategy) -> Option<Self> {
        let seconds = strategy.walk(problem)?.estimate().seconds;
        let plan = IndexPlan::new(problem, strategy, seconds)?;
        let counts = (0..plan.batches()).map(|number| plan.batch(number).count()).collect();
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
        let mut node = &self.nodes[0];
        for &col in path {
            node = self.children(node).iter().find(|child| child.col == col)?;
        }
        Some(node.subtree)
    }

    fn children(&self, node: &Node) -> &[Node] {
        let first = node.first_child as usize;
        &self.nodes[first..first + usize::from(node.children)]
    }

    /// The step at which each of the deepest indexed subtrees begins, and its size, in order.
    pub fn leaves(&self) -> impl Iterator<Item = (u64, Subtree)> {
        // A node's first child begins one step after it, and each sibling where the one before ends.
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
