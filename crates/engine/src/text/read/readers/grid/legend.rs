//! What the symbols of a drawn board stand for.

use std::collections::BTreeMap;

use super::rows::DrawnRow;
use crate::text::errors::sized;
use crate::text::read::words::{EMPTY, MARKS, QUEENS, SMALLEST};
use crate::text::{Cause, Form, Malformed};
use crate::{Board, BoardSize, Square};

pub struct Legend {
    queens: String,
    forbidden: String,
    /// Whether the rows are in quotes, as `Format::Rows` writes them. In quoted rows a `#` is never shading.
    is_quoted: bool,
}

/// The symbols that stand for queens in these rows, unless they are forbidden squares.
pub fn marks(rows: &[DrawnRow], is_quoted: bool) -> String {
    let has = |symbols: &str| rows.iter().any(|row| row.cells.iter().any(|&cell| symbols.contains(cell)));
    if has(QUEENS) {
        return QUEENS.to_string();
    }
    match once_in_each_row(rows) {
        Some(symbol) if !(is_quoted && symbol == '#') => symbol.to_string(),
        _ if has(MARKS) => MARKS.to_string(),
        _ => "1".to_string(),
    }
}

/// The symbol that nearly every row has exactly once. It is taken for the queen, whatever it looks like.
fn once_in_each_row(rows: &[DrawnRow]) -> Option<char> {
    let mut rows_with_one: BTreeMap<char, usize> = BTreeMap::new();
    for row in rows.iter().filter(|row| (SMALLEST..=BoardSize::MAX.get()).contains(&row.cells.len())) {
        let mut cells = row.cells.clone();
        cells.sort_unstable();
        for same in cells.chunk_by(|a, b| a == b).filter(|same| same.len() == 1) {
            *rows_with_one.entry(same[0]).or_default() += 1;
        }
    }
    let (symbol, count) = rows_with_one.into_iter().max_by_key(|&(_, count)| count)?;
    let is_usual = count >= SMALLEST && count * 10 >= rows.len() * 9;
    if is_usual && !". _-".contains(symbol) { Some(symbol) } else { None }
}

impl Legend {
    pub fn new(form: Form, marks: String, is_quoted: bool) -> Self {
        let (queens, forbidden) = match form {
            Form::Matrix => ("1".to_string(), "#".to_string()),
            Form::Marks { forbid: true } => (String::new(), marks + "#"),
            Form::Rows { crosses_forbid: true } => (marks, "#xX×".to_string()),
            _ if marks == "#" => (marks, String::new()),
            _ => (marks, "#".to_string()),
        };
        Self { queens, forbidden, is_quoted }
    }

    /// The board that these rows draw, if they are `n` rows of `n` squares.
    pub fn board(&self, rows: &[DrawnRow], n: usize) -> Result<Board, Malformed> {
        let is_known = |cell: char| [EMPTY, &self.queens, &self.forbidden, MARKS].iter().any(|set| set.contains(cell));
        for &DrawnRow { line, ref cells, .. } in rows {
            if let Some(symbol) = cells.iter().find(|&&cell| !is_known(cell)) {
                return Err(Malformed { line, cause: Cause::Symbol(symbol.to_string()) });
            }
            if cells.len() != n {
                return Err(Malformed { line, cause: Cause::RowLength(cells.len(), n) });
            }
        }
        if rows.len() != n {
            return Err(Malformed { line: rows[0].line, cause: Cause::RowCount(rows.len(), n) });
        }
        let size = sized(n, rows[0].line)?;
        let cell = |square: &Square| rows[usize::from(square.row)].cells[usize::from(square.col)];
        let with = |symbols: &str| Square::all(size).filter(|square| symbols.contains(cell(square))).collect();
        let mut board = Board { size, queens: with(&self.queens), blocked: with(&self.forbidden) };
        if !self.is_quoted && self.forbidden == "#" && is_shaded(&board) {
            board.blocked.clear();
        }
        Ok(board)
    }
}

/// Whether a full board has `#` on every free square, or on every free square of one colour.
fn is_shaded(board: &Board) -> bool {
    let n = board.size.get();
    let Some(first) = board.blocked.first() else { return false };
    let colour = |square: &Square| (square.row + square.col) % 2;
    let free = Square::all(board.size).filter(|square| board.queens.binary_search(square).is_err());
    let is_chequered = free.filter(|square| colour(square) == colour(first)).eq(board.blocked.iter().copied());
    n >= SMALLEST && board.queens.len() == n && (is_chequered || board.blocked.len() == n * n - n)
}
