//! Reads boards that show only their queens. Each line has one mark, and the spaces before it give its column.

use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::errors::sized;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::{Lines, TextLine};
use crate::text::read::words::{self, SMALLEST};
use crate::text::{Cause, Form, Malformed};
use crate::{Board, Square};

const KINDS: &[LineKind] = &[LineKind::Drawn, LineKind::Files, LineKind::Counting];

pub struct Aligned<'a> {
    lines: &'a Lines<'a>,
}

/// Where the line's only mark is. A rank and a frame may stand before or after it.
fn indent(line: TextLine) -> Option<usize> {
    if line.text.matches('|').count() > 2 {
        return None;
    }
    let mut marks = line.text.chars().enumerate().filter(|&(_, c)| c != ' ' && c != '|' && !c.is_ascii_digit());
    let (place, mark) = marks.next().filter(|_| line.kind == LineKind::Drawn)?;
    // In `0 Q 0 0` the digits are squares.
    let mut ranks = line.text.split([' ', '|', mark]).filter(|rank| !rank.is_empty());
    let is_rank = |rank: &str| rank == "0" || rank.len() < 3 && !rank.starts_with('0');
    let has_one_rank_at_most = ranks.next().is_none_or(is_rank) && ranks.next().is_none();
    if marks.next().is_none() && has_one_rank_at_most && !words::EMPTY.contains(mark) { Some(place) } else { None }
}

/// Where each column's letter or number ends.
fn headings(line: TextLine) -> Vec<usize> {
    let chars: Vec<char> = line.text.chars().take(1000).collect();
    let is_end = |&i: &usize| {
        chars[i].is_alphabetic() || chars[i].is_numeric() && !chars.get(i + 1).is_some_and(|c| c.is_numeric())
    };
    (0..chars.len()).filter(is_end).collect()
}

impl<'a> Aligned<'a> {
    pub fn new(lines: &'a Lines) -> Option<Self> {
        let indents: Vec<usize> = lines.of(&[LineKind::Drawn]).take(100).map(indent).collect::<Option<_>>()?;
        let is_placed = indents.len() >= SMALLEST && indents.iter().any(|&indent| indent != indents[0]);
        if is_placed { Some(Self { lines }) } else { None }
    }
}

impl Reader for Aligned<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        KINDS
    }

    fn guess(&self) -> Guess {
        Form::Rows { crosses_forbid: false }.into()
    }

    fn read(&self, _: Form, emit: Emit) {
        let mut lines = self.lines.of(KINDS).peekable();
        let mut columns = Vec::new();
        while let Some(first) = lines.next() {
            let Some(first_indent) = indent(first) else {
                columns = headings(first);
                continue;
            };
            let mut indents = vec![first_indent];
            let mut last = first.number;
            while let Some(line) = lines.next_if(|&line| line.block == first.block && indent(line).is_some()) {
                indents.extend(indent(line));
                last = line.number;
            }
            if let Some(&footer) = lines.peek().filter(|line| line.block == first.block && line.kind != LineKind::Drawn)
            {
                columns = headings(footer);
            }
            emit(FoundBoard { lines: first.number..=last, board: board(&indents, &columns, first.number) });
        }
    }
}

fn board(indents: &[usize], headings: &[usize], line: usize) -> Result<Board, Malformed> {
    let n = indents.len();
    let size = sized(n, line)?;
    let left = indents.iter().copied().min().unwrap_or(0);
    let right = indents.iter().copied().max().unwrap_or(0);
    let evenly = |start: usize, pitch: usize| (0..n).map(|col| start + col * pitch).collect();
    // Without headings, the outermost marks are taken for the first and last columns. If that does not fit, columns
    // are counted from the left margin, one or two characters apart.
    let spanned = (right - left) / (n - 1).max(1);
    let layouts: [Vec<usize>; 4] = [headings.to_vec(), evenly(left, spanned), evenly(0, 1), evenly(0, 2)];
    for places in layouts.iter().filter(|places| places.len() == n) {
        let queen = |(row, indent)| Some(Square::new(row, places.iter().position(|place| place == indent)?));
        if let Some(queens) = indents.iter().enumerate().map(queen).collect() {
            return Ok(Board::new(size, queens));
        }
    }
    Err(Malformed { line, cause: Cause::RowCount(n, right - left + 1) })
}
