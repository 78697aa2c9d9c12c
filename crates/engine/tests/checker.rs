//! Tests the grouping of flaws by kind, the check of a bare count, and the count of attacking pairs.
#![cfg(not(target_arch = "wasm32"))]

use nqueens_engine::text::{Cause, Checker, CountCheck, FlawKind, Malformed, Resemblance};
use nqueens_engine::{Board, BoardSize, Square};

use crate::common::*;

fn board(n: usize, queens: &[(usize, usize)]) -> Result<Board, Malformed> {
    Ok(Board::new(size(n), queens.iter().map(|&(row, col)| Square::new(row, col)).collect()))
}

#[test]
fn every_kind_is_counted_and_has_examples_however_late_it_comes() {
    let solution = board(4, &[(0, 1), (1, 3), (2, 0), (3, 2)]);
    let batches = [
        (FlawKind::Diagonal, 200, board(4, &[(0, 0), (1, 1)])),
        (FlawKind::Size, 70, board(5, &[])),
        (FlawKind::Repeat, 60, solution.clone()),
        (FlawKind::Malformed, 9, Err(Malformed { line: 1, cause: Cause::TooLarge(101) })),
        (FlawKind::Column, 8, board(4, &[(0, 0), (1, 0), (2, 1)])),
        (FlawKind::TooFew, 7, board(4, &[(0, 0)])),
        (FlawKind::Row, 2, board(4, &[(0, 0), (0, 1)])),
    ];
    let mut checker = Checker::default();
    checker.push(solution);
    for (_, times, board) in &batches {
        for _ in 0..*times {
            checker.push(board.clone());
        }
    }
    let report = checker.finish(BoardSize::CHESS);

    assert_eq!((report.size, report.valid, report.invalid, report.repeats), (size(4), 1, 296, 60));
    assert_eq!(report.kinds, batches.map(|(kind, times, _)| (kind, times)));
    let mut first = 2;
    for ((kind, times), listed) in report.kinds.into_iter().zip([50, 5, 50, 5, 5, 5, 2]) {
        let numbers = report.flaws.iter().filter(|(_, flaw)| flaw.kind() == kind).map(|&(number, _)| number);
        assert!(numbers.eq(first..first + listed), "{kind:?}");
        first += times;
    }
}

#[test]
fn the_order_of_a_board_s_queens_does_not_matter() {
    let mut checker = Checker::default();
    checker.push(board(4, &[(2, 0), (0, 1), (3, 2), (1, 3)]));
    checker.push(board(4, &[(0, 1), (1, 3), (2, 0), (3, 2)]));
    let report = checker.finish(BoardSize::CHESS);
    assert_eq!((report.valid, report.repeats, report.missing.len()), (1, 1, 1));
}

#[test]
fn a_queen_that_is_named_twice_counts_once() {
    let mut checker = Checker::default();
    checker.push(board(4, &[(0, 1), (1, 3), (2, 0), (2, 0)]));
    assert_eq!(checker.finish(BoardSize::CHESS).kinds, [(FlawKind::TooFew, 1)]);
}

#[test]
fn a_wrong_count_is_told_what_it_resembles() {
    use Resemblance::*;
    let cases = [
        (8, 92, vec![]),
        (8, 91, vec![]),
        (8, 0, vec![]),
        (8, 1, vec![]),
        (8, u64::MAX, vec![]),
        (8, 12, vec![Unique]),
        (8, 46, vec![Half]),
        (8, 184, vec![Double]),
        (8, 40_320, vec![Factorial]),
        (8, 40, vec![OtherSize(size(7))]),
        (8, 352, vec![OtherSize(size(9))]),
        (8, 4, vec![OtherSize(size(6))]),
        (1, 1, vec![]),
        (2, 0, vec![]),
        (4, 0, vec![OtherSize(size(3))]),
        (4, 1, vec![Unique, Half]),
        (5, 2, vec![OtherSize(size(4)), Unique]),
        (6, 2, vec![Half, OtherSize(size(4))]),
        (16, 1_846_955, vec![Unique]),
        (17, 14_772_512, vec![OtherSize(size(16))]),
        (20, 2_432_902_008_176_640_000, vec![Factorial]),
        (100, 0, vec![]),
    ];
    for (n, claimed, resembles) in cases {
        assert_eq!(CountCheck::new(claimed, size(n)).resembles, resembles, "{claimed} at N={n}");
    }
}

#[test]
fn the_right_count_is_known_up_to_sixteen() {
    let expected = [3, 8, 16, 17].map(|n| CountCheck::new(7, size(n)).expected);
    assert_eq!(expected, [Some(0), Some(92), Some(14_772_512), None]);
}

#[test]
fn attacking_pairs_equal_those_of_trying_every_pair() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..300 {
        let size = size(1 + round % 12);
        let density = rng.f32();
        let mut queens: Vec<Square> = Square::all(size).filter(|_| rng.f32() < density).collect();
        rng.shuffle(&mut queens);
        let pairs = (0..queens.len()).map(|i| queens[..i].iter().filter(|&&other| attack(queens[i], other)).count());
        let expected = pairs.sum::<usize>() as u64;
        assert_eq!(Board::new(size, queens).attacking_pairs(), expected);
    }
}
