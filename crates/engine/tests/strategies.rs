//! Tests the strategies against each other, and against naive models of their work.

use std::collections::BTreeSet;

use nqueens_engine::{Event, Grain, Index, Problem, Search, Square, Strategy, Target, large};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::*;

fn complete() -> impl Iterator<Item = Strategy> {
    Strategy::all(0).into_iter().filter(|strategy| strategy.is_complete())
}

fn moments(strategy: Strategy, problem: &Problem) -> Vec<SearchState> {
    let mut search = strategy.start(problem);
    let mut moments = vec![SearchState::of(&*search)];
    while search.forward(Grain::Step) {
        moments.push(SearchState::of(&*search));
    }
    moments
}

fn solutions(strategy: Strategy, problem: &Problem) -> BTreeSet<BTreeSet<Square>> {
    strategy.solutions(problem).map(|solution| solution.queens.into_iter().collect()).collect()
}

fn total_checks(strategy: Strategy, problem: &Problem) -> u64 {
    let mut search = strategy.start(problem);
    let mut checks = 0;
    loop {
        checks += search.checks_ahead();
        if !search.forward(Grain::Step) {
            return checks;
        }
    }
}

#[test]
fn complete_strategies_find_the_same_solutions_and_three_share_a_history() {
    let mut rng = fastrand::Rng::with_seed(1);
    let given: Vec<_> = (0..40).map(|round| random_problem(&mut rng, 4 + round % 5, round % 3, 0.1)).collect();
    for problem in (1..=9).map(open).chain(given) {
        let expected = solutions(Strategy::Arrays, &problem);
        for strategy in complete() {
            assert_eq!(solutions(strategy, &problem), expected, "{strategy:?}");
        }
        for strategy in [Strategy::Scan, Strategy::Bitmask] {
            assert!(moments(strategy, &problem) == moments(Strategy::Arrays, &problem));
        }
    }
    for strategy in complete() {
        assert_eq!(solutions(strategy, &nauck()).len(), 2);
    }
}

#[test]
fn every_strategy_runs_backwards_and_restores() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (strategy, problem) in
        Strategy::all(3).into_iter().flat_map(|s| [open(2), open(3), open(7), nauck()].map(|p| (s, p)))
    {
        let list = moments(strategy, &problem);
        let index = Index::build(&problem, strategy);
        let mut search = strategy.start(&problem);
        search.run_to(&Target::End, u64::MAX);
        for moment in list.iter().rev() {
            assert_eq!(&SearchState::of(&*search), moment, "{strategy:?}");
            if rng.u8(..20) == 0 {
                let position = search.position().clone();
                let mut other = strategy.start(&problem);
                match (&index, other.as_walk()) {
                    (Some(index), Some(walk)) => {
                        walk.seek(index, &Target::Step(position.counters.steps));
                    }
                    _ => other.restore(&position),
                }
                assert_eq!((SearchState::of(&*other), other.checks_ahead()), (moment.clone(), search.checks_ahead()));
            }
            search.backward(Grain::Step);
        }
    }
}

#[test]
fn checks_are_the_reads_that_the_listings_make() {
    let n = 7;
    let mut scan = 0;
    let mut arrays = 0;
    for moment in model(&open(7)) {
        let (Event::Placed(at) | Event::Rejected(at)) = moment.event else { continue };
        let r = i32::from(at.row);
        let c = i32::from(at.col);
        let line =
            |slope: i32| (1..=r).map(move |up| (r - up, c + slope * up)).filter(|&(_, col)| (0..n).contains(&col));
        let has_queen = |(row, col): (i32, i32)| moment.queens.contains(&Square::new(row as usize, col as usize));
        for square in [0, -1, 1].into_iter().flat_map(line) {
            scan += 1;
            if has_queen(square) {
                break;
            }
        }
        for slope in [0, 1, -1] {
            arrays += 1;
            if line(slope).any(has_queen) {
                break;
            }
        }
    }
    assert_eq!([Strategy::Scan, Strategy::Arrays].map(|strategy| total_checks(strategy, &open(7))), [scan, arrays]);
    // Of 552 nodes, 40 are solutions. Each other one reads three masks, and `open` once more than it has children.
    assert_eq!(total_checks(Strategy::Bitmask, &open(7)), 4 * (552 - 40) + 551);
}

#[test]
fn mrv_solves_thirty_queens_in_a_thousandth_of_the_steps() {
    let mut search = Strategy::Mrv.start(&open(30));
    search.run_to(&Target::Solution(1), 112_859_208 / 1000);
    assert!(search.is_solved());
}

fn columns(search: &dyn Search) -> Vec<u32> {
    search.queens().iter().map(|queen| queen.col.into()).collect()
}

#[test]
fn min_conflicts_solves_a_hundred_queens_from_each_of_a_hundred_seeds() {
    for seed in 0..100 {
        let mut search = Strategy::MinConflicts(seed).start(&open(100));
        search.run_to(&Target::End, u64::MAX);
        assert!(search.is_solved() && columns(&*search).len() == 100 && large::is_solution(&columns(&*search)));
    }
}

#[test]
fn min_conflicts_counts_its_conflicts_and_respects_the_problem() {
    let mut search = Strategy::MinConflicts(1).start(&nauck());
    for step in search.as_repair().unwrap().steps().to_vec() {
        search.forward(Grain::Step);
        let queens = [nauck().fixed(), search.queens()].concat();
        let pairs = queens.iter().enumerate().flat_map(|(i, &a)| queens[..i].iter().filter(move |&&b| attack(a, b)));
        assert_eq!(step.conflicts as usize, pairs.count());
    }
    assert!(solutions(Strategy::Arrays, &nauck()).contains(&search.queens().iter().copied().collect()));
}

/// Links carry seeds, so these must never change. The Python listing gives the same board.
#[test]
fn a_seed_gives_the_same_run_everywhere() {
    let mut search = Strategy::MinConflicts(7).start(&open(8));
    search.run_to(&Target::End, u64::MAX);
    assert_eq!(columns(&*search), [3, 1, 7, 4, 6, 0, 2, 5]);
}

#[test]
fn large_boards_are_solved_by_search_and_by_formula() {
    for n in (0..200).chain([large::MAX]) {
        for columns in [large::search(n, 1, &mut |_| {}), large::construct(n)] {
            assert_eq!(columns.is_some(), n == 1 || n > 3);
            if let Some(columns) = columns {
                assert!(columns.len() == n && large::is_solution(&columns));
            }
        }
    }
}

#[test]
fn the_verifier_accepts_exactly_the_solutions() {
    let boards = (0..6u32.pow(5)).map(|code| (0..5).map(|row| code / 6u32.pow(row) % 6).collect::<Vec<_>>());
    assert_eq!(boards.filter(|columns| large::is_solution(columns)).count(), 10);
}
