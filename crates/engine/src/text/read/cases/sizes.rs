//! Finds the board size that a line states: `n = 9`, `9-queens`, `9x9` or `count_layouts(9)`.

use crate::BoardSize;

/// Words that come before a size, with or without a sign between.
const NAMES: &[&str] = &["size", "number of queens", "크기", "大小", "皇后数", "皇后个数", "皇后数量"];
/// Words that come after a size.
const UNITS: &[&str] = &["-queen", "皇后", " 皇后", "-퀸"];
/// In any text, a call of a function with one of these in its name takes the size.
const SOLVERS: &[&str] = &["queens", "nqueen", "solve", "count", "total"];
/// In a test, every call takes the size, unless the function's name starts with one of these.
const TEST_HELPERS: &[&str] =
    &["tobe", "toequal", "tohave", "tostrict", "is", "has", "equal", "assert", "range", "array"];
/// A size is looked for in this many bytes at the start of a line.
const SEARCHED_BYTES: usize = 300;

/// A size, and where its statement ends in the line.
pub struct Stated {
    pub size: BoardSize,
    pub end: usize,
}

/// The first size in a line of a program's output.
pub fn in_output(line: &str) -> Option<Stated> {
    find(line, |function| SOLVERS.iter().any(|solver| function.contains(solver)))
}

/// The first size in a line of a test or of its report.
pub fn in_test(line: &str) -> Option<Stated> {
    find(line, |function| !function.is_empty() && !TEST_HELPERS.iter().any(|helper| function.starts_with(helper)))
}

/// The size in a judge's input, which holds no other number.
pub fn in_input(line: &str) -> Option<BoardSize> {
    BoardSize::new(line.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()?).ok()
}

fn find(line: &str, takes_the_size: impl Fn(&str) -> bool) -> Option<Stated> {
    let length = line.char_indices().map(|(i, _)| i).find(|&i| i >= SEARCHED_BYTES).unwrap_or(line.len());
    let line = line[..length].to_ascii_lowercase();
    let mut end = 0;
    while let Some(gap) = line[end..].find(|c: char| c.is_ascii_digit()) {
        let start = end + gap;
        end = line[start..].find(|c: char| !c.is_ascii_digit()).map_or(line.len(), |digits| start + digits);
        let (before, digits, after) = (&line[..start], &line[start..end], &line[end..]);
        let Some(size) = digits.parse().ok().and_then(|n| BoardSize::new(n).ok()) else { continue };
        let is_call =
            after.starts_with(')') && before.strip_suffix('(').is_some_and(|call| takes_the_size(last_word(call)));
        let has_unit = UNITS.iter().any(|unit| after.starts_with(unit))
            || after.starts_with(" queens") && ["for", "of"].contains(&last_word(before.trim_end()));
        if is_call || has_unit || is_named(before, after) {
            return Some(Stated { size, end: end + usize::from(is_call) });
        }
        if let Some(rest) = after_square(before, digits, after) {
            return Some(Stated { size, end: line.len() - rest.len() });
        }
    }
    None
}

fn last_word(text: &str) -> &str {
    text.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// Whether the number stands in `n = 9` or `Board size: 9`, and not in `size: 1.5 MB` or `n: 1 3 0 2`.
fn is_named(before: &str, after: &str) -> bool {
    let name = before.trim_end_matches([' ', '\t', '=', ':', '：', '"', '?']);
    let has_sign = before[name.len()..].contains(['=', ':', '：']);
    let goes_on =
        after.strip_prefix(['.', ',', ' ']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_other_size = ["population", "list", "step", "file", "stack", "batch", "tournament", "result", "solutions"]
        .iter()
        .any(|thing| name.trim_end_matches("size").trim_end_matches([' ', '_', '.']).ends_with(thing));
    !goes_on && !is_other_size && (last_word(name) == "n" && has_sign || NAMES.iter().any(|word| name.ends_with(word)))
}

/// What follows `9x9` or `9 × 9`, if the number is the first of those two.
fn after_square<'a>(before: &str, digits: &str, after: &'a str) -> Option<&'a str> {
    let other_side =
        after.trim_start().strip_prefix(['x', '×']).and_then(|rest| rest.trim_start().strip_prefix(digits));
    let is_in_a_row = |text: &str| text.trim().starts_with('x') || text.starts_with(|c: char| c.is_ascii_digit());
    other_side.filter(|rest| !is_in_a_row(rest) && digits != "1" && last_word(before).is_empty())
}
