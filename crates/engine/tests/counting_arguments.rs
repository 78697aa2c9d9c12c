//! Tests boards that a counting argument decides, and that backtracking alone does not.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::complete::Census;
use nqueens_engine::{Problem, Square};

use crate::common::*;

fn forbidding(n: usize, is_forbidden: impl Fn(u8, u8) -> bool) -> Problem {
    let blocked: Vec<Square> = Square::all(size(n)).filter(|square| is_forbidden(square.row, square.col)).collect();
    Problem::new(size(n), &[], &blocked).unwrap()
}

fn without_corner(n: usize) -> Problem {
    forbidding(n, |row, col| row < 16 && col < 17)
}

/// Whether the problem has a completion, if that is known after so many stints.
fn verdict(problem: &Problem, stints: usize) -> Option<bool> {
    let mut census = Census::new(problem.clone());
    for _ in 0..stints {
        if let Some(added) = census.find_on() {
            let queens = [problem.fixed(), &added].concat();
            assert_eq!(queens.len(), problem.size().get());
            for (i, &queen) in queens.iter().enumerate() {
                assert!(!problem.blocked().contains(&queen) && queens[..i].iter().all(|&other| !attack(queen, other)));
            }
            return Some(true);
        }
        if census.is_finished() {
            return Some(false);
        }
    }
    None
}

#[test]
fn sixteen_rows_cannot_share_fifteen_columns() {
    assert_eq!(verdict(&without_corner(32), 1), Some(false));
}

#[test]
fn one_colour_of_an_even_board_has_a_diagonal_too_few() {
    for n in [30, 100] {
        for colour in [0, 1] {
            assert_eq!(verdict(&forbidding(n, |row, col| (row + col) % 2 == colour), 1), Some(false));
        }
    }
}

#[test]
fn a_board_with_a_matching_for_each_direction_can_still_lack_room() {
    for n in 33..=35 {
        assert_eq!(verdict(&without_corner(n), 2), Some(false), "{n}");
    }
}

#[test]
fn a_crowded_board_is_completed() {
    for n in 36..=44 {
        assert_eq!(verdict(&without_corner(n), 2), Some(true), "{n}");
    }
}

#[test]
fn counting_completions_also_ends_on_an_impossible_board() {
    let mut census = Census::new(without_corner(32));
    census.count_on();
    assert_eq!((census.is_finished(), census.count(), census.progress()), (true, 0, 1.0));
}
