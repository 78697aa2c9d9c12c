//! Going to a target by passing over whole subtrees.

use super::{Cursor, Grain, Position, Run, Search, Target, Walk};
use crate::{Index, Subtree};

/// A subtree of at most this many nodes is walked: measuring its parts would cost more.
const WALKED_NODES: u64 = 400;
/// A value of `tried` beyond every board's last column. Cursors double it to compare, so it must be below 128.
const BEYOND_ANY_COLUMN: u8 = 127;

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
        while !target.is_reached(self.position())
            && let Some(col) = self.next_open()
        {
            // Find the size of the next subtree, and pass over it.
            let before = self.position().clone();
            self.push(col);
            let subtree = self.look_up_or_measure(index);
            self.restore(&before);
            self.skip(col, subtree);
            if target.is_reached(self.position()) {
                // That went too far: the target is inside this subtree, so go back and enter it.
                self.restore(&before);
                self.forward(Grain::Step);
                if subtree.nodes <= WALKED_NODES {
                    break;
                }
            }
        }
        self.run_to(target, u64::MAX)
    }

    /// The size of the subtree at `path`, if there is an index or it has at most `budget` nodes.
    /// The walk stays where it is.
    pub fn subtree(&mut self, path: &[u8], index: Option<&Index>, budget: u64) -> Option<Subtree> {
        let home = self.position().clone();
        self.visit(path);
        let subtree = match index {
            Some(index) => Some(self.look_up_or_measure(index)),
            None => self.measure_within(budget),
        };
        self.restore(&home);
        subtree
    }

    /// The size of the current node's subtree.
    fn look_up_or_measure(&mut self, index: &Index) -> Subtree {
        match index.get(&self.position().cursor.columns) {
            Some(subtree) => subtree,
            None => self.measure(&mut []),
        }
    }

    /// Steps through the subtree of a node just [visited](Self::visit), unless it has over `budget` nodes.
    fn measure_within(&mut self, budget: u64) -> Option<Subtree> {
        let own_solutions = u64::from(self.is_solved());
        let past_last_child = Cursor { columns: self.position().cursor.columns.clone(), tried: BEYOND_ANY_COLUMN };
        if self.run_to(&Target::Cursor(past_last_child), budget.saturating_mul(2)) == Run::Unfinished {
            return None;
        }
        // Each node below this one was placed and removed.
        let counters = self.position().counters;
        Some(Subtree { nodes: 1 + counters.steps / 2, solutions: own_solutions + counters.solutions })
    }

    fn rewind(&mut self) {
        let mut start = Position::default();
        if self.height() == 0 {
            // The fixed queens are a solution by themselves.
            start.counters.solutions = 1;
        }
        self.restore(&start);
    }

    /// Moves to the node at `path`, and sets the counters to zero.
    pub(crate) fn visit(&mut self, path: &[u8]) {
        self.restore(&Position { cursor: Cursor { columns: path.to_vec(), tried: 0 }, ..Position::default() });
    }

    /// Counts the subtree of the current node, and adds the nodes below it to `levels`, by depth.
    pub(crate) fn measure(&mut self, levels: &mut [u64]) -> Subtree {
        let queens = self.queens().to_vec();
        let mut below = vec![0; self.height() - queens.len()];
        let counted = if self.is_full() { None } else { self.branching.count_below(&queens, &mut below) };
        let solutions = counted.unwrap_or_else(|| self.count_by_walking(&mut below));
        for (total, nodes) in levels.iter_mut().skip(queens.len() + 1).zip(&below) {
            *total += nodes;
        }
        Subtree { nodes: 1 + below.iter().sum::<u64>(), solutions }
    }

    /// Adds the nodes below the current one to `levels`, and gives the solutions from here down.
    pub(crate) fn count_by_walking(&mut self, levels: &mut [u64]) -> u64 {
        let mut solutions = u64::from(self.is_solved());
        for choice in self.branch().columns() {
            levels[0] += 1;
            self.push(choice);
            solutions += self.count_by_walking(&mut levels[1..]);
            self.pop();
        }
        solutions
    }
}
