//! Removes the shading from the dark squares of a ruled table.

use crate::text::read::words::{SMALLEST, is_symbol};

/// Replaces shading such as `:::` with spaces. Otherwise its colons would be taken for the end of a label.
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

/// The character that shades a cell. One that could be a square, a queen or part of a ruled line is not shading.
fn shade_of(cell: &str) -> Option<char> {
    let cell = cell.trim();
    let sign = cell.chars().next().filter(|&c| c.is_ascii_punctuation() && !is_symbol(c) && !"=\"".contains(c))?;
    (cell.chars().all(|c| c == sign) && (cell.len() > 1 || sign == ':')).then_some(sign)
}
