//! Reads the forbidden squares of CSPLib's problem 80: `letting n = 6`, then `letting blocks = [[1, 2], [2, 5]]`.
//! Rows and columns are counted from 1.

use super::lists;
use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::errors::sized;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::split::runs::{self, WordRun};
use crate::text::read::words;
use crate::text::{Cause, Form, Malformed};
use crate::{Board, BoardSize, Square};

const KINDS: &[LineKind] = &[LineKind::Blocks, LineKind::Numbers, LineKind::Bits, LineKind::Punctuation];

pub struct Blocks<'a> {
    lines: &'a Lines<'a>,
    n: usize,
}

impl<'a> Blocks<'a> {
    pub fn new(text: &str, lines: &'a Lines, current: BoardSize) -> Self {
        let stated = text.lines().find_map(|line| {
            let mut words = line.split([' ', '=', ';']).filter(|word| !["", "letting", "be"].contains(word));
            if words::is_any_of(words.next()?, &["n"]) { words.next()?.parse().ok() } else { None }
        });
        Self { lines, n: stated.unwrap_or(current.get()) }
    }

    fn board(&self, pairs: impl Iterator<Item = WordRun<'a>>, line: usize) -> Result<Board, Malformed> {
        let size = sized(self.n, line)?;
        let range = 1..=self.n as i64;
        let mut blocked = Vec::new();
        for pair in pairs {
            let line = pair.line();
            match lists::values(&pair.words)[..] {
                [] => {}
                [row, col] if range.contains(&row) && range.contains(&col) => {
                    blocked.push(Square::new(row as usize - 1, col as usize - 1));
                }
                [row, col] => return Err(Malformed { line, cause: Cause::OffBoard(format!("[{row}, {col}]"), size) }),
                _ => return Err(Malformed { line, cause: Cause::RowLength(pair.length, 2) }),
            }
        }
        blocked.sort_unstable();
        blocked.dedup();
        Ok(Board { size, queens: Vec::new(), blocked })
    }
}

impl Reader for Blocks<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        KINDS
    }

    fn guess(&self) -> Guess {
        Form::Blocks.into()
    }

    fn read(&self, _: Form, emit: Emit) {
        let mut lines = self.lines.of(KINDS).skip_while(|line| line.kind != LineKind::Blocks);
        let Some(first) = lines.next() else { return };
        let last = lines.take_while(|line| line.block == first.block && line.kind != LineKind::Blocks).last();
        let lines = first.number..=last.unwrap_or(first).number;
        let pairs = runs::split(self.lines, KINDS, false).filter(|run| lines.contains(&run.line()));
        let board = self.board(pairs, first.number);
        emit(FoundBoard { lines, board });
    }
}
