//! The board of a search that does not recurse, which is read whenever its variable changes.

use std::collections::HashSet;

use nqueens_engine::{BoardSize, Square};
use nqueens_trace::{Trace, Value};

use super::{BoardWish, Contest, Context, Location, Reading, SAMPLE, Score, Shape, worth};
use crate::search::is_solution;

/// A variable that holds fewer different boards than this does not change with a search.
const FEWEST_BOARDS: usize = 3;

/// The likeliest comes first. The trace must have its lines.
pub fn in_changes(trace: &Trace, size: BoardSize, wish: &BoardWish) -> Vec<Location> {
    let mut contest = Contest::new(wish);
    for variable in &trace.variables {
        let values: Vec<Value> = trace.values_of(variable).take(SAMPLE).map(|(_, text)| Value::parse(text)).collect();
        contest.enter(None, variable, &Shape::WHOLE, |reading| score(&values, reading, size));
    }
    contest.ranking()
}

/// The right reading gives many different boards that fill up, and a solution is among them.
fn score(values: &[Value], reading: Reading, size: BoardSize) -> Option<Score> {
    let n = size.get();
    let context = Context { n, depth: 0, outer: &[] };
    let read: Vec<Vec<Square>> = values.iter().filter_map(|value| reading.queens(value, context)).collect();
    let misfits = values.len() - read.len();
    let boards: HashSet<Vec<Square>> = read.into_iter().filter(|queens| queens.len() > 1).collect();
    let fullest = boards.iter().map(Vec::len).max().unwrap_or(0);
    // A search uses every column. A list of flags does not, and nor does a reading that is off by one.
    let columns: HashSet<u8> = boards.iter().flatten().map(|queen| queen.col).collect();
    if boards.len() < FEWEST_BOARDS || fullest + 1 < n || fullest > n || columns.len() < n {
        return None;
    }
    let per_board = if boards.iter().any(|queens| is_solution(queens, size)) { 2 * fullest } else { fullest };
    Some(Score::new((worth(&boards, 0.3) - misfits as f64) * per_board as f64, &boards))
}
