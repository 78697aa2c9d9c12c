//! Writes a board as text.

use super::Form;
use super::read::read_text;
use crate::problem::in_order;
use crate::{Board, Square};

/// A way to write a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Format {
    /// `[".Q..","...Q","Q...","..Q."]`, with `#` for a forbidden square. It holds any board.
    Rows,
    /// `[1, 3, 0, 2]`, with `-1` for an empty row.
    Columns,
    /// `a2 b4 c1 d3`.
    Squares,
    /// `1Q2/3Q/Q3/2Q1 w - - 0 1`.
    Fen,
}

/// Writes the board in a format, or returns `None` if the format cannot hold it. A format holds a board if
/// [`read`](super::read()), given the board's size, turns the text back into the same board and finds no ambiguity.
pub fn write(board: &Board, format: Format) -> Option<String> {
    let text = match format {
        Format::Rows => as_rows(board),
        Format::Columns => as_columns(board, 0),
        Format::Squares => as_squares(board),
        Format::Fen => as_fen(board),
    };
    // Reading gives the squares row by row.
    let expected = Board { size: board.size, queens: in_order(&board.queens), blocked: in_order(&board.blocked) };
    let reading = read_text(&text, board.size, None).ok()?;
    if reading.boards == [Ok(expected)] { Some(text) } else { None }
}

/// Writes the board on one line, in a form that [`read`](super::read()) reported. Forms that draw every square are
/// written as LeetCode's rows.
///
/// ```
/// # use nqueens_engine::Board;
/// # use nqueens_engine::text::{self, Form, Scope};
/// let board: Board = ".Q..\n...Q\nQ...\n..Q.".parse().unwrap();
/// assert_eq!(text::write_as(&board, Form::Columns(1, Scope::Whole)), "[2, 4, 1, 3]");
/// ```
pub fn write_as(board: &Board, form: Form) -> String {
    let each_queen = |base: u8, separator: &str, name: fn(usize, usize) -> String| {
        let counted = |index: u8| usize::from(index) + usize::from(base);
        let names: Vec<String> =
            in_order(&board.queens).iter().map(|queen| name(counted(queen.row), counted(queen.col))).collect();
        names.join(separator)
    };
    match form {
        Form::Columns(base, _) => as_columns(board, base),
        Form::RowsByColumn(base, _) => {
            let mirrored = board.queens.iter().map(|queen| Square { row: queen.col, col: queen.row });
            as_columns(&Board::new(board.size, mirrored.collect()), base)
        }
        Form::Pairs(base, _) => each_queen(base, " ", |row, col| format!("({row}, {col})")),
        Form::Sentences(base) => each_queen(base, "; ", |row, col| format!("row {row}, column {col}")),
        Form::Terms(base) => each_queen(base, " ", |row, col| format!("queen({row},{col})")),
        Form::Variables(base) => each_queen(base, ", ", |row, col| format!("Q{row} = {col}")),
        Form::Squares(_) => as_squares(board),
        Form::Fen => as_fen(board),
        Form::SatModel => as_model(board),
        Form::Nothing | Form::Count | Form::Rows { .. } | Form::Matrix | Form::Marks { .. } | Form::Blocks => {
            as_rows(board)
        }
    }
}

fn as_rows(board: &Board) -> String {
    let quoted: Vec<String> = board.rows().iter().map(|row| format!("\"{row}\"")).collect();
    format!("[{}]", quoted.join(","))
}

/// Lists each row's column, counted from `base`. An empty row is written as `base - 1`.
fn as_columns(board: &Board, base: u8) -> String {
    let mut columns = Vec::new();
    for row in board.rows() {
        let col = row.find('Q').map_or(-1, |col| col as i64);
        columns.push((col + i64::from(base)).to_string());
    }
    format!("[{}]", columns.join(", "))
}

fn as_model(board: &Board) -> String {
    let mut literals = Vec::new();
    for (variable, square) in (1..).zip(Square::all(board.size)) {
        let sign = if board.queens.contains(&square) { "" } else { "-" };
        literals.push(format!("{sign}{variable}"));
    }
    format!("{} 0", literals.join(" "))
}

fn as_squares(board: &Board) -> String {
    let mut queens = board.queens.clone();
    queens.sort_unstable_by_key(|queen| (queen.col, queen.rank(board.size)));
    let names: Vec<String> = queens.iter().map(|queen| queen.name(board.size)).collect();
    names.join(" ")
}

fn as_fen(board: &Board) -> String {
    let rows: Vec<String> = board.rows().iter().map(|row| fen_row(row)).collect();
    format!("{} w - - 0 1", rows.join("/"))
}

/// Writes each gap between queens as its length, so that `.Q..` becomes `1Q2`.
fn fen_row(row: &str) -> String {
    let length = |gap: &str| if gap.is_empty() { String::new() } else { gap.len().to_string() };
    let gaps: Vec<String> = row.split('Q').map(length).collect();
    gaps.join("Q")
}
