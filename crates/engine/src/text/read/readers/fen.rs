//! Reads FEN, such as `Q7/4Q3/…`. It lists the rows from the top, with a number for each run of empty squares.

use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::errors::sized;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::{Cause, Form, Malformed};
use crate::{Board, Square};

pub struct Fen<'a>(pub &'a Lines<'a>);

impl Reader for Fen<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        &[LineKind::Fen]
    }

    fn guess(&self) -> Guess {
        Form::Fen.into()
    }

    fn read(&self, _: Form, emit: Emit) {
        for line in self.0.of(self.kinds()) {
            let fen = line.text.split_whitespace().next().unwrap_or_default();
            emit(FoundBoard { lines: line.number..=line.number, board: board(fen, line.number) });
        }
    }
}

fn board(fen: &str, line: usize) -> Result<Board, Malformed> {
    let mut board = Board::new(sized(fen.split('/').count(), line)?, Vec::new());
    let n = board.size.get();
    for (row, text) in fen.split('/').enumerate() {
        let (mut col, mut run) = (0usize, 0usize);
        for symbol in text.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit as usize);
                continue;
            }
            col = col.saturating_add(std::mem::take(&mut run));
            let square = (col < n).then(|| Square::new(row, col));
            match symbol {
                'Q' | 'q' => board.queens.extend(square),
                '#' => board.blocked.extend(square),
                '.' => {}
                _ => return Err(Malformed { line, cause: Cause::Symbol(symbol.into()) }),
            }
            col = col.saturating_add(1);
        }
        if col.saturating_add(run) != n {
            return Err(Malformed { line, cause: Cause::RowLength(col.saturating_add(run), n) });
        }
    }
    Ok(board)
}
