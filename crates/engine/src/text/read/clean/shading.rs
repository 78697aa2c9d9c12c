//! Removes the shading from the dark squares of a ruled table.

use crate::text::read::words::{SMALLEST, is_symbol};

/// The row with spaces in place of shading such as `:::`, which would otherwise pass for a label's colon.
pub fn without_shading(line: String) -> String {
    let (Some(start), Some(end)) = (line.find('|'), line.rfind('|')) else { return line };
    let cells = &line[start..end];
    let Some(shade) = cells.split('|').find_map(shade_of) else { return line };
    // In Markdown's `|:---:|` the colons belong to a rule.
    if cells.matches('|').count() < SMALLEST || cells.contains('-') {
        return line;
    }
    format!("{}{}{}", &line[..start], cells.replace(shade, " "), &line[end..])
}

/// The sign that fills a cell, unless it could be a square, a queen's mark or part of a rule.
fn shade_of(cell: &str) -> Option<char> {
    let cell = cell.trim();
    let sign = cell.chars().next().filter(|&c| c.is_ascii_punctuation() && !is_symbol(c) && !"=\"".contains(c))?;
    (cell.chars().all(|c| c == sign) && (cell.len() > 1 || sign == ':')).then_some(sign)
}
