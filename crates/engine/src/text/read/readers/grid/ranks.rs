//! Finds and removes *ranks*: the numbers or letters beside the rows of a drawn board.

use crate::text::read::split::runs::{Word, WordRun};
use crate::text::read::words;

/// The ends at which rows have a rank.
#[derive(Clone, Copy)]
pub struct Ranks {
    left: bool,
    right: bool,
}

impl Ranks {
    pub fn of(rows: &[WordRun]) -> Self {
        let have_more_than = |count: usize| rows.iter().all(|row| row.words.len() > count);
        let left = have_more_than(1) && are_coordinates(rows.iter().map(|row| &row.words[0]));
        let ends = rows.iter().filter_map(|row| row.words.last());
        Self { left, right: have_more_than(1 + usize::from(left)) && are_coordinates(ends) }
    }

    /// The words of a row without its ranks. At least one is left.
    pub fn strip<'a, 'b>(self, mut words: &'b [Word<'a>]) -> &'b [Word<'a>] {
        if self.left && words.len() > 1 {
            words = &words[1..];
        }
        if self.right && words.len() > 1 {
            words = &words[..words.len() - 1];
        }
        words
    }

    /// The run without its ranks.
    pub fn strip_run<'a>(self, mut run: WordRun<'a>) -> WordRun<'a> {
        if self.left || self.right {
            run.words = self.strip(&run.words).to_vec();
        }
        run
    }
}

/// A number for a rank such as `7` or `g`, so that neighbouring ranks differ by one.
fn coordinate(word: &Word) -> Option<i64> {
    match word.text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(i64::from(letter.to_ascii_lowercase())),
        [b'0', _, ..] => None,
        _ => word.text.parse().ok(),
    }
}

/// Whether the words count by one, perhaps starting again for each of several boards.
fn are_coordinates<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> bool {
    let Some(values) = words.map(coordinate).collect::<Option<Vec<_>>>() else { return false };
    let period = values.iter().skip(1).position(|&value| value == values[0]).map_or(values.len(), |i| i + 1);
    words::are_counting(&values[..period]) && values.chunks(period).all(|board| values.starts_with(board))
}
