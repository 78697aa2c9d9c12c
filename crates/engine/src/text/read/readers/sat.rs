//! Reads a SAT solver's model. The squares are numbered from 1, row by row, and an empty square's number is negative.

use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::errors::sized;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::words;
use crate::text::{Cause, Form, Malformed};
use crate::{Board, BoardSize, Square};

pub struct Sat<'a> {
    pub lines: &'a Lines<'a>,
    pub size: BoardSize,
}

impl Reader for Sat<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        &[LineKind::Literals]
    }

    fn guess(&self) -> Guess {
        Form::SatModel.into()
    }

    fn read(&self, _: Form, emit: Emit) {
        let mut lines = self.lines.of(self.kinds()).peekable();
        while let Some(first) = lines.next() {
            let mut values: Vec<bool> = literals(first.text).map(|literal| literal > 0).collect();
            let mut last = first.number;
            while let Some(line) =
                lines.next_if(|line| literals(line.text).next().map(i64::abs) == Some(values.len() as i64 + 1))
            {
                values.extend(literals(line.text).map(|literal| literal > 0));
                last = line.number;
            }
            if literals(first.text).next().map(i64::abs) == Some(1) {
                emit(FoundBoard { lines: first.number..=last, board: board(&values, self.size, first.number) });
            }
        }
    }
}

fn literals(line: &str) -> impl Iterator<Item = i64> {
    words::split(line).filter_map(|word| word.parse().ok()).filter(|&literal| literal != 0)
}

fn board(values: &[bool], current: BoardSize, line: usize) -> Result<Board, Malformed> {
    let n = values.len().isqrt();
    let squares = current.get().pow(2);
    // An encoding may add variables of its own after those of the squares.
    let size = if n * n == values.len() {
        sized(n, line)?
    } else if values.len() > squares {
        current
    } else {
        return Err(Malformed { line, cause: Cause::RowLength(values.len(), (n + 1).pow(2)) });
    };
    Ok(Board::new(size, Square::all(size).filter(|square| values[square.offset(size)]).collect()))
}
