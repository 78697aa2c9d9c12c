//! Turns runs of words into tables of rows, without the ranks around them.

use std::collections::HashSet;

use super::ranks::Ranks;
use crate::BoardSize;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::split::runs::{Word, WordRun};
use crate::text::read::words::{self, SMALLEST};

#[derive(Clone)]
pub struct DrawnRow {
    pub line: usize,
    pub cells: Vec<char>,
    /// Whether the row repeats one symbol, and so may be only a divider between boards.
    pub is_repeated: bool,
}

/// Rows that hold one board, or several without a gap.
pub type DrawnTable = Vec<DrawnRow>;

/// The tables in the runs of one group.
pub fn tables(group: &[WordRun], spaces_are_cells: bool) -> Vec<DrawnTable> {
    let row = |words: &[Word]| row(words, spaces_are_cells);
    let ranks = Ranks::of(group);
    let lines: Vec<&[Word]> = group.iter().map(|run| ranks.strip(&run.words)).collect();
    let mut tables = Vec::new();
    let mut plain_rows = Vec::new();
    let mut next = 0;
    while let Some(&words) = lines.get(next) {
        if let Some(boards) = side_by_side(&lines[next..], spaces_are_cells) {
            next += boards[0].len();
            tables.extend(take_table(&mut plain_rows));
            tables.extend(boards);
            continue;
        }
        if words.iter().filter(|word| is_whole_row(word)).count() > 1 {
            tables.extend(take_table(&mut plain_rows));
            tables.push(words.chunks(1).map(row).collect());
        } else {
            plain_rows.push(DrawnRow { is_repeated: group[next].kind == LineKind::Repeated, ..row(words) });
        }
        next += 1;
    }
    tables.extend(take_table(&mut plain_rows));
    tables
}

fn take_table(rows: &mut Vec<DrawnRow>) -> Option<DrawnTable> {
    if rows.is_empty() { None } else { Some(std::mem::take(rows)) }
}

fn is_whole_row(word: &Word) -> bool {
    word.text.chars().nth(1).is_some() && words::spelt_bit(word.text).is_none()
}

pub fn row(words: &[Word], spaces_are_cells: bool) -> DrawnRow {
    let mut cells = Vec::new();
    for word in words {
        match words::spelt_bit(word.text) {
            Some(digit) => cells.push(digit),
            None if word.text.is_empty() => cells.push(' '),
            None => cells.extend(word.text.chars().filter(|&c| c != ' ' || spaces_are_cells)),
        }
    }
    DrawnRow { line: words[0].line, cells, is_repeated: false }
}

/// The boards that start on the first of these lines, if several stand next to each other.
fn side_by_side(lines: &[&[Word]], spaces_are_cells: bool) -> Option<Vec<DrawnTable>> {
    let widest = lines[0][1..].iter().map(|word| word.gap).max().filter(|&gap| gap > 0)?;
    let count = 1 + lines[0][1..].iter().filter(|word| word.gap == widest).count();
    let n = row(lines[0].chunk_by(|_, next| next.gap < widest).next()?, spaces_are_cells).cells.len();
    // `.Q.. ...Q Q... ..Q.` is one board on one line.
    let is_one_board = count == n && widest == 1;
    if !(SMALLEST..=BoardSize::MAX.get()).contains(&n) || is_one_board {
        return None;
    }
    let mut boards = vec![DrawnTable::new(); count];
    for words in lines.get(..n)? {
        let parts = words.chunk_by(|_, next| next.gap < widest);
        if parts.clone().count() != count {
            return None;
        }
        for (board, part) in boards.iter_mut().zip(parts) {
            board.push(row(part, spaces_are_cells));
        }
    }
    if count == n && is_better_across(&boards) { None } else { Some(boards) }
}

/// N lines of N rows each can be N boards side by side, or one board on each line. This chooses one board on each
/// line, unless that gives more boards in which a row occurs twice.
fn is_better_across(side_by_side: &[DrawnTable]) -> bool {
    let repeats_a_row =
        |rows: Vec<&DrawnRow>| rows.iter().map(|row| &row.cells).collect::<HashSet<_>>().len() < rows.len();
    let down = side_by_side.iter().filter(|board| repeats_a_row(board.iter().collect()));
    let across =
        (0..side_by_side.len()).filter(|&i| repeats_a_row(side_by_side.iter().map(|board| &board[i]).collect()));
    across.count() <= down.count()
}
