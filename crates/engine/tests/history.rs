//! Tests the history that a walk computes, against the plain search and a stored list.

use nqueens_engine::{Grain, Problem, ProblemError, Square, Strategy, plain, solve_n_queens};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::*;

fn history(problem: &Problem) -> Vec<u16> {
    let mut search = Strategy::Arrays.start(problem);
    let mut history = Vec::new();
    while search.forward(Grain::Step) {
        history.push(search.event().square().unwrap().code());
    }
    history
}

#[test]
fn the_plain_search_has_the_known_lengths() {
    assert_eq!(plain::record(4).unwrap().history[..12], [0, 102, 102, 103, 201, 201, 103, 0, 1, 103, 200, 302]);
    for (n, steps, solutions) in [(1, 2, 1), (2, 4, 0), (3, 10, 0), (4, 32, 2), (8, 4112, 92)] {
        let recording = plain::record(n).unwrap();
        assert_eq!((recording.history.len(), recording.solutions), (steps, solutions));
    }
}

#[test]
fn the_plain_search_refuses_what_it_cannot_hold() {
    assert_eq!(plain::record(15).unwrap_err().to_string(), "board size 15 is not in 1..=14");
    assert!(plain::record(0).is_err());
}

#[test]
fn the_walk_gives_the_plain_history_entry_for_entry() {
    for n in 1..=10 {
        assert_eq!(history(&open(n)), plain::record(n).unwrap().history);
    }
}

#[test]
fn naucks_puzzle_takes_104_steps() {
    assert_eq!(history(&nauck()).len(), 104);
}

#[test]
fn any_mix_of_moves_lands_where_a_stored_list_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        let problem = random_problem(&mut rng, 1 + round % 7, round % 3, [0.0, 0.2][round % 2]);
        let list = model(&problem);
        let mut search = Strategy::Arrays.start(&problem);
        let mut at = 0;
        for turn in 0..1500 {
            let grain = if rng.bool() { Grain::Step } else { Grain::Try };
            let stops = |&i: &usize| grain == Grain::Try || list[i].is_step();
            let next = (at + 1..list.len()).find(stops);
            assert_eq!(search.is_at_end(grain), next.is_none());
            let chance_of_forward = if turn < 900 { 0.8 } else { 0.2 };
            let (moved, expected) = if rng.f32() < chance_of_forward {
                (search.forward(grain), next)
            } else {
                (search.backward(grain), (0..at).rev().find(stops))
            };
            assert_eq!(moved, expected.is_some());
            at = expected.unwrap_or(at);
            assert_eq!(SearchState::of(&*search), list[at], "{problem:?}");
        }
    }
}

#[test]
fn the_largest_board_rewinds_to_its_start() {
    let mut search = Strategy::Arrays.start(&open(100));
    let start = SearchState::of(&*search);
    for _ in 0..20_000 {
        assert!(search.forward(Grain::Step));
    }
    for _ in 0..20_000 {
        assert!(search.backward(Grain::Step));
    }
    assert_eq!(SearchState::of(&*search), start);
}

#[test]
fn codes_and_names_round_trip_on_every_square() {
    for square in Square::all(size(100)) {
        assert_eq!(Square::from_code(square.code()), Some(square));
        assert_eq!(Square::from_name(&square.name(size(100)), size(100)), Some(square));
    }
    assert_eq!(Square::new(0, 26).name(size(100)), "aa100");
    assert_eq!(Square::from_code(10_000), None);
    for name in ["i1", "a9", "a0", "a", "1", "abc1", "é1", "a1x"] {
        assert_eq!(Square::from_name(name, size(8)), None, "{name}");
    }
}

#[test]
fn squares_share_a_line_exactly_when_queens_attack() {
    for (a, b) in Square::all(size(8)).flat_map(|a| Square::all(size(8)).map(move |b| (a, b))) {
        assert_eq!(a.line_to(b).is_some(), a != b && attack(a, b));
    }
}

#[test]
fn fixed_queens_that_attack_are_refused() {
    let a = Square::new(0, 6);
    let b = Square::new(1, 7);
    assert_eq!(Problem::new(size(8), &[b, a], &[]), Err(ProblemError::Attack(a, b)));
    assert_eq!(Problem::new(size(7), &[b], &[]), Err(ProblemError::OffBoard(b)));
}

#[test]
fn leetcode_boards_come_in_search_order() {
    assert_eq!(solve_n_queens(0).unwrap().len(), 0);
    assert_eq!(solve_n_queens(1).unwrap(), [["Q"]]);
    assert_eq!(solve_n_queens(3).unwrap().len(), 0);
    let boards = solve_n_queens(8).unwrap();
    let columns: Vec<Vec<_>> = boards.iter().map(|b| b.iter().map(|row| row.find('Q').unwrap()).collect()).collect();
    assert_eq!((columns.len(), &columns[0][..]), (92, &[0, 4, 7, 5, 2, 6, 1, 3][..]));
    assert!(columns.is_sorted_by(|a, b| a < b));
}
