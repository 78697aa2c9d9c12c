//! Diagnoses of what faulty programs print. Each program is a naive model.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;

use nqueens_engine::text::{self, Diagnosis, FlawKind, Report};
use nqueens_engine::{Board, BoardSize, Line, Square};

use crate::common::*;

/// The queens of each board that a program prints.
type Output = Vec<Vec<Square>>;

/// Whether a program sees that an earlier queen attacks a new one along a line.
type Test = fn(Square, Line) -> bool;

/// A program that puts a queen in each row in turn, or else in each column.
#[derive(Clone, Copy, Debug)]
struct Program {
    n: usize,
    by_columns: bool,
}

impl Program {
    fn all() -> impl Iterator<Item = Self> {
        (4..=8).flat_map(|n| [false, true].map(|by_columns| Self { n, by_columns }))
    }

    fn run(self, sees: Test) -> Output {
        let mut output = Vec::new();
        self.fill(&mut Vec::new(), sees, &mut output);
        output
    }

    fn fill(self, queens: &mut Vec<Square>, sees: Test, output: &mut Output) {
        let depth = queens.len();
        if depth == self.n {
            output.push(queens.clone());
            return;
        }
        for place in 0..self.n {
            let new = if self.by_columns { Square::new(place, depth) } else { Square::new(depth, place) };
            if !queens.iter().any(|&old| old.line_to(new).is_some_and(|line| sees(old, line))) {
                queens.push(new);
                self.fill(queens, sees, output);
                queens.pop();
            }
        }
    }

    fn solutions(self) -> Output {
        self.run(|_, _| true)
    }

    /// What the program prints with each fault.
    fn faulty_outputs(self) -> Vec<(Diagnosis, Output)> {
        let tests: [(Diagnosis, Test); 11] = [
            (Diagnosis::AllPermutations, |_, line| !is_diagonal(line)),
            (Diagnosis::DiagonalUntested(Line::Rising), |_, line| line != Line::Rising),
            (Diagnosis::DiagonalUntested(Line::Falling), |_, line| line != Line::Falling),
            (Diagnosis::ColumnUntested, |_, line| is_diagonal(line)),
            (Diagnosis::FirstRowIgnored, |old, _| old.row > 0),
            (Diagnosis::FirstRowIgnored, |old, line| old.row > 0 || !is_diagonal(line)),
            (Diagnosis::FirstRowIgnored, |old, line| old.row > 0 || is_diagonal(line)),
            (Diagnosis::FirstColumnIgnored, |old, _| old.col > 0),
            (Diagnosis::FirstColumnIgnored, |old, line| old.col > 0 || !is_diagonal(line)),
            (Diagnosis::FirstColumnIgnored, |old, line| old.col > 0 || is_diagonal(line)),
            (Diagnosis::FirstColumnIgnored, |old, line| old.col > 0 || line != Line::Falling),
        ];
        let mut outputs: Vec<_> = tests.into_iter().map(|(fault, sees)| (fault, self.run(sees))).collect();

        let solutions = self.solutions();
        let last_column = (0..self.n).map(|row| Square::new(row, self.n - 1)).collect();
        let mut one_per_first_queen = solutions.clone();
        one_per_first_queen.dedup_by_key(|queens| queens[0]);
        outputs.extend([
            (Diagnosis::AllEmpty, vec![Vec::new(); solutions.len()]),
            (Diagnosis::AllAlike, vec![last_column; solutions.len()]),
            (Diagnosis::AllAlike, vec![solutions[0].clone(); solutions.len()]),
            (Diagnosis::OnePerFirstColumn, one_per_first_queen),
            (Diagnosis::OnlyFirst, solutions[..1].to_vec()),
            (Diagnosis::OnlyUnique, self.without_images(&solutions)),
        ]);
        outputs
    }

    fn without_images(self, solutions: &Output) -> Output {
        let last = self.n as u8 - 1;
        let mut seen = BTreeSet::new();
        let mut unique = Vec::new();
        for solution in solutions {
            let mut image = sorted(solution.clone());
            if !seen.contains(&image) {
                unique.push(solution.clone());
            }
            for _ in 0..4 {
                image = sorted(image.iter().map(|q| Square { row: q.col, col: last - q.row }).collect());
                seen.insert(image.clone());
                seen.insert(sorted(image.iter().map(|q| Square { row: q.col, col: q.row }).collect()));
            }
        }
        unique
    }
}

fn is_diagonal(line: Line) -> bool {
    matches!(line, Line::Rising | Line::Falling)
}

/// Sorts an output, so that two outputs that differ only in order become equal.
fn normal(output: &Output) -> Output {
    sorted(output.iter().cloned().map(sorted).collect())
}

fn boards(n: usize, output: &Output) -> Vec<Board> {
    output.iter().map(|queens| Board::new(size(n), queens.clone())).collect()
}

fn report(boards: &[Board], current: BoardSize) -> Report {
    text::check(&boards.iter().cloned().map(Ok).collect::<Vec<_>>(), current)
}

fn diagnosis(n: usize, output: &Output) -> Option<Diagnosis> {
    report(&boards(n, output), BoardSize::CHESS).diagnosis
}

fn solutions(n: usize) -> Output {
    Program { n, by_columns: false }.solutions()
}

#[test]
fn each_fault_is_named_from_what_its_program_prints() {
    let mut rng = fastrand::Rng::with_seed(1);
    for program in Program::all() {
        let right = normal(&program.solutions());
        let outputs = program.faulty_outputs();
        let normals: Vec<_> = outputs.iter().map(|(fault, output)| (*fault, normal(output))).collect();
        for (fault, mut output) in outputs {
            let printed = normal(&output);
            let fitting: Vec<_> = normals.iter().filter(|(_, other)| *other == printed).map(|pair| pair.0).collect();
            if program.n >= 7 {
                assert!(printed != right && fitting.iter().all(|&other| other == fault), "{fault:?} in {program:?}");
            }
            for _ in 0..3 {
                match diagnosis(program.n, &output) {
                    Some(found) => assert!(printed != right && fitting.contains(&found), "{found:?} for {fault:?}"),
                    None => assert!(printed == right, "nothing for {fault:?} in {program:?}"),
                }
                rng.shuffle(&mut output);
            }
        }
    }
}

#[test]
fn a_weaker_rule_is_not_blamed_for_a_list_that_it_would_not_print() {
    for program in Program::all().filter(|program| program.n >= 7) {
        for (fault, mut output) in program.faulty_outputs() {
            if output.len() > program.solutions().len() {
                output[1] = output[0].clone();
                assert_eq!(diagnosis(program.n, &output), None, "{fault:?} in {program:?}");
            }
        }
    }
}

#[test]
fn a_right_answer_has_no_diagnosis() {
    let mut rng = fastrand::Rng::with_seed(2);
    for n in 1..=9 {
        let mut output = solutions(n);
        assert_eq!(diagnosis(n, &output), None);
        rng.shuffle(&mut output);
        assert_eq!(diagnosis(n, &output), None);
    }
}

#[test]
fn random_wrong_boards_have_no_diagnosis() {
    let mut rng = fastrand::Rng::with_seed(3);
    for round in 0..3000 {
        let n = 4 + round % 5;
        let mut output = if round % 2 == 0 { solutions(n) } else { Vec::new() };
        let wanted = output.len() + rng.usize(3..16);
        while output.len() < wanted {
            let mut columns: Vec<usize> = (0..n).collect();
            rng.shuffle(&mut columns);
            let queen_for = |row| match round % 3 {
                0 => Square::new(row, columns[row]),
                1 => Square::new(row, rng.usize(..n)),
                _ => Square::new(rng.usize(..n), rng.usize(..n)),
            };
            let queens: Vec<Square> = (0..n).map(queen_for).collect();
            if (0..n).any(|i| queens[..i].iter().any(|&other| attack(queens[i], other))) {
                output.push(queens);
            }
        }
        assert_eq!(diagnosis(n, &output), None, "{output:?}");
    }
}

#[test]
fn a_list_that_merely_stops_short_has_no_diagnosis() {
    let all = solutions(8);
    for length in 2..all.len() {
        assert_eq!(diagnosis(8, &all[..length].to_vec()), None, "{length}");
    }
}

#[test]
fn boards_left_in_from_an_earlier_size_do_not_decide_the_size() {
    let sizes = [1, 4, 5, 6, 7, 8];
    for earlier in sizes {
        for meant in sizes.into_iter().filter(|&meant| meant != earlier) {
            let mut list = [boards(earlier, &solutions(earlier)), boards(meant, &solutions(meant))].concat();
            let expected = (size(meant), Some(Diagnosis::EarlierSize(size(earlier))));
            let found = report(&list, size(earlier));
            assert_eq!((found.size, found.diagnosis), expected);
            assert_eq!(found.kinds, [(FlawKind::Size, solutions(earlier).len())]);
            assert_eq!((found.valid, found.missing.len()), (solutions(meant).len(), 0));

            // With the sizes mixed, only the current board can tell which is meant.
            if earlier > 1 && meant > 1 {
                list.rotate_left(1);
                let found = report(&list, size(meant));
                assert_eq!((found.size, found.diagnosis), expected);
            }
        }
    }
}

#[test]
fn the_latest_of_several_earlier_sizes_is_named() {
    let list: Vec<Board> = (1..=6).flat_map(|n| boards(n, &solutions(n))).collect();
    let found = report(&list, BoardSize::CHESS);
    assert_eq!((found.size, found.diagnosis), (size(6), Some(Diagnosis::EarlierSize(size(5)))));
}

#[test]
fn a_stray_board_of_another_size_is_no_earlier_run() {
    let list = [boards(8, &solutions(8)), boards(5, &solutions(5)[..1].to_vec())].concat();
    let found = report(&list, size(5));
    assert_eq!((found.size, found.diagnosis), (size(8), None));
}
