//! Splits a row of a table into cells, some of which may be blank.

use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::TextLine;
use crate::text::read::words::{self, is_digits};

/// A line longer than this is not taken for a row of a table.
const MAX_BYTES: usize = 4096;

/// The cells of a row such as `| | Q |` or `[ ][Q]`. With `blank_cells`, a row such as `,Q` is split too, at any
/// common separator.
pub fn split<'a>(line: TextLine<'a>, blank_cells: bool) -> Option<Vec<&'a str>> {
    let text = line.text.trim_matches(' ');
    if text.len() > MAX_BYTES {
        return None;
    }
    if (line.kind == LineKind::Drawn || line.kind == LineKind::Punctuation && blank_cells)
        && let Some(cells) = between_bars(text)
    {
        return Some(cells);
    }
    let cells: Vec<&str> = match without_ranks(text).strip_prefix('[').and_then(|inner| inner.strip_suffix(']')) {
        Some(inner) if inner.contains("][") => inner.split("][").collect(),
        Some(inner) if blank_cells => inner.split("] [").collect(),
        None if blank_cells => text.split(['\t', '|', ';', ','].into_iter().find(|&c| text.contains(c))?).collect(),
        _ => return None,
    };
    let cells: Vec<&str> = cells.into_iter().map(|cell| cell.trim_matches([' ', '"'])).collect();
    let is_cell = |cell: &&str| cell.chars().count() <= 1 || cell.parse::<u8>().is_ok() && !text.contains('[');
    if cells.len() > 1 && cells.iter().all(is_cell) { Some(cells) } else { None }
}

/// Whether a word could be a row's number or letter.
fn is_rank(word: &str) -> bool {
    let is_letter = word.len() == 1 && word.chars().all(|c| c.is_ascii_alphabetic() && !words::is_symbol(c));
    is_letter || is_digits(word) && word.len() < 3 && word != "00"
}

/// A row without the number or letter at either end.
pub fn without_ranks(row: &str) -> &str {
    let is_edge = |c: char| !c.is_ascii_alphanumeric() || words::QUEENS.contains(c);
    let row = row.trim_matches(' ');
    let row = row.find(is_edge).filter(|&end| is_rank(&row[..end])).map_or(row, |end| &row[end..]);
    let last_word = row.rsplit(is_edge).next().unwrap_or_default();
    row.strip_suffix(last_word).filter(|_| is_rank(last_word)).unwrap_or(row).trim_matches(' ')
}

/// The cells of a row that has a bar at each end, and perhaps a rank beyond it.
fn between_bars(text: &str) -> Option<Vec<&str>> {
    let (before, rest) = text.split_once('|')?;
    let (inner, after) = rest.rsplit_once('|')?;
    let is_margin = |margin: &str| margin.is_empty() || is_rank(margin);
    // In `0|Q|0|0` the outer digits are squares, and not ranks.
    let ends_with_square = !after.is_empty() && (inner.contains('0') || !inner.contains(' '));
    if !is_margin(before.trim()) || !is_margin(after.trim()) || ends_with_square || !inner.contains('|') {
        return None;
    }
    inner.split('|').map(|cell| symbol(cell.trim_matches([' ', '\t', '"']))).collect()
}

/// The one symbol that a cell stands for. Shading is ignored, so `###` is an empty square and `#Q#` is a queen.
fn symbol(cell: &str) -> Option<&str> {
    let Some(first) = cell.chars().next() else { return Some(".") };
    if cell.chars().count() == 1 || is_digits(cell) {
        return Some(cell);
    }
    match cell.trim_matches(first).trim() {
        "" if words::QUEENS.contains(first) => Some("Q"),
        "Q)" | "Q>" => Some("Q"),
        "" if words::is_symbol(first) => Some("."),
        "Q" | "q" if cell.ends_with(first) => Some("Q"),
        _ => None,
    }
}
