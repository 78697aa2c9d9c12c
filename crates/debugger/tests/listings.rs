//! Our own listings as users' programs: whole, and with one token changed.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::process::Command;

use common::{ROOT, examine};
use nqueens_debugger::Cause;
use nqueens_engine::{BoardSize, Problem, Strategy, plain};
use nqueens_trace::Runtime;

fn listing(path: &str) -> (Runtime, String) {
    let source = std::fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
    (Runtime::guess(&source).unwrap(), source)
}

#[test]
fn a_listing_of_the_plain_tree_replays_the_engines_history_entry_for_entry() {
    for name in ["arrays", "scan", "bitmask"] {
        for extension in ["py", "js"] {
            let (runtime, source) = listing(&format!("listings/{name}/solution.{extension}"));
            for n in [1, 3, 5, 8] {
                let heard = examine(runtime, &source, n);
                assert_eq!(heard.words(), "right", "{name}.{extension}");
                for recording in &heard.recordings {
                    let codes: Vec<u16> = recording.steps.iter().map(|step| step.square.code()).collect();
                    assert_eq!(codes, plain::record(n).unwrap().history, "{name}.{extension} at {n}");
                }
                assert!(heard.recordings.last().unwrap().trace.has_all_variables);
            }
        }
    }
}

#[test]
fn every_strategys_listing_is_right_although_it_searches_differently() {
    // The other local searches may give up, and are not offered.
    let offered = |strategy: &Strategy| strategy.is_complete() || *strategy == Strategy::MinConflicts(7);
    for strategy in Strategy::all(7).into_iter().filter(offered) {
        let (runtime, source) = listing(&format!("listings/{}/solution.py", strategy.name()));
        let heard = examine(runtime, &source, 6);
        assert_eq!(heard.words(), "right", "{}: {:?}", strategy.name(), heard.verdict);
        let solutions = strategy.solutions(&Problem::open(BoardSize::new(6).unwrap())).count();
        let recording = heard.recordings.last().unwrap();
        assert_eq!(recording.solutions_at(recording.steps.len()) as usize, solutions, "{}", strategy.name());
    }
}

#[test]
fn a_search_that_tests_only_full_boards_is_read_with_all_its_queens() {
    let (runtime, source) = listing("listings/permutations/solution.py");
    for n in 4..=8 {
        let first_branch: Vec<u16> = (0..n as u16).map(|row| row * 100 + row).collect();
        assert_eq!(examine(runtime, &source, n).codes()[..n], first_branch);
    }
}

#[test]
fn each_example_has_the_fault_that_it_is_meant_to_show() {
    for (file, words) in [
        ("one_diagonal.py", "wrong attacked"),
        ("half_undone.py", "wrong not-undone"),
        ("no_copy.js", "wrong result"),
        ("early_return.js", "wrong skipped"),
    ] {
        let (runtime, source) = listing(&format!("programs/{file}"));
        assert_eq!(examine(runtime, &source, 8).words(), words, "{file}");
    }
}

#[test]
fn a_leftover_is_laid_to_the_queen_that_it_was_added_for() {
    let (runtime, source) = listing("programs/half_undone.py");
    let heard = examine(runtime, &source, 4);
    let finding = heard.verdict().finding.clone().unwrap();
    let Cause::NotUndone { square, variable, leftover } = finding.cause else { panic!("{finding:?}") };
    assert_eq!((variable.as_str(), leftover), ("rise", format!("rise[{}] = True", square.row + square.col)));
    assert_eq!(heard.recordings.last().unwrap().steps[finding.place.step - 1].square, square);
}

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

/// Runs a program as it is, with no tracer, and holds its boards against the engine's.
fn has_right_answers(runtime: Runtime, source: &str) -> bool {
    let output = match runtime {
        Runtime::Python => {
            let driver = "import json; print(json.dumps([sorted(Solution().solveNQueens(n)) for n in range(1, 7)]))";
            Command::new("python3").args(["-c", &format!("{source}\n{driver}")]).output()
        }
        _ => {
            let driver = "console.log(JSON.stringify([1, 2, 3, 4, 5, 6].map((n) => solveNQueens(n).sort())))";
            let script = "vm.runInNewContext(process.argv[1], { console }, { timeout: 1000 })";
            Command::new("node").args(["-e", script, &format!("{source}\n{driver}")]).output()
        }
    };
    let sorted = |n| {
        let mut boards = nqueens_engine::solve_n_queens(n).unwrap();
        boards.sort();
        boards
    };
    let answers: Option<Vec<Vec<Vec<String>>>> = serde_json::from_slice(&output.unwrap().stdout).ok();
    answers == Some((1..=6).map(sorted).collect())
}

#[test]
fn a_mutant_is_called_right_just_when_its_answers_are() {
    for file in ["listings/arrays/solution.py", "listings/arrays/solution.js"] {
        let (runtime, source) = listing(file);
        let (mut wrong, mut explained) = (0, 0);
        let mutants = mutants(&source);
        for mutant in &mutants {
            let heard = examine(runtime, mutant, 4);
            let is_right = has_right_answers(runtime, mutant);
            assert_eq!(heard.words() == "right", is_right, "{:?}\n{mutant}", heard.verdict);
            wrong += usize::from(!is_right);
            explained += usize::from(heard.verdict().finding.is_some());
        }
        println!("{file}: {} mutants, {wrong} wrong, {explained} with a fault named", mutants.len());
        assert!(wrong > 40 && wrong < mutants.len() && 4 * explained >= 3 * wrong);
    }
}
