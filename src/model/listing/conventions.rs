//! Rewrites a listing, line by line, to match a book that fills columns or counts from 1. The originals fill rows and
//! count from 0. The tests run every listing in every convention, so they show when a new one needs another rule.

use nqueens_engine::recipe::Order;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conventions {
    pub is_from_one: bool,
    pub order: Order,
}

/// A search by columns is the same program with `r` and `c` swapped. Only the board that it reads or
/// writes out must keep its rows as rows. These rules come before that swap.
const BOARD_BY_COLUMNS: &[(&str, &str)] = &[
    ("board[r][c]", "board[c][r]"),
    ("board[i][j]", "board[j][i]"),
    ("queens[i] == j", "queens[j] == i"),
    ("for c in queens]", "for c in map(queens.index, range(n))]"),
    ("queens.map(", "[...queens.keys()].map((r) => queens.indexOf(r)).map("),
];

#[rustfmt::skip]
const FROM_ONE: &[(&str, &str)] = &[
    // The recursion and its loops.
    ("solve(0", "solve(1"), ("r == n", "r > n"), ("r === n", "r > n"), ("r == self.n", "r > self.n"),
    ("range(n)", "range(1, n + 1)"), ("0..n", "1..=n"), ("0..self.n", "1..=self.n"), ("(0..", "(1.."),
    ("c = 0; c < n", "c = 1; c <= n"), ("i = 0; i < n", "i = 1; i <= n"), ("j = 0; j < n", "j = 1; j <= n"),
    // The arrays, whose entry 0 is not used.
    ("n - 1 - r + c", "n - r + c"), ("2 * n - 1", "2 * n + 1"),
    ("[False] * n", "[False] * (n + 1)"), ("[0] * n", "[0] * (n + 1)"), ("[-1] * n", "[-1] * (n + 1)"),
    ("Array(n).fill(f", "Array(n + 1).fill(f"), ("Array(n).fill(0", "Array(n + 1).fill(0"),
    ("boolean[n]", "boolean[n + 1]"), ("int[n]", "int[n + 1]"), ("; n]", "; n + 1]"),
    ("assign(n, f", "assign(n + 1, f"), ("assign(n, 0", "assign(n + 1, 0"),
    // The column of a bit.
    ("bit_length() - 1", "bit_length()"), ("31 - Math", "32 - Math"), ("Zeros(bit)", "Zeros(bit) + 1"),
    ("ctz(bit)", "ctz(bit) + 1"), ("zeros() as usize", "zeros() as usize + 1"),
    // The board that is printed is still indexed from 0.
    ("board[r][c]", "board[r - 1][c - 1]"), ("board[c][r]", "board[c - 1][r - 1]"),
    ("board[i][j]", "board[i - 1][j - 1]"), ("board[j][i]", "board[j - 1][i - 1]"),
    ("i >= 0", "i >= 1"), ("0 <= j < n", "1 <= j <= n"), ("j >= 0 && j < n", "j >= 1 && j <= n"),
    ("* c + ", "* (c - 1) + "), ("repeat(c)", "repeat(c - 1)"), ("(n - 1 - c)", "(n - c)"),
    ("in queens]", "in queens[1:]]"), (".map((c)", ".slice(1).map((c)"),
];

impl Conventions {
    pub fn apply(self, line: &str) -> String {
        let mut line = line.to_owned();
        if self.order == Order::Columns {
            line = rewritten(line, BOARD_BY_COLUMNS);
        }
        if self.is_from_one {
            line = rewritten(line, FROM_ONE);
        }
        let writes_rows_out = line.contains("\"Q\" +");
        if self.order == Order::Columns && !writes_rows_out { with_names_swapped(&line) } else { line }
    }
}

fn rewritten(line: String, rules: &[(&str, &str)]) -> String {
    rules.iter().fold(line, |line, (from, to)| line.replace(from, to))
}

fn with_names_swapped(line: &str) -> String {
    let is_prose = line.trim_start().starts_with(['#', '"']);
    let is_separator = |c: char| !c.is_alphanumeric() && c != '_';
    let mut swapped = String::new();
    for word_and_separator in line.split_inclusive(is_separator) {
        let word = word_and_separator.trim_end_matches(is_separator);
        swapped += match (word, is_prose) {
            ("r", _) => "c",
            ("c", _) => "r",
            ("cols", _) | ("columns", true) => "rows",
            ("rows", true) => "columns",
            ("row", true) => "column",
            ("column", true) => "row",
            _ => word,
        };
        swapped += &word_and_separator[word.len()..];
    }
    swapped
}
