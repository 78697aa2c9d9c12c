//! Translates boards that are drawn in two unfamiliar symbols, such as `☆ ★ ☆ ☆`, into `Q` and `.`.

use super::spelling::respell;
use crate::text::read::words::{SMALLEST, is_symbol};

/// The symbols are looked for in this many lines at the start of the text.
const SAMPLE_LINES: usize = 200;
/// A line longer than this is not taken for a row.
const MAX_BYTES: usize = 1000;

/// The symbols for a queen and an empty square. Each may be two characters long, since a program may double them to
/// get square cells.
#[derive(Clone, PartialEq)]
pub struct Alphabet {
    queen: String,
    empty: String,
}

impl Alphabet {
    /// Finds the symbols, if several rows have the same one exactly once and the same other one everywhere else.
    pub fn of(text: &str) -> Option<Self> {
        let rows: Vec<Self> = text.lines().take(SAMPLE_LINES).filter_map(Self::of_row).collect();
        rows.iter().find(|&row| rows.iter().filter(|&other| other == row).count() >= SMALLEST).cloned()
    }

    fn of_row(line: &str) -> Option<Self> {
        if line.len() > MAX_BYTES {
            return None;
        }
        let chars: Vec<char> = respell(line).chars().filter(|c| !c.is_whitespace()).collect();
        if chars.iter().any(char::is_ascii_digit) || chars.iter().all(|&c| c.is_ascii() || is_symbol(c)) {
            return None;
        }
        [1, 2].into_iter().find_map(|width| {
            let mut cells: Vec<&[char]> = chars.chunks(width).collect();
            cells.sort_unstable();
            let groups: Vec<&[&[char]]> = cells.chunk_by(|a, b| a == b).collect();
            let ([[queen], empties] | [empties, [queen]]) = groups[..] else { return None };
            let is_unknown = |cell: &[char]| !cell.iter().all(|&c| is_symbol(c));
            (cells.len() >= SMALLEST && is_unknown(empties[0]))
                .then(|| Self { queen: queen.iter().collect(), empty: empties[0].iter().collect() })
        })
    }

    /// Rewrites a respelt line with `Q` and `.`, if it holds nothing but the two symbols.
    pub fn translate(&self, line: &str) -> Option<String> {
        let row = line.replace(&self.empty, ".").replace(&self.queen, "Q");
        row.chars().all(|c| c == '.' || c == 'Q' || c.is_whitespace()).then_some(row)
    }
}
