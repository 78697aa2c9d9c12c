//! Counting by borders, against the plain search and outside facts.

mod common;

use std::collections::BTreeSet;

use common::*;
use nqueens_engine::count::{self, Classes, Symmetric};
use nqueens_engine::solve_n_queens;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn total(n: usize) -> u64 {
    count::borders(size(n)).unwrap().chunks(100).map(|borders| count::solutions(size(n), borders)).sum()
}

fn all_solutions(n: usize) -> Vec<Vec<u8>> {
    solve_n_queens(n)
        .unwrap()
        .iter()
        .map(|board| board.iter().map(|row| row.find('Q').unwrap() as u8).collect())
        .collect()
}

#[test]
fn totals_classes_and_uses_equal_those_of_a_list_of_all_solutions() {
    for n in 1..=11 {
        let all = all_solutions(n);
        let firsts: BTreeSet<_> = all.iter().map(|columns| count::images(columns).remove(0)).collect();
        assert_eq!((total(n), Symmetric::count(size(n)).unique(total(n))), (all.len() as u64, firsts.len() as u64));

        let mut classes = Classes::find(size(n), &count::borders(size(n)).unwrap());
        classes.firsts.sort();
        assert!(classes.firsts.iter().map(|&packed| Classes::columns(packed, size(n))).eq(firsts));
        let uses = (0..n * n).map(|i| all.iter().filter(|columns| usize::from(columns[i / n]) == i % n).count() as u64);
        assert!(uses.eq(classes.uses));
    }
}

#[test]
fn classes_have_eight_four_or_two_images() {
    for (n, expected) in [(5, vec![2, 8]), (6, vec![4]), (8, [vec![4], vec![8; 11]].concat())] {
        let classes: BTreeSet<_> = all_solutions(n).iter().map(|columns| count::images(columns)).collect();
        let mut sizes: Vec<_> = classes.iter().map(Vec::len).collect();
        sizes.sort();
        assert_eq!(sizes, expected);
    }
}

#[test]
fn nothing_is_counted_above_twenty() {
    assert!(count::borders(size(20)).is_some() && count::borders(size(21)).is_none());
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
#[ignore = "needs the reference folder"]
fn totals_and_symmetric_counts_match() {
    for row in &reference("counts.tsv")[..20] {
        let [n, solutions, unique, half_turn, quarter_turn] = std::array::from_fn(|i| row[i].parse().unwrap());
        let symmetric = Symmetric::count(size(n as usize));
        assert_eq!((symmetric, symmetric.unique(solutions)), (Symmetric { half_turn, quarter_turn }, unique));
        assert!(n > 16 || total(n as usize) == solutions);
    }
}
