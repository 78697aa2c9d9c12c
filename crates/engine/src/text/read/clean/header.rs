//! Puts a table's cells in order when its header lists the board's rows out of order, as `row2,row0,row1,row3` does.

use crate::text::read::words::{SMALLEST, is_permutation};

/// A line longer than this is not taken for a header.
const MAX_BYTES: usize = 2000;

/// A header whose rows are out of order.
pub struct Header {
    separator: char,
    /// For each row of the board, the table's column that holds it.
    columns: Vec<usize>,
    width: usize,
}

impl Header {
    pub fn of(line: &str) -> Option<Self> {
        if line.len() > MAX_BYTES || !line.contains("ow") {
            return None;
        }
        let separator = ['\t', ';', ','].into_iter().find(|&separator| line.contains(separator))?;
        let cells = line.split(separator).enumerate();
        let mut rows: Vec<(i64, usize)> =
            cells.filter_map(|(column, cell)| Some((row_number(cell)?, column))).collect();
        let numbers: Vec<i64> = rows.iter().map(|&(row, _)| row).collect();
        if numbers.len() < SMALLEST
            || numbers.is_sorted()
            || !is_permutation(&numbers, 0) && !is_permutation(&numbers, 1)
        {
            return None;
        }
        rows.sort_unstable();
        let columns = rows.into_iter().map(|(_, column)| column).collect();
        Some(Self { separator, columns, width: line.split(separator).count() })
    }

    /// The cells of a line under this header, in the order of the board's rows.
    pub fn reorder(&self, line: &str) -> Option<String> {
        let cells: Vec<&str> = line.split(self.separator).take(self.width + 1).collect();
        let in_order = || self.columns.iter().map(|&column| cells[column]).collect::<Vec<_>>().join(",");
        (cells.len() == self.width).then(in_order)
    }
}

fn row_number(cell: &str) -> Option<i64> {
    cell.trim_matches([' ', '"']).to_lowercase().strip_prefix("row")?.trim_start_matches([' ', '_']).parse().ok()
}
