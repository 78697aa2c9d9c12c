//! A search tree as a textbook draws it: every node so far, numbered in the order of the visits.

mod picture;

use nqueens_engine::{BoardSize, Event, Grain, Position, Square, Tree};
pub use picture::{Diagram, Nodes};

use crate::model::Algo;

/// Whether the whole tree is small enough for a board at each node.
pub fn suits(size: BoardSize, algo: Algo) -> bool {
    size.get() <= if algo == Algo::Permutations { 5 } else { 6 }
}

/// A node that the search has come to.
#[derive(Debug, PartialEq)]
pub struct Visit {
    /// The parent's index in the list of visits, and this node's index among the parent's choices.
    pub parent: Option<(usize, usize)>,
    pub queens: Vec<Square>,
    pub step: u64,
    pub is_solution: bool,
    /// Whether its queens are all still on the board.
    pub is_on_path: bool,
    /// For each choice below this node, `true` if it gets a queen and `false` if it is pruned. A full board has none.
    pub choices: Vec<bool>,
    /// The node's horizontal position. Leaves are one unit apart, and a parent is centred above its children.
    pub x: f64,
}

/// The nodes that the first `steps` steps visit, in order from the root. This moves `tree`.
pub fn visits(tree: &mut dyn Tree, size: BoardSize, steps: u64) -> Vec<Visit> {
    let visit = |tree: &dyn Tree, parent| {
        let below = tree.branches().get(tree.queens().len());
        let choices =
            below.map_or(Vec::new(), |branch| (0..size.get() as u8).map(|choice| branch.is_open(choice)).collect());
        let (queens, step) = (tree.queens().to_vec(), tree.position().counters.steps);
        Visit { parent, queens, step, is_solution: tree.is_solved(), is_on_path: true, choices, x: 0.0 }
    };
    tree.restore(&Position::default());
    let mut visits = vec![visit(tree, None)];
    let mut current = 0;
    while tree.position().counters.steps < steps && tree.forward(Grain::Step) {
        if let (Event::Placed(_), Some(&choice)) = (tree.event(), tree.position().cursor.columns.last()) {
            visits.push(visit(tree, Some((current, choice.into()))));
            current = visits.len() - 1;
        } else {
            visits[current].is_on_path = false;
            current = visits[current].parent.map_or(0, |(parent, _)| parent);
        }
    }
    lay_out(&mut visits);
    visits
}

fn lay_out(visits: &mut [Visit]) {
    // The first and the last child of each node.
    let mut children: Vec<Option<(usize, usize)>> = vec![None; visits.len()];
    for (child, visit) in visits.iter().enumerate() {
        if let Some((parent, _)) = visit.parent {
            children[parent] = Some((children[parent].map_or(child, |(first, _)| first), child));
        }
    }
    // Children come after their parents, so going backwards places them first.
    let mut leaves_left = children.iter().filter(|children| children.is_none()).count();
    for node in (0..visits.len()).rev() {
        visits[node].x = match children[node] {
            Some((first, last)) => (visits[first].x + visits[last].x) / 2.0,
            None => {
                leaves_left -= 1;
                leaves_left as f64
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{Index, Problem};

    use super::*;
    use crate::model::Choice;

    #[test]
    fn every_node_is_there_and_none_overlaps_or_crosses_another_of_its_level() {
        let size = BoardSize::new(5).unwrap();
        for strategy in Algo::ALL.iter().filter(|algo| !algo.is_local()).map(|algo| algo.strategy(0)) {
            let whole = Index::build(&Problem::open(size), strategy).unwrap().root();
            let mut walk = strategy.walk(&Problem::open(size)).unwrap();
            for steps in [0, 7, 30, u64::MAX] {
                let visits = visits(&mut walk, size, steps);
                for depth in 0..=5 {
                    let level: Vec<f64> =
                        visits.iter().filter(|visit| visit.queens.len() == depth).map(|visit| visit.x).collect();
                    assert!(level.windows(2).all(|pair| pair[1] - pair[0] >= 1.0));
                }
            }
            let visits = visits(&mut walk, size, u64::MAX);
            let solutions = visits.iter().filter(|visit| visit.is_solution).count();
            assert_eq!((visits.len() as u64, solutions as u64), (whole.nodes, whole.solutions));
        }
    }
}
