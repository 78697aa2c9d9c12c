//! Finds a bare count of solutions, such as `92`, `Total: 92` or `Found 92 solutions`.

use crate::BoardSize;
use crate::text::read::clean::spelling::respell;
use crate::text::read::clean::stamps::Stamps;
use crate::text::read::words::{is_any_of, is_digits, is_permutation};

/// A longer text is not a bare count.
const MAX_BYTES: usize = 4096;
const COUNTED: &[&str] = &["solutions", "ways", "placements", "arrangements", "configurations", "results"];
const OTHER_FIGURES: &[&str] = &["time", "ms", "seconds", "nodes", "steps", "calls"];
const TOTALS: &[&str] = &["total", "count", "answer", "output", "result"];

#[derive(Clone, Copy)]
pub struct Count {
    pub value: u64,
    pub line: usize,
    /// Whether its digits are also the columns of a whole board, as those of 2413 are.
    pub is_also_a_board: bool,
}

/// The count, if the text has exactly one.
pub fn find(text: &str, size: BoardSize) -> Option<Count> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let mut named = Vec::new();
    let mut bare = Vec::new();
    let mut labelled = Vec::new();
    let stamps = Stamps::of(text);
    for (line, text) in (1..).zip(text.lines()) {
        let text = respell(stamps.strip(text).unwrap_or(text));
        let count = |word: &str| Some(Count { value: value(word)?, line, is_also_a_board: is_board(word) });
        let is_named = |count: Count| Count { is_also_a_board: false, ..count };
        bare.extend(count(text.trim()));
        named.extend(named_number(&text).and_then(count).map(is_named));
        // In another language, a label is the only sign of a count.
        if let Some((label, number)) = text.split_once(':')
            && !label.is_ascii()
        {
            labelled.extend(count(number.trim()).map(is_named));
        }
    }
    // A bare number beside a named count is the size that was typed in.
    match (&named[..], &bare[..], &labelled[..]) {
        ([count], [] | [_], _) | ([], [count], _) | ([], [], [count]) => Some(*count),
        // Of two bare numbers the first is the size, if the second is too large to be a column.
        ([], [_, count], _) if count.value > size.get() as u64 && !count.is_also_a_board => Some(*count),
        _ => None,
    }
}

/// The number that a line calls a count.
fn named_number(line: &str) -> Option<&str> {
    let words: Vec<&str> = line
        .split([' ', '\t', ':', '=', '(', ')', '"', '{', '}'])
        .map(|word| word.trim_end_matches(['.', ',', '!']))
        .filter(|word| !word.is_empty())
        .collect();
    let find = |choices: &[&str]| words.iter().position(|word| is_any_of(word, choices));
    let is_at = |i: usize, choices: &[&str]| words.get(i).is_some_and(|word| is_any_of(word, choices));
    let is_size = |i: usize| i > 0 && is_at(i - 1, &["n", "size"]) || is_at(i + 1, &["queens", "queen", "x"]);
    let numbers: Vec<usize> = (0..words.len()).filter(|&i| value(words[i]).is_some() && !is_size(i)).collect();
    let after = |keyword: usize| numbers.iter().find(|&&i| i > keyword);

    let place = match find(COUNTED) {
        // In `92 distinct solutions` the count comes first, and in `Solutions found: 92` it comes after.
        Some(keyword) => numbers.iter().rfind(|&&i| i < keyword && keyword - i <= 2).or_else(|| after(keyword)),
        None if find(OTHER_FIGURES).is_some() => None,
        None => after(find(TOTALS)?),
    };
    place.map(|&i| words[i])
}

/// Parses a count such as `14200` or `14,200`.
fn value(word: &str) -> Option<u64> {
    let mut groups = word.split(',');
    let first = groups.next()?;
    let is_padded = first.len() > 1 && first.starts_with('0');
    let is_number = is_digits(first) && !is_padded && groups.all(|group| group.len() == 3 && is_digits(group));
    if is_number { word.replace(',', "").parse().ok() } else { None }
}

/// Whether the digits of a number are the columns of a whole board.
pub fn is_board(word: &str) -> bool {
    let digits: Vec<i64> = word.chars().take(11).filter_map(|c| c.to_digit(10)).map(i64::from).collect();
    digits.len() > 3 && (is_permutation(&digits, 0) || is_permutation(&digits, 1))
}
