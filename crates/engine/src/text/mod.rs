//! Boards as people write them: reading, writing, and checking a program's output.
//!
//! ```
//! use nqueens_engine::{BoardSize, text};
//!
//! let reading = text::read(b"['.Q..', '...Q', 'Q...', '..Q.']", BoardSize::CHESS, None).unwrap();
//! let board = reading.boards[0].as_ref().unwrap();
//! assert_eq!(text::write(board, text::Format::Columns).unwrap(), "[1, 3, 0, 2]");
//! ```

mod aligned;
mod alphabet;
mod blocks;
mod brackets;
#[doc(hidden)]
pub mod cases;
mod cells;
mod check;
mod count;
mod decode;
mod errors;
mod fen;
mod grid;
mod header;
mod kinds;
mod labels;
mod legend;
mod lines;
mod lists;
mod margin;
mod numbers;
mod phrases;
mod placements;
mod progress;
mod ranks;
mod reader;
pub(crate) mod roles;
mod rows;
mod ruled;
mod runs;
mod sat;
#[doc(hidden)]
pub mod scan;
mod source;
mod squares;
mod stamps;
mod survey;
mod tables;
mod twins;
mod words;
mod write;

pub use check::{Checker, CountCheck, Diagnosis, Flaw, FlawKind, Report, Resemblance, check};
pub use errors::{Cause, Malformed, Refusal};
pub use write::{Format, write, write_as};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::{Board, BoardSize};

/// The longest text that [`read`] accepts.
pub const MAX_BYTES: usize = 16 << 20;

/// One way to understand a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Form {
    /// A list with no boards in it.
    Nothing,
    /// A symbol for each square.
    Rows {
        /// Whether `x` is a forbidden square, and not an empty one.
        crosses_forbid: bool,
    },
    /// 1 for a queen, and 0 for none.
    Matrix,
    /// The notation of chess programs.
    Fen,
    /// Chess names.
    Squares(Scope),
    /// A row and a column for each queen, counted from this number.
    Pairs(u8, Scope),
    /// The column of each row's queen, counted from this number.
    Columns(u8, Scope),
    /// The row of each column's queen, counted from this number.
    RowsByColumn(u8, Scope),
    /// No board, but a number of solutions.
    Count,
    /// A symbol for each square, with marks that are not plainly queens.
    Marks {
        /// Whether the marks are forbidden squares, and not queens.
        forbid: bool,
    },
    /// A sentence for each queen, with her row and column counted from this number.
    Sentences(u8),
    /// A term such as `queen(1, 2)` for each queen, counted from this number.
    Terms(u8),
    /// A solver's variables, such as `Q_1 = 2`, counted from this number.
    Variables(u8),
    /// A SAT solver's model, with a variable for each square.
    SatModel,
    /// The forbidden squares of CSPLib's problem 80.
    Blocks,
}

/// Where the size comes from, in a form that does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Scope {
    /// The board is as large as the list is long.
    Whole,
    /// The list is part of a board of the current size.
    Partial,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// How it was understood.
    pub form: Form,
    /// Other ways that make sense of it.
    pub others: Vec<Form>,
    /// A list may hold malformed boards, as long as one is sound.
    pub boards: Vec<Result<Board, Malformed>>,
    /// Whether it is written as a list of boards, even of one or none.
    pub is_list: bool,
    /// Titles and other lines that were passed over.
    pub skipped_lines: usize,
}

fn sized(n: usize, line: usize) -> Result<BoardSize, Malformed> {
    BoardSize::new(n).map_err(|_| Malformed { line, cause: Cause::TooLarge(n) })
}

/// Reads the boards in a text or a file, and passes over whatever else it holds. `size` is that of the
/// current board. `choice` is one of the forms that an earlier call offered. The encoding is that of the
/// byte order mark, or else the one that a browser would detect.
pub fn read(bytes: &[u8], size: BoardSize, choice: Option<Form>) -> Result<Reading, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::TooLong);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _encoding, _had_errors) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    read_text(&text, size, choice)
}

/// Reads text that is already decoded. The worker calls only this, and so does without the decoder's tables.
fn read_text(text: &str, size: BoardSize, choice: Option<Form>) -> Result<Reading, Refusal> {
    let mut boards = Vec::new();
    let scan = scan::scan_text(text, size, choice, &mut |board| boards.push(board), &|_| {})?;
    Ok(Reading {
        form: scan.form,
        others: scan.others,
        boards,
        is_list: scan.is_list,
        skipped_lines: scan.skipped_lines,
    })
}
