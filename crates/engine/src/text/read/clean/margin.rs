//! Removes the marker, such as `//` or `>`, that starts each line when output is quoted in a comment or a message.

use crate::text::read::words::is_prose;

const MARKERS: &[&str] = &["//", "--", "**", "*", "#", "%", ">"];

/// The marker that starts every line, or an empty string if there is none.
pub fn find(text: &str) -> &'static str {
    let lines = || text.lines().map(str::trim_start).filter(|line| !line.is_empty());
    let Some(marker) = MARKERS.iter().find(|marker| lines().all(|line| line.starts_with(**marker))) else { return "" };
    // `-`, `*` and `#` can also be squares. They count as a marker only if some line has prose after them.
    let may_be_squares = marker.starts_with(['-', '*', '#']);
    if !may_be_squares || lines().nth(3).is_some() && lines().any(is_prose) { marker } else { "" }
}

pub fn strip<'a>(line: &'a str, marker: &str) -> &'a str {
    if marker.is_empty() { line } else { line.trim_start().strip_prefix(marker).unwrap_or(line) }
}
