//! What every search offers besides its steps: capabilities, a tree, and its solutions.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::{Event, Grain, Index, Problem, Run, Solution, Solutions, Square, Strategy, Target};

use crate::common::*;

#[test]
fn capabilities_say_what_a_search_really_does() {
    for strategy in Strategy::all(1) {
        let capabilities = strategy.capabilities();
        let mut search = strategy.start(&open(6));
        assert_eq!(search.capabilities(), capabilities, "{strategy}");
        assert_eq!(search.as_tree().is_some(), capabilities.has_tree, "{strategy}");

        let mut has_rejected = false;
        while search.forward(Grain::Try) {
            has_rejected |= matches!(search.event(), Event::Rejected(_));
        }
        assert_eq!(has_rejected, capabilities.has_tries, "{strategy}");
        assert_eq!(search.position().counters.solutions == 4, capabilities.lists_every_solution, "{strategy}");
    }
}

#[test]
fn a_strategy_is_random_if_it_takes_the_seed() {
    for (one, other) in Strategy::all(1).into_iter().zip(Strategy::all(2)) {
        assert_eq!(one.is_random(), one != other, "{one}");
    }
}

#[test]
fn the_next_column_is_the_one_that_the_next_step_fills() {
    for strategy in Strategy::all(0) {
        for problem in [open(1), open(6), nauck()] {
            let mut search = strategy.start(&problem);
            let Some(tree) = search.as_tree() else { continue };
            loop {
                let here = tree.position().clone();
                let has_moved = tree.forward(Grain::Step);
                let filled = match tree.event() {
                    Event::Placed(square) if has_moved => Some(square.col),
                    _ => None,
                };
                tree.restore(&here);
                assert_eq!(tree.next_column(), filled, "{strategy} at {here:?}");
                if !tree.forward(Grain::Try) {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_tree_seeks_and_measures_with_an_index() {
    let index = Index::build(&open(8), Strategy::Arrays).unwrap();
    let mut search = Strategy::Arrays.start(&open(8));
    let tree = search.as_tree().unwrap();
    assert_eq!(tree.seek(&index, &Target::Solution(1)), Run::Arrived);
    assert_eq!(tree.subtree(&[0], Some(&index), 0).unwrap().solutions, 4);
    assert_eq!((tree.position().counters.steps, tree.branches().len()), (218, 8));
}

#[test]
fn solutions_are_the_full_boards_of_the_model() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        let problem = random_problem(&mut rng, 1 + round % 7, round % 4, [0.0, 0.1][round % 2]);
        let missing = problem.size().get() - problem.fixed().len();
        let full_boards = model(&problem).into_iter().filter(|moment| moment.queens.len() == missing);
        let expected: Vec<_> = full_boards.map(|moment| (moment.queens, moment.counters)).collect();

        let mut solutions = Strategy::Arrays.solutions(&problem);
        let found: Vec<_> = solutions.by_ref().map(|solution| (solution.queens, solution.position.counters)).collect();
        assert_eq!(found, expected, "{problem:?}");
        assert!(solutions.has_ended() && solutions.next().is_none());
    }
}

#[test]
fn fixed_queens_that_solve_the_board_are_its_one_solution() {
    let queens = [Square::new(0, 1), Square::new(1, 3), Square::new(2, 0), Square::new(3, 2)];
    let problem = Problem::new(size(4), &queens, &[]).unwrap();
    for strategy in Strategy::all(0) {
        let solutions: Vec<Solution> = strategy.solutions(&problem).collect();
        assert_eq!(solutions.len(), 1, "{strategy}");
        assert_eq!((solutions[0].queens.len(), solutions[0].position.counters.solutions), (0, 1));
        assert_eq!(Solutions::after(strategy.start(&problem)).count(), 0, "{strategy}");
    }
}

#[test]
fn listing_in_parts_loses_and_repeats_nothing() {
    for strategy in Strategy::all(2) {
        let whole: Vec<Solution> = strategy.solutions(&open(6)).collect();
        for steps in [1, 2, 7, 1000] {
            let mut found = Vec::new();
            let mut search = strategy.start(&open(6));
            loop {
                let began = search.position().counters.steps;
                let mut part = Solutions::after(search).within_steps(steps);
                found.extend(part.by_ref());
                assert!(part.reached().counters.steps <= began + steps);
                if part.has_ended() {
                    break;
                }
                search = strategy.start(&open(6));
                search.restore(part.reached());
            }
            assert_eq!(found, whole, "{strategy} in parts of {steps}");
        }
    }
}
