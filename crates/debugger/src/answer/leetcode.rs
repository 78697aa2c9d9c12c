//! Reading the answers to LeetCode's problems 51 and 52, whose return types are fixed.

use nqueens_engine::{BoardSize, Square};
use nqueens_trace::Value;

use crate::search::SortedQueens;

/// Problem 51 wants a list of boards, each a list of strings of `size` dots and Qs. Any other value gives `None`.
pub fn boards(value: &Value, size: BoardSize) -> Option<Vec<SortedQueens>> {
    value.sequence()?.iter().map(|board| queens(board, size)).collect()
}

fn queens(board: &Value, size: BoardSize) -> Option<SortedQueens> {
    let rows = board.sequence()?;
    let mut queens = Vec::new();
    for (row, text) in rows.iter().enumerate().take(size.get()) {
        let Value::Text(text) = text else { return None };
        if text.len() != size.get() || text.contains(|symbol| symbol != '.' && symbol != 'Q') {
            return None;
        }
        queens.extend(text.match_indices('Q').map(|(col, _)| Square::new(row, col)));
    }
    // A board with too many rows is no solution, wherever its queens are.
    Some(if rows.len() > size.get() { Vec::new() } else { queens })
}

/// Problem 52 wants a whole number.
pub fn count(value: &Value) -> Option<i64> {
    if let Value::Number(count) = *value { Some(count) } else { None }
}
