//! Finds the boards of a list from its brackets alone.

use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::{Form, Scope};
use crate::{Board, BoardSize};

/// The number of the line on which each list inside the outer square brackets ends.
pub fn inner_lists(lines: &Lines, kinds: &'static [LineKind]) -> impl Iterator<Item = usize> {
    let mut depth = 0;
    let chars = lines.of(kinds).flat_map(|line| line.text.chars().map(move |c| (line.number, c)));
    chars.filter_map(move |(line, c)| {
        match c {
            '[' => depth += 1,
            ']' => depth -= 1,
            _ => {}
        }
        if c == ']' && depth == 1 { Some(line) } else { None }
    })
}

/// Reads `[[], []]`, which a program prints if it stores its one list of columns without a copy and then empties it.
pub struct EmptyLists<'a> {
    pub lines: &'a Lines<'a>,
    pub size: BoardSize,
}

impl Reader for EmptyLists<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        &[LineKind::Punctuation]
    }

    fn guess(&self) -> Guess {
        Form::Columns(0, Scope::Partial).into()
    }

    fn read(&self, _: Form, emit: Emit) {
        for line in inner_lists(self.lines, self.kinds()) {
            emit(FoundBoard { lines: line..=line, board: Ok(Board::new(self.size, Vec::new())) });
        }
    }
}
