//! Tables with ruled lines: their shading, their tall cells, and how many columns they rule off.

use super::kinds::Kind;
use super::lines::Lines;
use super::words::{SMALLEST, is_symbol};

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

/// Where each cell is several lines tall, its blank lines become part of the rules, so one row is left.
pub fn flatten_tall_cells(kinds: &mut [Kind]) {
    for table in kinds.split_mut(|kind| !matches!(kind, Kind::Border | Kind::Drawn | Kind::Punctuation)) {
        let bands = || table.split(|&kind| kind == Kind::Border).filter(|band| !band.is_empty());
        let height = bands().next().map_or(0, <[Kind]>::len);
        let is_one_row =
            |band: &[Kind]| band.len() == height && band.iter().filter(|&&kind| kind == Kind::Drawn).count() < 2;
        if !(2..SMALLEST).contains(&height) || bands().count() < SMALLEST || !bands().all(is_one_row) {
            continue;
        }
        for band in table.split_mut(|&kind| kind == Kind::Border).filter(|band| !band.is_empty()) {
            let row = band.iter().position(|&kind| kind == Kind::Drawn).unwrap_or(0);
            let kind = band[row];
            band.fill(Kind::Border);
            band[row] = kind;
        }
    }
}

/// How many columns the text's rules mark off, as `+---+---+---+---+` marks four, if they all agree.
pub fn columns(lines: &Lines) -> Option<usize> {
    let rules = lines.of(&[Kind::Border]).map(|line| line.text.trim());
    let mut widths = rules
        .filter(|rule| rule.starts_with("+--"))
        .map(|rule| if rule.contains(' ') { 0 } else { rule.matches("+-").count() });
    let first = widths.next().filter(|&width| width >= SMALLEST)?;
    let has_bars = lines.of(&[Kind::Drawn]).next()?.text.contains('|');
    (has_bars && widths.all(|width| width == first)).then_some(first)
}
