//! Helpers for the other modules, and a naive model of the search that shares no code with the engine.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))] // The tests that run as wasm use only part of it.

use nqueens_engine::text::{self, Reading, Refusal};
use nqueens_engine::{BoardSize, Counters, Event, Problem, Search, Square};

pub fn size(n: usize) -> BoardSize {
    BoardSize::new(n).unwrap()
}

pub fn open(n: usize) -> Problem {
    Problem::open(size(n))
}

pub fn nauck() -> Problem {
    Problem::new(size(8), &[Square::new(4, 1), Square::new(3, 3)], &[]).unwrap()
}

pub fn attack(a: Square, b: Square) -> bool {
    a.row == b.row || a.col == b.col || a.row.abs_diff(b.row) == a.col.abs_diff(b.col)
}

/// Up to `queens` safe fixed queens, and each other square forbidden with a chance of `blocked`.
pub fn random_problem(rng: &mut fastrand::Rng, n: usize, queens: usize, blocked: f32) -> Problem {
    let mut fixed: Vec<Square> = Vec::new();
    for _ in 0..queens {
        let square = Square::new(rng.usize(..n), rng.usize(..n));
        if fixed.iter().all(|&queen| !attack(queen, square)) {
            fixed.push(square);
        }
    }
    let blocked: Vec<_> = Square::all(size(n)).filter(|s| !fixed.contains(s) && rng.f32() < blocked).collect();
    Problem::new(size(n), &fixed, &blocked).unwrap()
}

#[derive(Clone, Debug, PartialEq)]
pub struct SearchState {
    pub event: Event,
    pub queens: Vec<Square>,
    pub counters: Counters,
}

impl SearchState {
    pub fn of(search: &dyn Search) -> Self {
        Self { event: search.event(), queens: search.queens().to_vec(), counters: search.position().counters }
    }

    pub fn is_step(&self) -> bool {
        !matches!(self.event, Event::Rejected(_))
    }
}

/// Every event of the search, rejected tries included, as a stored list.
pub fn model(problem: &Problem) -> Vec<SearchState> {
    let n = problem.size().get();
    let rows: Vec<_> = (0..n).filter(|&r| problem.fixed().iter().all(|q| usize::from(q.row) != r)).collect();
    let counters = Counters { solutions: rows.is_empty().into(), ..Counters::default() };
    let mut list = vec![SearchState { event: Event::Start, queens: vec![], counters }];
    fill(problem, &rows, &mut list);
    list
}

fn fill(problem: &Problem, rows: &[usize], list: &mut Vec<SearchState>) {
    let Some((&row, rest)) = rows.split_first() else { return };
    for col in 0..problem.size().get() {
        let square = Square::new(row, col);
        let mut now = list.last().unwrap().clone();
        now.counters.tries += 1;
        if problem.blocked().contains(&square) || problem.fixed().iter().chain(&now.queens).any(|&q| attack(q, square))
        {
            list.push(SearchState { event: Event::Rejected(square), ..now });
            continue;
        }
        now.queens.push(square);
        now.counters.steps += 1;
        now.counters.solutions += u64::from(rest.is_empty());
        list.push(SearchState { event: Event::Placed(square), ..now });
        fill(problem, rest, list);
        let mut now = list.last().unwrap().clone();
        now.queens.pop();
        now.counters.steps += 1;
        list.push(SearchState { event: Event::Removed(square), ..now });
    }
}

/// The rows of a table in the reference folder, without its header.
pub fn reference(file: &str) -> Vec<Vec<String>> {
    reference_text(file).lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

pub fn reference_records(file: &str) -> Vec<serde_json::Value> {
    reference_text(file).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn reference_text(file: &str) -> String {
    let folder = std::env::var("NQUEENS_REFERENCE").expect("NQUEENS_REFERENCE names the reference folder");
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap()
}

pub fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

pub fn read(text: &str) -> Result<Reading, Refusal> {
    text::read(text.as_bytes(), size(8), None)
}
