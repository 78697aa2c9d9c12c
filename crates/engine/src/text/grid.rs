//! Boards drawn with a symbol for each square.

use super::runs::{self, Run, Word};
use super::{Boards, Cause, Form, Guess, Malformed, sized};
use crate::{Board, Square};

const EMPTY: &str = "._-·•∙⋅+□■◻◼⬜⬛▢░▒▓○oO0 ";
/// These are empty squares beside a `Q`, and queens where there is none.
const MARKS: &str = "xX×*●";

fn truth(word: &str) -> Option<char> {
    [("true", '1'), ("false", '0')].into_iter().find(|truth| word.eq_ignore_ascii_case(truth.0)).map(|truth| truth.1)
}

/// A cell of a matrix of floats: `0.`, `1.0` or `1.00e+00`.
fn is_float(word: &str) -> bool {
    matches!(word.get(1..2), Some("." | "e" | "E"))
        && word.parse::<f64>().is_ok_and(|value| value == 0.0 || value == 1.0)
}

fn has(runs: &[Run], symbols: &str) -> bool {
    runs::words(runs).any(|word| truth(word.text).is_none() && word.text.contains(|c| symbols.contains(c)))
}

pub fn guess(runs: &[Run]) -> Option<Guess> {
    if runs::words(runs).any(|word| truth(word.text).is_some()) {
        return Some(Form::Matrix.into());
    }
    let is_drawn = |word: Word| {
        let is_number = word.text.trim_end_matches('.').parse::<f64>().is_ok();
        !is_number && word.text.contains(|c| "Qq#".contains(c) || MARKS.contains(c) || EMPTY.contains(c) && c != '0')
    };
    runs::words(runs).any(is_drawn).then(|| {
        let mut forms = vec![Form::Rows { crosses_forbid: false }];
        forms.extend((has(runs, "Qq") && has(runs, "xX×")).then_some(Form::Rows { crosses_forbid: true }));
        Guess { forms, tied: 1 }
    })
}

struct Row {
    line: usize,
    cells: Vec<char>,
}

fn row(words: &[Word], spaces_are_cells: bool) -> Row {
    let mut cells = Vec::new();
    for word in words {
        match truth(word.text) {
            Some(digit) => cells.push(digit),
            None if word.text.is_empty() => cells.push(' '),
            None if is_float(word.text) => cells.extend(word.text.chars().next()),
            None => cells.extend(word.text.chars().filter(|&c| c != ' ' || spaces_are_cells)),
        }
    }
    Row { line: words[0].line, cells }
}

/// The number that a coordinate stands for: `7`, or `g`.
fn coordinate(word: &Word) -> Option<i64> {
    match word.text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i64::from(letter.to_ascii_lowercase())),
        [b'0', _, ..] => None,
        _ => word.text.parse().ok(),
    }
}

/// Whether these count up or down by one, for longer than 0 and 1 could.
fn are_coordinates<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> bool {
    let Some(values) = words.map(coordinate).collect::<Option<Vec<_>>>() else { return false };
    values.len() > 2 && [1, -1].iter().any(|&step| values.windows(2).all(|pair| pair[1].wrapping_sub(pair[0]) == step))
}

/// The runs of one group, without the coordinates around them.
fn without_coordinates<'a, 'b>(group: &'b [Run<'a>]) -> Vec<&'b [Word<'a>]> {
    let is_header = |words: &[Word]| are_coordinates(words.iter().filter(|word| !word.text.is_empty()));
    let mut lines: Vec<_> = group.iter().map(|run| &run.words[..]).filter(|words| !is_header(words)).collect();
    if lines.iter().all(|words| words.len() > 1) && are_coordinates(lines.iter().map(|words| &words[0])) {
        lines.iter_mut().for_each(|words| *words = &words[1..]);
    }
    if lines.iter().all(|words| words.len() > 1) && are_coordinates(lines.iter().map(|words| &words[words.len() - 1])) {
        lines.iter_mut().for_each(|words| *words = &words[..words.len() - 1]);
    }
    lines
}

/// The rows, in sets that hold one board or several without a gap.
fn tables(runs: &[Run], form: Form) -> Vec<Vec<Row>> {
    let spaces_are_cells = !has(runs, EMPTY.trim_end());
    let is_row = |word: &Word| word.text.chars().nth(1).is_some() && truth(word.text).is_none() && !is_float(word.text);
    // A count on a line of its own is no row.
    let is_count = |words: &[Word]| {
        form != Form::Matrix && matches!(words, [word] if word.text.parse::<u64>().is_ok() && word.text.len() < 3)
    };
    let mut tables = Vec::new();
    for group in runs::groups(runs) {
        let mut rows = Vec::new();
        for words in without_coordinates(group).into_iter().filter(|words| !is_count(words)) {
            if words.iter().filter(|word| is_row(word)).count() > 1 {
                tables.push(words.chunks(1).map(|word| row(word, spaces_are_cells)).collect());
            } else {
                rows.push(row(words, spaces_are_cells));
            }
        }
        tables.extend((!rows.is_empty()).then_some(rows));
    }
    join_parts(tables)
}

/// Joins the tables that blank lines have cut out of one square board.
fn join_parts(tables: Vec<Vec<Row>>) -> Vec<Vec<Row>> {
    let (mut joined, mut parts, mut rows) = (Vec::new(), Vec::<Vec<Row>>::new(), 0);
    for table in tables {
        let n = width(&table);
        if parts.first().is_some_and(|first| first[0].cells.len() != n) || rows + table.len() > n {
            joined.append(&mut parts);
            rows = 0;
        }
        rows += table.len();
        parts.push(table);
        if rows == n {
            joined.push(parts.drain(..).flatten().collect());
            rows = 0;
        }
    }
    joined.append(&mut parts);
    joined
}

/// Spreadsheets add blank cells after a board, and editors trim them off its lines. Either way, this
/// makes it square if it can be.
fn even_out(rows: &mut Vec<Row>) {
    let is_blank = |cells: &[char]| cells.iter().all(|&cell| cell == ' ');
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    while rows.len() > widest.max(1) && rows.last().is_some_and(|row| row.cells.len() == widest && is_blank(&row.cells))
    {
        rows.pop();
    }
    let n = rows.len();
    let fits = |row: &Row| is_blank(row.cells.get(n..).unwrap_or_default());
    let is_ragged = rows.iter().any(|row| row.cells.len() != widest);
    if (2..=100).contains(&n) && rows.iter().all(fits) && (is_ragged || widest == n + 1) {
        rows.iter_mut().for_each(|row| row.cells.resize(n, ' '));
    }
}

/// The commonest length of these rows. The number of rows settles a tie.
fn width(rows: &[Row]) -> usize {
    let mut lengths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    lengths.sort_unstable();
    lengths.chunk_by(|a, b| a == b).max_by_key(|same| (same.len(), same[0] == rows.len())).map_or(0, |same| same[0])
}

pub fn boards(runs: &[Run], form: Form) -> Boards {
    let queens = [("Qq", form != Form::Matrix), (MARKS, form != Form::Matrix), ("1", true)];
    let queen =
        queens.into_iter().find(|&(symbols, allowed)| allowed && has(runs, symbols)).map_or("1", |queen| queen.0);
    let forbidden = if form == (Form::Rows { crosses_forbid: true }) { "#xX×" } else { "#" };
    let mut boards = Vec::new();
    let tables = tables(runs, form);
    let is_flat = tables.iter().all(|rows| rows.len() == 1);
    for mut rows in tables {
        if rows.iter().any(|row| row.cells.contains(&' ')) {
            even_out(&mut rows);
        }
        let mut n = width(&rows);
        if is_flat && n > 1 && n.isqrt().pow(2) == n {
            n = n.isqrt();
            rows = rows[0].cells.chunks(n).map(|cells| Row { line: rows[0].line, cells: cells.to_vec() }).collect();
        }
        let per_board = if n > 0 && rows.len().is_multiple_of(n) { n } else { rows.len() };
        boards.extend(rows.chunks(per_board).map(|rows| board(rows, n, queen, forbidden)));
    }
    boards
}

fn board(rows: &[Row], n: usize, queen: &str, forbidden: &str) -> Result<Board, Malformed> {
    let is_known = |c: &char| [queen, forbidden, EMPTY, MARKS].iter().any(|symbols| symbols.contains(*c));
    for &Row { line, ref cells } in rows {
        if let Some(symbol) = cells.iter().find(|c| !is_known(c)) {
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
    let with = |symbols: &str| {
        Square::all(size).filter(|at| symbols.contains(rows[usize::from(at.row)].cells[usize::from(at.col)])).collect()
    };
    Ok(Board { size, queens: with(queen), blocked: with(forbidden) })
}
