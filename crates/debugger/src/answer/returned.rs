//! The boards in a value that a function returned.

use nqueens_trace::Value;

use super::{Boards, Given};
use crate::AnswerSource;
use crate::locate::{Context, Encoding, Shape};
use crate::search::{SortedQueens, is_solution, sorted};

/// The answer is also looked for inside a returned tuple or dictionary that has at most this many parts.
const MOST_PARTS: usize = 4;
/// The format of a list of boards is decided from this many of its first boards.
const SAMPLE: usize = 20;

pub fn find(runs: &[Given]) -> Option<Boards> {
    let layout = ReturnLayout::best_for(runs)?;
    let by_run = runs.iter().map(|run| layout.boards(run, usize::MAX).or_else(|| says_none(run).then(Vec::new)));
    Some(Boards { source: AnswerSource::Returned, by_run: by_run.collect(), is_list: layout.is_list })
}

/// Whether the function returned something like `None`, `False` or -1, which is how one that returns a board says that
/// it has none.
fn says_none(run: &Given) -> bool {
    run.returned.as_ref().is_some_and(|value| value.items().is_none() && value.entries().is_none())
}

/// The places where the answer may be: the value itself, and then its parts if it is a small record such as
/// `(count, boards)`.
pub fn parts(value: &Value) -> Vec<&Value> {
    let is_mixed =
        |items: &[Value]| items.windows(2).any(|pair| pair[0].items().is_some() != pair[1].items().is_some());
    let inner: Vec<&Value> = match value {
        Value::Tuple(items) if items.len() < MOST_PARTS => items.iter().collect(),
        Value::List(items) | Value::Tuple(items) if is_mixed(items) => items.iter().collect(),
        _ => value
            .entries()
            .unwrap_or_default()
            .iter()
            .filter(|(key, _)| key.number().is_none())
            .map(|(_, field)| field)
            .collect(),
    };
    [vec![value], if inner.len() <= MOST_PARTS { inner } else { Vec::new() }].concat()
}

/// How a returned value holds its boards.
#[derive(Clone, Copy)]
struct ReturnLayout {
    part: usize,
    is_list: bool,
    encoding: Encoding,
}

/// How well a layout fits. The fields are compared in this order.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Fit {
    queens_in_solutions: usize,
    queens_on_full_boards: usize,
    runs_read: usize,
}

impl ReturnLayout {
    fn best_for(runs: &[Given]) -> Option<Self> {
        let encodings: Vec<Encoding> = Shape::WHOLE.into_iter().flat_map(Shape::encodings).collect();
        let mut best = None;
        let mut best_fit = Fit::default();
        for (part, is_list) in (0..=MOST_PARTS).flat_map(|part| [(part, true), (part, false)]) {
            for &encoding in &encodings {
                let layout = Self { part, is_list, encoding };
                let fit = layout.fit(runs);
                if fit > best_fit {
                    (best, best_fit) = (Some(layout), fit);
                }
            }
        }
        best.filter(|layout| layout.is_convincing(runs))
    }

    fn fit(self, runs: &[Given]) -> Fit {
        let mut fit = Fit::default();
        for run in runs {
            let Some(boards) = self.boards(run, SAMPLE) else { continue };
            fit.runs_read += 1;
            for queens in boards.iter().filter(|queens| queens.len() == run.size.get()) {
                fit.queens_on_full_boards += queens.len();
                fit.queens_in_solutions += if is_solution(queens, run.size) { queens.len() } else { 0 };
            }
        }
        fit
    }

    /// A layout is accepted if it gives a solution. Otherwise every value that it reads must clearly be a board: a full
    /// one, an empty one, or a grid with queens on it.
    fn is_convincing(self, runs: &[Given]) -> bool {
        let has_telling_size = runs.iter().any(Given::is_telling);
        let telling = || runs.iter().filter(|run| run.is_telling() || !has_telling_size);
        let has_solution = |run: &Given| {
            self.boards(run, usize::MAX).unwrap_or_default().iter().any(|queens| is_solution(queens, run.size))
        };
        let is_plain = |run: &Given, value: &Value| match self.queens(run, value) {
            Some(queens) if self.encoding.shape == Shape::Grid && !queens.is_empty() => true,
            // A list may have one unused entry, so that rows count from 1. A longer list is not a board.
            Some(_) if value.items().is_some_and(|items| items.len() > run.size.get() + 1) => false,
            Some(queens) => queens.len() == run.size.get() || is_blank(value),
            None => false,
        };
        let all_plain =
            |run: &Given| self.values(run).is_some_and(|values| values.iter().all(|value| is_plain(run, value)));
        telling().any(has_solution) || telling().any(all_plain) && telling().all(|run| all_plain(run) || says_none(run))
    }

    /// The parts of the returned value that should each hold one board.
    fn values(self, run: &Given) -> Option<&[Value]> {
        let value = *parts(run.returned.as_ref()?).get(self.part)?;
        match value {
            // A string is left to the reader of printed boards, which knows more formats.
            Value::Text(_) => None,
            _ if self.is_list => value.items(),
            _ => Some(std::slice::from_ref(value)),
        }
    }

    fn queens(self, run: &Given, board: &Value) -> Option<SortedQueens> {
        // A grid that is not square is no solution, wherever its queens are.
        if self.encoding.is_ragged(board) {
            return Some(Vec::new());
        }
        self.encoding.queens(board, Context { n: run.size.get(), depth: 0, outer: &[] }).map(sorted)
    }

    fn boards(self, run: &Given, most: usize) -> Option<Vec<SortedQueens>> {
        self.values(run)?.iter().take(most).map(|board| self.queens(run, board)).collect()
    }
}

/// Whether all the cells of a board are the same, as they are after every queen has been taken back.
fn is_blank(board: &Value) -> bool {
    fn cells(value: &Value) -> Vec<Value> {
        match value {
            Value::Text(text) => text.chars().map(|symbol| Value::Text(symbol.into())).collect(),
            _ => value.items().map_or(vec![value.clone()], |items| items.iter().flat_map(cells).collect()),
        }
    }
    cells(board).windows(2).all(|pair| pair[0] == pair[1])
}
