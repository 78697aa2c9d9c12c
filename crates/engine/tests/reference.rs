//! Tests the engine against the figures in the reference folder. `scripts/test` runs these when NQUEENS_REFERENCE is
//! set.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::HashMap;

use nqueens_engine::{Index, Run, Search, Strategy, Target};

use crate::common::*;

fn number(cell: &str) -> u64 {
    cell.parse().unwrap()
}

fn numbers(cell: &str) -> Vec<u64> {
    cell.split(',').filter(|part| !part.is_empty()).map(number).collect()
}

fn index(n: usize) -> Index {
    Index::build(&open(n), Strategy::Arrays).unwrap()
}

#[test]
#[ignore = "needs the reference folder"]
fn totals_and_levels_match() {
    for row in &reference("counts.tsv")[..16] {
        let root = index(number(&row[0]) as usize).root();
        assert_eq!((root.solutions, root.nodes), (number(&row[1]), number(&row[5])));
    }
    for row in &reference("tree-profiles.tsv")[1..] {
        assert_eq!(index(number(&row[0]) as usize).levels(), numbers(&row[2]));
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn tries_to_the_first_solution_match() {
    for row in reference("counts.tsv") {
        let mut search = Strategy::Arrays.start(&open(number(&row[0]) as usize));
        search.run_to(&Target::Solution(1), u64::MAX);
        assert_eq!(search.position().counters.tries, number(&row[6]), "{row:?}");
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_position_and_solution_matches() {
    let mut indexes = HashMap::new();
    for (file, by_solution) in [("positions.tsv", false), ("solutions.tsv", true)] {
        for row in reference(file) {
            let (n, step, solutions) = (number(&row[0]) as usize, number(&row[1]), number(&row[2]));
            let target = if by_solution { Target::Solution(solutions) } else { Target::Step(step) };
            let mut walk = Strategy::Arrays.walk(&open(n)).unwrap();
            let run = match n {
                ..=16 => walk.seek(indexes.entry(n).or_insert_with(|| index(n)), &target),
                _ => walk.run_to(&target, u64::MAX),
            };
            let counters = walk.position().counters;
            let columns: Vec<u64> = walk.queens().iter().map(|queen| queen.col.into()).collect();
            assert_eq!(
                (run, counters.steps, counters.solutions, columns),
                (Run::Arrived, step, solutions, numbers(&row[3]))
            );
        }
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn every_strategy_takes_the_reference_steps() {
    for row in reference("strategy-steps.tsv") {
        let (strategy, problem): (Strategy, _) = (row[0].parse().unwrap(), open(number(&row[1]) as usize));
        let index = Index::build(&problem, strategy).unwrap();
        let mut first = strategy.solutions(&problem).next().unwrap();
        first.queens.sort();
        let columns: Vec<u64> = first.queens.iter().map(|queen| queen.col.into()).collect();
        let found = [index.steps(), index.root().solutions, first.position.counters.steps];
        assert_eq!((found.to_vec(), columns), (row[2..5].iter().map(|cell| number(cell)).collect(), numbers(&row[5])));
    }
}
