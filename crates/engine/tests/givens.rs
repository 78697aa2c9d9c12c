//! Tests hints that keep a puzzle's given queens, against a naive model.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::complete::{Hint, HintSearch};
use nqueens_engine::{Board, Problem, Square};

use crate::common::*;

fn hint(board: &Board, givens: &[Square]) -> Hint {
    let mut search = HintSearch::keeping(board.clone(), givens);
    std::iter::repeat_with(|| search.search_on()).flatten().next().unwrap()
}

/// Whether the board can be completed without the queens that are `taken`.
fn can_complete(board: &Board, taken: &[Square]) -> bool {
    let kept: Vec<Square> = board.queens.iter().copied().filter(|queen| !taken.contains(queen)).collect();
    let Ok(problem) = Problem::new(board.size, &kept, &board.blocked) else { return false };
    model(&problem).last().unwrap().counters.solutions > 0
}

/// The latest queen whose removal is enough, or else the fewest recent ones.
fn naive_retreat(board: &Board, givens: &[Square]) -> Hint {
    let movable: Vec<Square> = board.queens.iter().copied().filter(|queen| !givens.contains(queen)).collect();
    let singles = movable.chunks(1).rev();
    let recent = (0..movable.len()).rev().map(|kept| &movable[kept..]);
    match singles.chain(recent).find(|taken| can_complete(board, taken)) {
        Some(taken) => Hint::TakeBack(taken.to_vec()),
        None => Hint::Hopeless,
    }
}

#[test]
fn the_givens_of_nauck_are_never_blamed() {
    let name = |name| Square::from_name(name, size(8)).unwrap();
    let board = Board::new(size(8), ["b4", "d5", "e2", "h7"].map(name).to_vec());
    let Hint::TakeBack(taken) = hint(&board, nauck().fixed()) else { panic!("the board is a dead end") };
    assert!(taken.iter().all(|queen| !nauck().fixed().contains(queen)) && can_complete(&board, &taken));
}

#[test]
fn hints_equal_those_of_trying_every_retreat_that_keeps_the_givens() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..1000 {
        let n = 4 + round % 4;
        let problem = random_problem(&mut rng, n, round % 7, [0.0, 0.0, 0.1][round % 3]);
        let mut board = Board { size: size(n), queens: problem.fixed().to_vec(), blocked: problem.blocked().to_vec() };
        for _ in 0..[0, 0, 1, 2, 12][round % 5] {
            let square = Square::new(rng.usize(..n), rng.usize(..n));
            if !board.queens.contains(&square) {
                board.queens.push(square);
            }
        }
        rng.shuffle(&mut board.queens);
        // Some of these have no queen on them.
        let givens: Vec<Square> = Square::all(size(n)).filter(|_| rng.f32() < 0.25).collect();

        let hint = hint(&board, &givens);
        if !can_complete(&board, &[]) {
            assert_eq!(hint, naive_retreat(&board, &givens), "{board:?} {givens:?}");
        } else if board.queens.len() < n {
            let Hint::Place(square) = hint else { panic!("{hint:?} for {board:?}") };
            board.queens.push(square);
            assert!(can_complete(&board, &[]), "{board:?}");
        }
    }
}
