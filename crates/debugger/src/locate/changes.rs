//! Finding the board of a search that does not recurse, by reading each variable whenever it changes.

use std::collections::HashSet;

use nqueens_engine::{BoardSize, Square};
use nqueens_trace::{Trace, Value};

use super::{BoardWish, Contest, Context, Encoding, Location, LocationScore, SAMPLE, Shape, worth};
use crate::search::is_solution;

/// A variable must hold at least this many different boards to be the board of a search.
const FEWEST_BOARDS: usize = 3;

/// The possible locations of the board, likeliest first. The trace must have been made with its lines.
pub fn in_changes(trace: &Trace, size: BoardSize, wish: &BoardWish) -> Vec<Location> {
    let mut contest = Contest::new(wish);
    for variable in &trace.variables {
        let values: Vec<Value> = trace.values_of(variable).take(SAMPLE).map(|(_, text)| Value::parse(text)).collect();
        contest.enter(None, variable, &Shape::WHOLE, |encoding| score(&values, encoding, size));
    }
    contest.ranking()
}

/// Scores an encoding. The right one gives many different boards that fill up, and a solution is among them.
fn score(values: &[Value], encoding: Encoding, size: BoardSize) -> Option<LocationScore> {
    let n = size.get();
    let context = Context { n, depth: 0, outer: &[] };
    let read: Vec<Vec<Square>> = values.iter().filter_map(|value| encoding.queens(value, context)).collect();
    let misfits = values.len() - read.len();
    let boards: HashSet<Vec<Square>> = read.into_iter().filter(|queens| queens.len() > 1).collect();
    let fullest = boards.iter().map(Vec::len).max().unwrap_or(0);
    // A search uses every column. A list of flags that is read as columns does not, and nor does an encoding that is
    // off by one.
    let columns: HashSet<u8> = boards.iter().flatten().map(|queen| queen.col).collect();
    if boards.len() < FEWEST_BOARDS || fullest + 1 < n || fullest > n || columns.len() < n {
        return None;
    }
    let per_board = if boards.iter().any(|queens| is_solution(queens, size)) { 2 * fullest } else { fullest };
    Some(LocationScore::new((worth(&boards, 0.3) - misfits as f64) * per_board as f64, &boards))
}
