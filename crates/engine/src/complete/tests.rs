//! Tests the counting arguments against a naive model. They are called directly, because a census decides a small
//! board before it comes to most of them.

use super::guided::guided_completion;
use super::{STINT, matching, random_completion, shares};
use crate::random::SplitMix64;
use crate::{BoardSize, Line, Problem, Square};

fn random_problems() -> impl Iterator<Item = Problem> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..4000).map(move |round| {
        let n = 1 + round % 8;
        let size = BoardSize::new(n).unwrap();
        let fixed: Vec<Square> = (0..rng.usize(..2)).map(|_| Square::new(rng.usize(..n), rng.usize(..n))).collect();
        let density = 0.7 * rng.f32();
        let blocked: Vec<Square> = Square::all(size).filter(|s| !fixed.contains(s) && rng.f32() < density).collect();
        Problem::new(size, &fixed, &blocked).unwrap()
    })
}

/// Whether each vacant line of direction `each` can get a queen on an open square, with no two of the new
/// queens on one of the lines `apart`.
fn can_place(problem: &Problem, each: Line, apart: &[Line], queens: &[Square]) -> bool {
    let size = problem.size();
    let is_vacant = |&number: &usize| problem.fixed().iter().chain(queens).all(|&q| each.index(q, size) != number);
    let Some(vacant) = (0..size.get()).find(is_vacant) else { return true };
    Square::all(size).any(|square| {
        each.index(square, size) == vacant
            && !problem.blocked().contains(&square)
            && problem.fixed().iter().all(|queen| queen.line_to(square).is_none())
            && queens.iter().all(|queen| queen.line_to(square).is_none_or(|line| !apart.contains(&line)))
            && can_place(problem, each, apart, &[queens, &[square]].concat())
    })
}

#[test]
fn a_matching_fails_exactly_when_two_directions_alone_allow_no_board() {
    for problem in random_problems() {
        let fits = |each| Line::ALL.into_iter().all(|apart| can_place(&problem, each, &[apart], &[]));
        assert_eq!(matching::proves_impossible(&problem), !(fits(Line::Row) && fits(Line::Column)), "{problem:?}");
    }
}

#[test]
fn shares_rule_out_only_impossible_boards_and_more_than_matchings_do() {
    let mut beyond_matchings = 0;
    for problem in random_problems().filter(|problem| shares::proves_impossible(problem, u64::MAX)) {
        assert!(!can_place(&problem, Line::Row, &Line::ALL, &[]), "{problem:?}");
        if !matching::proves_impossible(&problem) {
            beyond_matchings += 1;
        }
    }
    assert!(beyond_matchings > 100);
}

#[test]
fn a_large_board_that_hides_a_solution_is_never_ruled_out() {
    let mut rng = fastrand::Rng::with_seed(2);
    for round in 0..300 {
        let size = BoardSize::new(10 + round % 40).unwrap();
        let solution = random_completion(&Problem::open(size), &mut SplitMix64(rng.u64(..)), STINT).unwrap();
        // With nearly every other square forbidden, the two products of the proof come closest.
        let density = [0.8, 0.9, 0.95, 1.0][round % 4];
        let blocked: Vec<Square> = Square::all(size).filter(|s| !solution.contains(s) && rng.f32() < density).collect();
        let problem = Problem::new(size, &[], &blocked).unwrap();
        assert!(!matching::proves_impossible(&problem) && !shares::proves_impossible(&problem, u64::MAX), "{round}");
    }
}

#[test]
fn the_guided_search_completes_exactly_the_small_boards_that_can_be() {
    for problem in random_problems() {
        let found = guided_completion(&problem, &mut SplitMix64(1), 20_000);
        assert_eq!(found.is_some(), can_place(&problem, Line::Row, &Line::ALL, &[]), "{problem:?}");
    }
}
