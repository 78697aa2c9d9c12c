//! Tests hints against a naive model.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::complete::{Census, Hint, HintSearch};
use nqueens_engine::{Board, Square};

use crate::common::*;

fn hint(board: &Board) -> Hint {
    let mut search = HintSearch::new(board.clone());
    loop {
        if let Some(hint) = search.search_on() {
            return hint;
        }
    }
}

/// Whether some solution has all of `queens` and avoids the board's forbidden squares.
fn can_complete(board: &Board, queens: &[Square]) -> bool {
    for (i, &queen) in queens.iter().enumerate() {
        if board.blocked.contains(&queen) || queens[..i].iter().any(|&other| attack(queen, other)) {
            return false;
        }
    }
    let n = board.size.get();
    match (0..n).find(|&row| queens.iter().all(|queen| usize::from(queen.row) != row)) {
        Some(row) => (0..n).any(|col| can_complete(board, &[queens, &[Square::new(row, col)]].concat())),
        None => true,
    }
}

/// The latest queen whose removal is enough, or else the fewest recent ones.
fn naive_retreat(board: &Board) -> Hint {
    for i in (0..board.queens.len()).rev() {
        let mut rest = board.queens.clone();
        let queen = rest.remove(i);
        if can_complete(board, &rest) {
            return Hint::TakeBack(vec![queen]);
        }
    }
    for kept in (0..board.queens.len()).rev() {
        if can_complete(board, &board.queens[..kept]) {
            return Hint::TakeBack(board.queens[kept..].to_vec());
        }
    }
    Hint::Hopeless
}

#[test]
fn hints_equal_those_of_trying_every_retreat() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut kinds_seen = std::collections::BTreeSet::new();
    for round in 0..1500 {
        let n = 2 + round % 7;
        let problem = random_problem(&mut rng, n, round % 6, [0.0, 0.15][round % 2]);
        let mut board = Board { size: size(n), queens: problem.fixed().to_vec(), blocked: problem.blocked().to_vec() };
        rng.shuffle(&mut board.queens);
        // Careless queens, which may attack others, stand on forbidden squares, or outnumber the rows.
        for _ in 0..[0, 0, 1, 2, 12][round % 5] {
            let square = Square::new(rng.usize(..n), rng.usize(..n));
            if !board.queens.contains(&square) {
                board.queens.insert(rng.usize(..=board.queens.len()), square);
            }
        }

        let hint = hint(&board);
        if !can_complete(&board, &board.queens) {
            assert_eq!(hint, naive_retreat(&board), "{board:?}");
        } else if board.queens.len() < n {
            let Hint::Place(square) = hint else { panic!("{hint:?} for {board:?}") };
            assert!(can_complete(&board, &[&board.queens[..], &[square]].concat()), "{board:?}");
        }
        kinds_seen.insert(match hint {
            Hint::Place(_) => "place",
            Hint::TakeBack(queens) if queens.len() <= 1 => "take one back",
            Hint::TakeBack(_) => "take several back",
            Hint::Hopeless => "hopeless",
        });
    }
    assert_eq!(kinds_seen.len(), 4);
}

#[test]
fn a_solved_board_has_nothing_to_take_back() {
    let board: Board = ".Q..\n...Q\nQ...\n..Q.".parse().unwrap();
    assert_eq!(hint(&board), Hint::TakeBack(Vec::new()));
}

#[test]
fn the_move_on_a_large_board_is_the_first_of_the_completion_that_a_census_finds() {
    let board = Board::new(size(100), vec![Square::new(3, 7)]);
    let mut census = Census::new(board.problem().unwrap());
    let completion = std::iter::repeat_with(|| census.find_on()).flatten().next().unwrap();
    assert_eq!(hint(&board), Hint::Place(completion[0]));
}

#[test]
fn a_long_search_pauses_and_goes_on() {
    // The bottom row is forbidden, so every retreat has to be ruled out.
    let mut queens: Vec<Square> = (0..50).map(|row| Square::new(row, 2 * row + 1)).collect();
    queens.extend((50..99).map(|row| Square::new(row, 2 * (row - 50))));
    let blocked = (0..100).map(|col| Square::new(99, col)).collect();
    let board = Board { size: size(100), queens, blocked };
    assert_eq!(HintSearch::new(board.clone()).search_on(), None);
    assert_eq!(hint(&board), Hint::Hopeless);
}
