//! A debugger's moves, as places in the tree.

use nqueens_engine::{Cursor, Event, Grain, Outlook, Target, Tree};

/// The removal of the last queen on `path`. The root is left when the search ends.
fn leaving(path: &[u8]) -> Target {
    match path.split_last() {
        Some((choice, above)) => Target::Cursor(Cursor { columns: above.to_vec(), tried: choice + 1 }),
        None => Target::End,
    }
}

/// How many calls are running, besides the outermost. A placement belongs to the call that makes it, but
/// a full board is tested and counted in a call of its own.
pub fn depth(tree: &dyn Tree) -> usize {
    let queens = tree.queens().len();
    let is_full = tree.branches().len() == queens;
    if matches!(tree.event(), Event::Placed(_)) && !is_full { queens - 1 } else { queens }
}

/// Past all that lies below the queen just placed. Any other line calls nothing, so the next event follows.
pub fn step_over(tree: &mut dyn Tree, grain: Grain) -> Target {
    if matches!(tree.event(), Event::Placed(_)) {
        return leaving(&tree.position().cursor.columns);
    }
    tree.forward(grain);
    Target::Cursor(tree.position().cursor.clone())
}

/// To where the call at `depth` has returned, and its caller removes its queen.
pub fn step_out_of(tree: &dyn Tree, depth: usize) -> Target {
    leaving(&tree.position().cursor.columns[..depth])
}

pub fn next_dead_end(tree: &mut dyn Tree) -> Target {
    while tree.forward(Grain::Step) {
        if matches!((tree.event(), tree.outlook()), (Event::Placed(_), Outlook::DeadEnd { .. })) {
            return Target::Cursor(tree.position().cursor.clone());
        }
    }
    Target::End
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{BoardSize, Counters, Problem, Search, Strategy};

    use super::*;

    fn landing(n: usize, from: Target, choose: fn(&mut dyn Tree) -> Target) -> Counters {
        let mut walk = Strategy::Arrays.walk(&Problem::open(BoardSize::new(n).unwrap())).unwrap();
        walk.run_to(&from, 999);
        let target = choose(&mut walk);
        walk.run_to(&target, 999);
        walk.position().counters
    }

    /// Where a move leads from each of the first nine steps of `0 102 102 103 201 201 103 0 1 103 200 302`.
    fn landings(choose: fn(&mut dyn Tree) -> Target) -> [u64; 9] {
        std::array::from_fn(|step| landing(4, Target::Step(step as u64), choose).steps)
    }

    fn step_out(tree: &mut dyn Tree) -> Target {
        step_out_of(tree, depth(tree))
    }

    #[test]
    fn moves_land_where_a_debugger_would() {
        assert_eq!(landings(|tree| step_over(tree, Grain::Step)), [1, 8, 3, 4, 7, 6, 7, 8, 9]);
        assert_eq!(landings(step_out), [32, 32, 8, 8, 8, 7, 7, 8, 32]);
        assert_eq!(landings(next_dead_end), [2, 2, 5, 5, 5, 27, 27, 27, 27]);
    }

    #[test]
    fn a_test_calls_nothing_and_a_solution_is_a_call_of_its_own() {
        assert_eq!(landing(8, Target::Try(2), |tree| step_over(tree, Grain::Try)).tries, 3);
        assert_eq!(landing(8, Target::Try(876), step_out).steps, 219);
    }
}
