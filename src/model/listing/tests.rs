//! Compiles and runs every listing, in each convention and with warnings denied, against the engine.

use std::fs;
use std::path::Path;
use std::process::Command;

use nqueens_engine::local::Tuning;
use nqueens_engine::recipe::{Order, Recipe};
use nqueens_engine::{Board, BoardSize, Problem, Square};

use super::{Conventions, of};
use crate::model::{Algo, Choice};

/// For each size from 1 to 8, a driver prints the total and then each board's rows on one line.
const PYTHON: &str = r#"
for n in range(1, 9):
    print(Solution().totalNQueens(n))
    for board in Solution().solveNQueens(n):
        print("".join(board))
"#;
const JAVASCRIPT: &str = r#"
for (let n = 1; n <= 8; n++) console.log([totalNQueens(n), ...solveNQueens(n).map((board) => board.join(""))].join("\n"));
"#;
const JAVA: &str = r#"
class Main {
    public static void main(String[] arguments) {
        for (int n = 1; n <= 8; n++) {
            System.out.println(new Solution().totalNQueens(n));
            for (var board : new Solution().solveNQueens(n)) System.out.println(String.join("", board));
        }
    }
}"#;
const CPP: &str = r#"
#include <iostream>
int main() {
    for (int n = 1; n <= 8; n++) {
        cout << Solution().totalNQueens(n) << "\n";
        for (auto& board : Solution().solveNQueens(n)) {
            for (auto& row : board) cout << row;
            cout << "\n";
        }
    }
}"#;
const RUST: &str = r#"
struct Solution;
fn main() {
    for n in 1..=8 {
        println!("{}", Solution::total_n_queens(n));
        Solution::solve_n_queens(n).iter().for_each(|board| println!("{}", board.concat()));
    }
}"#;

/// Each language's file name, driver and command, in the same order as a strategy's listings.
const LANGUAGES: [(&str, &str, &str); 5] = [
    ("solution.py", PYTHON, "python3 solution.py"),
    ("Solution.java", JAVA, "javac -Xlint:all -Werror Solution.java && java Main"),
    ("solution.js", JAVASCRIPT, "node - < solution.js"),
    ("solution.cpp", CPP, "c++ -std=c++17 -Wall -Wextra -Werror solution.cpp -o main && ./main"),
    ("solution.rs", RUST, "clippy-driver --edition 2021 -D warnings solution.rs -o main && ./main"),
];

const FROM_ONE: Conventions = Conventions { is_from_one: true, order: Order::Rows };
const BY_COLUMNS: Conventions = Conventions { is_from_one: false, order: Order::Columns };

fn conventions() -> [Conventions; 4] {
    [Conventions::default(), FROM_ONE, BY_COLUMNS, Conventions { is_from_one: true, ..BY_COLUMNS }]
}

fn run(folder: &str, file: &str, source: &str, command: &str) -> String {
    let scratch = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tmp/listings").join(folder);
    fs::create_dir_all(&scratch).unwrap();
    fs::write(scratch.join(file), source).unwrap();
    let output = Command::new("sh").args(["-c", command]).current_dir(scratch).output().unwrap();
    assert!(output.status.success(), "{folder}/{file}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn run_python(folder: &str, source: &str) -> String {
    run(folder, "solution.py", source, "python3 solution.py")
}

fn open(n: usize) -> Problem {
    Problem::open(BoardSize::new(n).unwrap())
}

fn backtracking() -> impl Iterator<Item = Algo> {
    Algo::ALL.iter().copied().filter(|algo| !algo.is_local())
}

fn engine_output(algo: Algo, order: Order) -> String {
    let mut lines = Vec::new();
    for problem in (1..=8).map(open) {
        let mut boards = Vec::new();
        for solution in algo.strategy(0).solutions(&problem) {
            boards.push(Board::new(problem.size(), order.turn_all(&solution.queens)).to_string().replace('\n', ""));
        }
        lines.push(boards.len().to_string());
        lines.extend(boards);
    }
    lines.join("\n") + "\n"
}

#[test]
fn slow_backtracking_listings_give_the_engines_solutions_in_order() {
    for algo in backtracking() {
        for (listing, (file, driver, command)) in of(algo).iter().zip(LANGUAGES) {
            for conventions in conventions() {
                let output = run(algo.word(), file, &(listing.answer(conventions) + driver), command);
                assert_eq!(output, engine_output(algo, conventions.order), "{algo:?} {file} {conventions:?}");
            }
        }
    }
}

#[test]
fn each_convention_shows_in_the_plain_listings() {
    for algo in [Algo::Scan, Algo::Arrays, Algo::Bitmask, Algo::Permutations] {
        for listing in of(algo) {
            assert!(listing.answer(FROM_ONE).contains("solve(1") && !listing.answer(FROM_ONE).contains("solve(0"));
            assert!(listing.answer(BY_COLUMNS).contains("solve(c + 1"));
        }
    }
}

#[test]
fn backtracking_listings_place_as_many_queens_as_the_engine() {
    for algo in backtracking() {
        let counted = of(algo)[0].source.replace("  # @place", "; placed.append(1)");
        let source = format!("placed = []\n{counted}\nSolution().solveNQueens(7)\nprint(2 * len(placed))");
        let index = nqueens_engine::Index::build(&open(7), algo.strategy(0)).unwrap();
        assert_eq!(run_python("placements", &source).trim(), index.steps().to_string(), "{algo:?}");
    }
}

#[test]
fn the_lines_for_a_given_board_make_the_engines_search_of_it() {
    let problem = Problem::new(BoardSize::CHESS, &[Square::new(3, 3)], &[Square::new(0, 2)]).unwrap();
    let expected = Algo::Arrays.strategy(0).solutions(&problem).count();
    let given = "
def fixed(r): return r == 3
def allowed(r, c=None):
    if c is None: return sum(allowed(r, c) << c for c in range(8))
    return abs(c - 3) not in (0, abs(r - 3)) and (r, c) != (0, 2)
print(Solution().totalNQueens(8))";
    for algo in [Algo::Scan, Algo::Arrays, Algo::Bitmask] {
        let lines: Vec<String> =
            of(algo)[0].lines(Conventions::default(), true).into_iter().map(|line| line.text).collect();
        assert_eq!(run_python("given", &(lines.join("\n") + given)).trim(), expected.to_string(), "{algo:?}");
    }
}

#[test]
fn slow_local_listings_end_where_the_engine_does_for_each_seed() {
    let usual = Tuning::default();
    for (algo, call, tuning) in [
        (Algo::MinConflicts, "min_conflicts(n, seed)", usual),
        (Algo::HillClimbing, "hill_climbing(n, seed)", usual),
        (Algo::HillClimbing, "hill_climbing(n, seed, 5, 3)", Tuning { sideways: 5, restarts: 3, ..usual }),
        (Algo::Annealing, "annealing(n, seed)", usual),
        (Algo::Annealing, "annealing(n, seed, 2.5, 0.99)", Tuning { temperature: 2.5, cooling: 0.99, ..usual }),
        (Algo::Genetic, "genetic(n, seed)", usual),
        (
            Algo::Genetic,
            "genetic(n, seed, 9, 0.5, 40)",
            Tuning { population: 9, mutation: 0.5, generations: 40, ..usual },
        ),
    ] {
        for conventions in [Conventions::default(), Conventions { is_from_one: true, ..BY_COLUMNS }] {
            let outcome = |n, seed| {
                let mut run = Recipe { tuning, ..Recipe::new(open(n), algo.strategy(seed)) }.search();
                run.run_to(&nqueens_engine::Target::End, u64::MAX);
                let columns: Vec<u8> =
                    run.queens().iter().map(|queen| queen.col + u8::from(conventions.is_from_one)).collect();
                if run.is_solved() { format!("{columns:?}\n") } else { "None\n".to_string() }
            };
            let expected: String =
                [1, 2, 4, 5, 8].into_iter().flat_map(|n| (0..4).map(move |seed| outcome(n, seed))).collect();
            let driver = format!("\nfor n in [1, 2, 4, 5, 8]:\n    for seed in range(4):\n        print({call})\n");
            assert_eq!(run_python("local", &(of(algo)[0].answer(conventions) + &driver)), expected, "{call}");
        }
    }
}

#[test]
fn every_listing_shows_each_mark_once_and_copies_none() {
    for &algo in Algo::ALL {
        let own_marks: &[&str] = match algo {
            Algo::HillClimbing | Algo::Genetic => &["fill", "move"],
            Algo::Annealing => &["fill", "move", "refuse"],
            Algo::MinConflicts => &["place", "remove", "move", "clear"],
            Algo::Scan | Algo::Arrays | Algo::Bitmask => &["place", "remove", "allowed"],
            _ => &["place", "remove"],
        };
        for listing in of(algo) {
            for mark in ["start", "found", "test"].iter().chain(own_marks) {
                let marked =
                    listing.shown(Conventions::default(), true).iter().filter(|line| line.has_mark(mark)).count();
                assert_eq!(marked, 1, "{mark} in {}", listing.source);
            }
            let answer = listing.answer(Conventions::default());
            assert!(!answer.contains("# @") && !answer.contains("// @") && !answer.contains("fixed("));
        }
    }
}
