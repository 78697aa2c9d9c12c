//! Tells a mended version of a program from a different program, when one is pasted over the other.

use std::collections::HashSet;

/// A revision keeps at least this much of the text, in whole lines.
const LEAST_PERCENT_KEPT: usize = 80;

pub fn is_revision(before: &str, after: &str) -> bool {
    let lines_after: HashSet<&str> = after.lines().map(str::trim).collect();
    let lines_before = before.lines().map(str::trim);
    let total: usize = lines_before.clone().map(str::len).sum();
    let kept: usize = lines_before.filter(|line| lines_after.contains(line)).map(str::len).sum();
    100 * kept >= LEAST_PERCENT_KEPT * total
}
