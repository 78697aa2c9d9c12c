//! Tests counting against the plain search and published figures.

use std::collections::BTreeSet;

use nqueens_engine::count::{self, Classes, Symmetric};
use nqueens_engine::{SizeError, solve_n_queens};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::*;

fn total(n: usize) -> u64 {
    count::total(size(n)).unwrap()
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
fn pieces_add_up_however_they_are_cut() {
    let mut random = fastrand::Rng::with_seed(1);
    for (n, expected) in [(12, 14_200), (13, 73_712), (14, 365_596), (15, 2_279_184)] {
        let mut ends: Vec<_> = (0..20).map(|_| random.usize(..count::pieces(size(n)).unwrap())).collect();
        ends.extend([0, usize::MAX]);
        ends.sort();
        assert_eq!(ends.windows(2).map(|ends| count::solutions(size(n), ends[0]..ends[1])).sum::<u64>(), expected);
    }
}

#[test]
fn pieces_keep_the_numbers_that_saved_counts_rely_on() {
    let saved = [(589_824, 526_536), (262_144, 5_797_148), (2_621_440, 4_122_120), (1_048_576, 54_012_296)];
    for (n, expected) in (17..).zip(saved) {
        assert_eq!((count::pieces(size(n)).unwrap(), count::solutions(size(n), 0..3000)), expected);
    }
}

#[test]
fn nothing_is_counted_above_twenty_or_classified_above_sixteen() {
    assert!(count::pieces(size(20)).is_some() && count::pieces(size(21)).is_none());
    assert!(count::borders(size(16)).is_some() && count::borders(size(17)).is_none());
    assert_eq!(count::total(size(21)), Err(SizeError { size: 21, max: 20 }));
}

/// In wasm a panic aborts, so these run only natively.
#[cfg(not(target_arch = "wasm32"))]
mod beyond_its_limit {
    use super::*;

    #[test]
    #[should_panic(expected = "board size 21 is not in 1..=20")]
    fn a_count_of_pieces_panics() {
        count::solutions(size(21), 0..100);
    }

    #[test]
    #[should_panic(expected = "board size 21 is not in 1..=20")]
    fn a_count_of_symmetric_solutions_panics() {
        Symmetric::count(size(21));
    }

    #[test]
    #[should_panic(expected = "board size 17 is not in 1..=16")]
    fn a_search_for_classes_panics() {
        Classes::find(size(17), &[]);
    }

    #[test]
    #[should_panic(expected = "board size 17 is not in 1..=16")]
    fn unpacking_a_class_panics() {
        Classes::columns(0, size(17));
    }
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
#[ignore = "needs the reference folder"]
fn totals_and_symmetric_counts_match() {
    for row in &reference("counts.tsv")[..20] {
        let [n, solutions, unique, half_turn, quarter_turn] = std::array::from_fn(|i| row[i].parse().unwrap());
        let symmetric = Symmetric::count(size(n as usize));
        assert_eq!((symmetric, symmetric.unique(solutions)), (Symmetric { half_turn, quarter_turn }, unique));
        assert!(n > 18 || total(n as usize) == solutions);
    }
}
