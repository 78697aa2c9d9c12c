use super::{Branch, Run, Search, Target, Walk};
use crate::{Index, Outlook, Subtree, bits};

/// A [`Search`] that backtracks, and so can show the tree that it explores.
///
/// A node is named by its *path*: the choice on each level, from the root down. A choice is the column of
/// the queen, except under [`Strategy::Lcv`](crate::Strategy::Lcv), where it is the column's place in the
/// order in which they are tried. [`column`](Self::column) serves both.
///
/// ```
/// # use nqueens_engine::{BoardSize, Grain, Outlook, Problem, Strategy};
/// let mut search = Strategy::Arrays.start(&Problem::open(BoardSize::CHESS));
/// let tree = search.as_tree().unwrap();
/// tree.forward(Grain::Step);
/// assert_eq!(tree.outlook(), Outlook::Choices { row: 1, count: 6 });
/// assert_eq!(tree.next_column(), Some(2));
/// assert_eq!(tree.subtree(&[0], None, 1000).unwrap().solutions, 4);
/// ```
pub trait Tree: Search {
    /// The choice on each level of the current path and, unless the board is full, the next one.
    fn branches(&self) -> &[Branch];

    /// What follows from the queen just removed, or else from the queens on the board.
    /// The search stays where it is.
    fn outlook(&mut self) -> Outlook;

    /// The size of the subtree at `path`, if there is an index or it has at most `budget` nodes.
    /// The search stays where it is.
    fn subtree(&mut self, path: &[u8], index: Option<&Index>, budget: u64) -> Option<Subtree>;

    /// Goes to `target` from anywhere, given the index of the same tree.
    fn seek(&mut self, index: &Index, target: &Target) -> Run;

    /// The column that a choice stands for, on one of the levels that [`branches`](Self::branches) lists.
    fn column(&self, _depth: usize, choice: u8) -> u8 {
        choice
    }

    /// The column that the next step fills, unless that step is a removal or the search has ended.
    fn next_column(&self) -> Option<u8> {
        let cursor = &self.position().cursor;
        let depth = cursor.columns.len();
        let choice = bits::lowest(self.branches().get(depth)?.open & !bits::below(cursor.tried))?;
        Some(self.column(depth, choice))
    }
}

impl Tree for Walk {
    fn branches(&self) -> &[Branch] {
        Walk::branches(self)
    }

    fn column(&self, depth: usize, choice: u8) -> u8 {
        Walk::column(self, depth, choice)
    }

    fn outlook(&mut self) -> Outlook {
        Walk::outlook(self)
    }

    fn subtree(&mut self, path: &[u8], index: Option<&Index>, budget: u64) -> Option<Subtree> {
        Walk::subtree(self, path, index, budget)
    }

    fn seek(&mut self, index: &Index, target: &Target) -> Run {
        Walk::seek(self, index, target)
    }
}
