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
            // A matrix of floats: `0. 1.` or `0.0 1.0`.
            None if words.len() > 2 && ["0.", "1.", "0.0", "1.0"].contains(&word.text) => {
                cells.extend(word.text.chars().next())
            }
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
    let is_row = |word: &Word| {
        word.text.chars().nth(1).is_some()
            && truth(word.text).is_none()
            && !word.text.starts_with("0.")
            && !word.text.starts_with("1.")
    };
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
    // Rows with a blank line after each belong together.
    if tables.iter().all(|rows: &Vec<Row>| rows.len() == 1 && tables.len().is_multiple_of(rows[0].cells.len().max(1))) {
        return vec![tables.into_iter().flatten().collect()];
    }
    tables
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
    for mut rows in tables(runs, form).into_iter().filter(|rows| !rows.is_empty()) {
        let mut n = width(&rows);
        if let ([Row { line, cells }], 2.., true) = (&rows[..], n, n.isqrt().pow(2) == n) {
            n = n.isqrt();
            rows = cells.chunks(n).map(|cells| Row { line: *line, cells: cells.to_vec() }).collect();
        } else if rows.len() <= 100
            && rows.iter().any(|row| row.cells.contains(&' '))
            && rows.iter().all(|row| row.cells.len() <= rows.len())
        {
            // Editors trim the blank cells off the end of a line.
            n = rows.len();
            rows.iter_mut().for_each(|row| row.cells.resize(n, ' '));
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
