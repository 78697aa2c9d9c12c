//! Going to a target by passing over whole subtrees.

use super::{Cursor, Grain, Position, Run, Search, Target, Walk};
use crate::{Index, Subtree};

/// A subtree of at most this many nodes is walked: measuring its parts would cost more.
const WALKED_NODES: u64 = 400;

impl Walk {
    /// Goes to `target` from anywhere, given the index of the same problem and strategy.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, Index, Problem, Search, Strategy, Target};
    /// let problem = Problem::open(BoardSize::new(11)?);
    /// let index = Index::build(&problem, Strategy::Arrays).unwrap();
    /// let mut walk = Strategy::Arrays.walk(&problem).unwrap();
    /// walk.seek(&index, &Target::Solution(888));
    /// assert_eq!(walk.position().counters.steps, 126_667);
    /// # Ok::<(), nqueens_engine::SizeError>(())
    /// ```
    pub fn seek(&mut self, index: &Index, target: &Target) -> Run {
        self.rewind();
        while let Some(col) = self.next_open().filter(|_| !target.is_reached(self.position())) {
            let before = self.position().clone();
            self.push(col);
            let subtree = index.get(&self.position().cursor.columns).unwrap_or_else(|| self.measure(&mut []));
            self.restore(&before);
            self.skip(col, subtree);
            if target.is_reached(self.position()) {
                // The target is inside this subtree after all.
                self.restore(&before);
                self.forward(Grain::Step);
                if subtree.nodes <= WALKED_NODES {
                    break;
                }
            }
        }
        self.run_to(target, u64::MAX)
    }

    /// The size of the subtree at `path`, if the index gives it or it has at most `budget` nodes.
    /// The walk stays where it is.
    pub fn subtree(&mut self, path: &[u8], index: Option<&Index>, budget: u64) -> Option<Subtree> {
        let home = self.position().clone();
        self.visit(path);
        let subtree = match index {
            Some(index) => index.get(path).or_else(|| Some(self.measure(&mut []))),
            None => {
                let after = Cursor { columns: path.to_vec(), tried: u8::MAX / 2 };
                let solved = self.is_solved();
                let run = self.run_to(&Target::Cursor(after), budget.saturating_mul(2));
                let counters = self.position().counters;
                (run != Run::Unfinished).then_some(Subtree {
                    nodes: counters.steps / 2 + 1,
                    solutions: counters.solutions + u64::from(solved),
                })
            }
        };
        self.restore(&home);
        subtree
    }

    fn rewind(&mut self) {
        let mut start = Position::default();
        start.counters.solutions = (self.height() == 0).into();
        self.restore(&start);
    }

    /// Stands at the node at `path`, with the counters at zero.
    pub(crate) fn visit(&mut self, path: &[u8]) {
        self.restore(&Position { cursor: Cursor { columns: path.to_vec(), tried: 0 }, ..Position::default() });
    }

    /// Counts the subtree of the current node, and adds the nodes below it to `levels`, by depth.
    pub(crate) fn measure(&mut self, levels: &mut [u64]) -> Subtree {
        let queens = self.queens().to_vec();
        let mut below = vec![0; self.height() - queens.len()];
        if !below.is_empty() && !self.branching.count_below(&queens, &mut below) {
            self.count_by_walking(&mut below);
        }
        for (total, nodes) in levels.iter_mut().skip(queens.len() + 1).zip(&below) {
            *total += nodes;
        }
        Subtree { nodes: 1 + below.iter().sum::<u64>(), solutions: below.last().copied().unwrap_or(1) }
    }

    fn count_by_walking(&mut self, levels: &mut [u64]) {
        for col in self.branch().columns() {
            levels[0] += 1;
            self.push(col);
            self.count_by_walking(&mut levels[1..]);
            self.pop();
        }
    }
}
