//! Tests the completion solver against brute force.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::complete::{Census, Level, puzzle};
use nqueens_engine::{Board, Event, Problem, Square};

use crate::common::*;

fn census(problem: &Problem) -> Census {
    let mut census = Census::new(problem.clone());
    while !census.is_finished() {
        census.count_on();
    }
    census
}

fn decide(problem: &Problem) -> bool {
    let mut census = Census::new(problem.clone());
    while !census.is_finished() {
        if let Some(added) = census.find_on() {
            let queens = [problem.fixed(), &added].concat();
            assert_eq!(queens.len(), problem.size().get());
            assert!(
                queens
                    .iter()
                    .enumerate()
                    .all(|(i, &a)| !problem.blocked().contains(&a) && queens[..i].iter().all(|&b| !attack(a, b)))
            );
            return true;
        }
    }
    false
}

#[test]
fn completions_equal_brute_force() {
    let mut rng = fastrand::Rng::with_seed(5);
    for round in 0..400 {
        let problem = random_problem(&mut rng, 1 + round % 8, round % 5, [0.0, 0.1, 0.3][round % 3]);
        let missing = problem.size().get() - problem.fixed().len();
        let is_solution = |moment: &SearchState| {
            moment.queens.len() == missing && matches!(moment.event, Event::Start | Event::Placed(_))
        };
        let expected: Vec<_> = model(&problem).into_iter().filter(is_solution).map(|moment| moment.queens).collect();
        let census = census(&problem);
        assert_eq!(sorted(census.completions().iter().cloned().map(sorted).collect()), expected);
        assert_eq!(decide(&problem), !expected.is_empty());
        for square in Square::all(problem.size()) {
            assert_eq!(census.uses(square), expected.iter().filter(|queens| queens.contains(&square)).count() as u64);
        }
    }
}

#[test]
fn a_count_over_many_calls_loses_and_repeats_nothing() {
    assert_eq!(census(&open(13)).count(), 73_712);
}

#[test]
fn large_open_boards_are_finished() {
    let mut rng = fastrand::Rng::with_seed(6);
    for n in (30..=100).step_by(2) {
        assert!(decide(&random_problem(&mut rng, n, n / 10, 0.0)));
    }
}

#[test]
fn puzzles_have_exactly_one_completion_and_hard_ones_have_fewer_queens() {
    let given = |level| {
        let boards = (5..=16).flat_map(|n| (0..3).map(move |seed| puzzle(size(n), level, seed).unwrap()));
        boards
            .inspect(|board| assert_eq!(census(&board.problem().unwrap()).count(), 1))
            .map(|board| board.queens.len())
            .sum::<usize>()
    };
    assert!(given(Level::Hard) < given(Level::Easy));
    assert_eq!([4, 17].map(|n| puzzle(size(n), Level::Easy, 0)), [None, None]);
}

#[test]
fn conflicts_are_found_exactly_when_queens_attack() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let queens: Vec<_> = Square::all(size(7)).filter(|_| rng.f32() < 0.08).collect();
        let conflicts = Board::new(size(7), queens.clone()).conflicts();
        assert!(conflicts.iter().all(|&(a, b)| attack(a, b)));
        for &queen in &queens {
            let attacked = queens.iter().any(|&other| other != queen && attack(queen, other));
            assert_eq!(conflicts.iter().any(|&(a, b)| a == queen || b == queen), attacked);
        }
    }
}

#[test]
fn a_crowded_board_is_judged_alike_in_any_order_and_with_repeats() {
    let mut rng = fastrand::Rng::with_seed(8);
    for share in [0.005, 0.01, 0.03, 0.1] {
        let squares: Vec<_> = Square::all(size(100)).filter(|_| rng.f32() < share).collect();
        let mut jumbled = [&squares[..], &squares[..10]].concat();
        rng.shuffle(&mut jumbled);
        assert_eq!(Problem::new(size(100), &[], &jumbled).unwrap().blocked(), squares);

        let attacks_on = |i: usize| squares[..i].iter().filter(|&&other| attack(squares[i], other)).count() as u64;
        let pairs: u64 = (0..squares.len()).map(attacks_on).sum();
        assert_eq!(Board::new(size(100), jumbled).attacking_pairs(), pairs);
    }
}

#[test]
#[ignore = "needs the reference folder"]
fn blocked_boards_get_their_published_verdicts() {
    for record in reference_records("blocked-queens.jsonl") {
        let text = record["rows"].to_string();
        let board = nqueens_engine::text::read(text.as_bytes(), size(8), None).unwrap().boards.remove(0).unwrap();
        assert_eq!(decide(&board.problem().unwrap()), record["solvable"], "{}", record["name"]);
    }
}
