//! Our listing of the plain search, with each of its tokens changed in turn.

use crate::common::{examine, listing};
use crate::oracle;

#[rustfmt::skip]
const SWAPS: &[(&str, &str)] = &[
    ("+", "-"), ("-", "+"), ("*", "+"), ("==", "!="), ("===", "!=="), ("<", "<="), ("or", "and"), ("||", "&&"),
    ("True", "False"), ("False", "True"), ("true", "false"), ("false", "true"), ("0", "1"), ("1", "0"), ("2", "1"),
    ("r", "c"), ("c", "r"), ("a", "b"), ("b", "a"), ("rise", "fall"), ("cols", "rise"), ("continue", "break"),
];

/// The source with each token in turn swapped for another. Comments are left alone.
fn mutants(source: &str) -> Vec<String> {
    let kind = |c: char| (c.is_alphanumeric(), "=<+|".contains(c));
    let mut mutants = Vec::new();
    let mut start = 0;
    for line in source.split_inclusive('\n') {
        let code: Vec<char> = line.split(['#', '/', '@']).next().unwrap().chars().collect();
        let mut at = start;
        for token in code.chunk_by(|&a, &b| kind(a) == kind(b) && kind(a) != (false, false)) {
            let token: String = token.iter().collect();
            if let Some((_, other)) = SWAPS.iter().find(|(from, _)| *from == token && !line.trim().starts_with('*')) {
                mutants.push(format!("{}{other}{}", &source[..at], &source[at + token.len()..]));
            }
            at += token.len();
        }
        start += line.len();
    }
    mutants
}

/// `answers` is an expression for the program's sorted boards at each size from 1 to 6.
fn check_mutants(file: &str, answers: &str) {
    let sorted = |n| {
        let mut boards = nqueens_engine::solve_n_queens(n).unwrap();
        boards.sort();
        boards
    };
    let right_answers: Vec<Vec<Vec<String>>> = (1..=6).map(sorted).collect();
    let (runtime, source) = listing(file);
    let mutants = mutants(&source);
    let (mut wrong, mut explained) = (0, 0);
    for (mutant, answers) in mutants.iter().zip(oracle::evaluate(runtime, &mutants, answers)) {
        let heard = examine(runtime, mutant, 4);
        let is_right = answers.as_ref() == Some(&right_answers);
        assert_eq!(heard.words() == "right", is_right, "{:?}\n{mutant}", heard.verdict);
        wrong += usize::from(!is_right);
        explained += usize::from(heard.verdict().finding.is_some());
    }
    println!("{file}: {} mutants, {wrong} wrong, {explained} with a fault named", mutants.len());
    assert!(wrong > 40 && wrong < mutants.len() && 4 * explained >= 3 * wrong);
}

#[test]
fn a_python_mutant_is_called_right_just_when_its_answers_are() {
    check_mutants("listings/arrays/solution.py", "[sorted(Solution().solveNQueens(n)) for n in range(1, 7)]");
}

#[test]
fn a_javascript_mutant_is_called_right_just_when_its_answers_are() {
    check_mutants("listings/arrays/solution.js", "[1, 2, 3, 4, 5, 6].map((n) => solveNQueens(n).sort())");
}
