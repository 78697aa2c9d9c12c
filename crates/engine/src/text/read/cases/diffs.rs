//! Recovers two values from a diff, which has `+` or `-` before the lines that only one of them has.

use super::parts::{Part, PartKind};
use super::values;
use crate::text::read::words::is_any_of;

/// Gathers the two values, line by line.
pub struct Diff {
    output: Part,
    expected: Part,
    /// The sign before the lines that only the program's value has.
    output_sign: char,
    /// How many more brackets the program's value has opened than closed.
    depth: i64,
    has_started: bool,
}

impl Diff {
    /// Starts a diff if the line is its legend: Jest's `+ Received`, Node's `+ actual - expected` or Mocha's
    /// `+ expected - actual`.
    pub fn after_legend(line: &str, number: usize) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        let (output_sign, name) = words.chunks(2).find_map(|pair| match *pair {
            [sign @ ("+" | "-"), name] if is_any_of(name, &["received", "actual"]) => {
                Some((sign.chars().next()?, name))
            }
            _ => None,
        })?;
        Some(Self {
            output: Part::new(PartKind::Output, name, number, ""),
            expected: Part::new(PartKind::Expected, "", number, ""),
            output_sign,
            depth: 0,
            has_started: false,
        })
    }

    /// Takes the next line, or returns `false` if the diff has ended.
    pub fn take(&mut self, line: &str) -> bool {
        let line = line.trim().replace("Array [", "[");
        if self.has_started && (line.is_empty() || self.depth <= 0 && !line.starts_with(['+', '-'])) {
            return false;
        }
        self.has_started |= !line.is_empty();
        let (output, expected) = match line.strip_prefix(['+', '-']) {
            Some(rest) if line.starts_with(self.output_sign) => (rest, ""),
            Some(rest) => ("", rest),
            // Node marks the lines that it skips in this way.
            None if line == "..." => ("[...]", "[...]"),
            None => (line.as_str(), line.as_str()),
        };
        // Jest opens an excerpt with `@@`, and the excerpt's brackets need not match.
        self.depth += if line.starts_with("@@") { i64::from(u16::MAX) } else { values::open_brackets(output) };
        self.output.push_line(output);
        self.expected.push_line(expected);
        true
    }

    pub fn into_parts(self) -> [Part; 2] {
        [self.output, self.expected]
    }
}
