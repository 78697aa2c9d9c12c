//! Cuts tables of rows into boards.

use super::rows::{DrawnRow, DrawnTable};
use crate::BoardSize;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::words::{self, SMALLEST};

/// The commonest length of these rows. The number of rows settles a tie.
pub fn width(rows: &[DrawnRow]) -> usize {
    words::commonest(rows.iter().map(|row| row.cells.len()), rows.len())
}

/// Joins the tables that blank lines or titles have cut out of one square board.
#[derive(Default)]
pub struct Joiner {
    parts: Vec<DrawnTable>,
    rows: usize,
}

impl Joiner {
    /// Takes the next table, and gives those that are now finished.
    pub fn push(&mut self, table: DrawnTable) -> Vec<DrawnTable> {
        let n = width(&table);
        let is_another_width = self.parts.first().is_some_and(|first| first[0].cells.len() != n);
        let mut finished = if is_another_width || self.rows + table.len() > n { self.finish() } else { Vec::new() };
        self.rows += table.len();
        self.parts.push(table);
        if self.rows == n {
            finished.push(self.finish().into_iter().flatten().collect());
        } else if n > BoardSize::MAX.get() {
            // No board is so wide, and waiting for its other rows could hold the whole text.
            finished.extend(self.finish());
        }
        finished
    }

    /// The tables that were waiting for more rows.
    pub fn finish(&mut self) -> Vec<DrawnTable> {
        self.rows = 0;
        std::mem::take(&mut self.parts)
    }
}

/// Whether the rows are square boards, one under another.
pub fn are_boards(rows: &[DrawnRow]) -> bool {
    same_widths(rows).all(|same| same.len().is_multiple_of(same[0].cells.len()))
}

pub fn same_widths(rows: &[DrawnRow]) -> impl Iterator<Item = &[DrawnRow]> {
    rows.chunk_by(|a, b| a.cells.len() == b.cells.len())
}

/// Drops lines such as `...`, if the rows make boards without them and not with them.
pub fn drop_dividers(rows: &mut DrawnTable) {
    if rows.iter().any(|row| row.is_repeated) && !are_boards(rows) {
        let are_dividers = |same: &[DrawnRow]| same.iter().all(|row| row.is_repeated) && !are_boards(same);
        let kept: DrawnTable = same_widths(rows).filter(|same| !are_dividers(same)).flatten().cloned().collect();
        let is_broken_empty_board = kept.is_empty() && rows.len() > 2;
        if are_boards(&kept) && !is_broken_empty_board {
            *rows = kept;
        }
    }
}

/// Makes a table square, if adding or removing blank cells can. Spreadsheets add blank cells after a board, and
/// editors trim them off its lines.
pub fn even_out(rows: &mut DrawnTable) {
    let is_blank = |cells: &[char]| cells.iter().all(|&cell| cell == ' ');
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    while rows.len() > widest.max(1) && rows.last().is_some_and(|row| row.cells.len() == widest && is_blank(&row.cells))
    {
        rows.pop();
    }
    let n = rows.len();
    let fits = |row: &DrawnRow| is_blank(row.cells.get(n..).unwrap_or_default());
    let is_ragged = rows.iter().any(|row| row.cells.len() != widest);
    if (2..=BoardSize::MAX.get()).contains(&n) && rows.iter().all(fits) && (is_ragged || widest > n) {
        for row in rows {
            row.cells.resize(n, ' ');
        }
    }
}

/// Folds a board that is written as one long row.
pub fn fold(rows: &mut DrawnTable) {
    if let [row] = &rows[..] {
        let n = row.cells.len().isqrt();
        if n > 1 && n * n == row.cells.len() {
            let part = |cells: &[char]| DrawnRow { line: row.line, cells: cells.to_vec(), is_repeated: false };
            *rows = row.cells.chunks(n).map(part).collect();
        }
    }
}

/// How many columns the text's ruled lines mark off, if they all agree. `+---+---+---+---+` marks off four.
pub fn ruled_columns(lines: &Lines) -> Option<usize> {
    let rules = lines.of(&[LineKind::Border]).map(|line| line.text.trim());
    let mut widths = rules
        .filter(|rule| rule.starts_with("+--"))
        .map(|rule| if rule.contains(' ') { 0 } else { rule.matches("+-").count() });
    let first = widths.next().filter(|&width| width >= SMALLEST)?;
    let has_bars = lines.of(&[LineKind::Drawn]).next()?.text.contains('|');
    (has_bars && widths.all(|width| width == first)).then_some(first)
}
