//! Records which lines were used, so that the user is told of any board that was left out.

use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::readers::count;
use crate::text::read::words::SMALLEST;

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LineRole {
    /// The line is part of a board, or it holds the count.
    Taken,
    /// The line is a title or the like, or it repeats a board in another form.
    PassedOver,
    /// The line looks like part of a board, but was not used.
    Unused,
}

/// The role of each line, until a board takes it.
pub fn before_reading(lines: &Lines) -> Vec<LineRole> {
    let role = |kind: &LineKind| if kind.looks_like_a_board() { LineRole::Unused } else { LineRole::PassedOver };
    let mut roles: Vec<LineRole> = lines.kinds.iter().map(role).collect();
    // Most lines of these kinds are counts and dividers, but `2413` may be a board and `....` may be a row.
    for line in lines.of(&[LineKind::Figure, LineKind::Repeated]) {
        let text = line.text.trim();
        if count::is_board(text) || text.starts_with('.') && text.len() >= SMALLEST {
            roles[line.number - 1] = LineRole::Unused;
        }
    }
    roles
}

/// How many lines were not taken, apart from blank ones, borders and brackets.
pub fn skipped(lines: &Lines, roles: &[LineRole]) -> usize {
    let has_content =
        |kind: LineKind| !kind.is_decoration() && kind != LineKind::Blank && kind != LineKind::Punctuation;
    lines.kinds.iter().zip(roles).filter(|&(&kind, &role)| has_content(kind) && role != LineRole::Taken).count()
}
