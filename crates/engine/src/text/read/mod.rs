//! Finds the boards in a text.
//!
//! One line seldom says what it is: `0 1 0 0` is a row of a matrix or a list of columns. So reading has stages. Each
//! is a folder, and uses only the stages before it.
//!
//! 1. [`clean`] removes what is not the program's own output, and gives each symbol one spelling.
//! 2. [`classify`] takes the labels off each line, and says what kind of line is left.
//! 3. [`split`] cuts the lines into runs of words.
//! 4. [`readers`] turn those into boards. There is one reader for each family of forms.
//! 5. [`choose`] lets every reader try, and reads the text with the best one.
//!
//! [`cases`] is built on these. It divides a judge's result panel into parts, so that each can be read by itself.

pub mod cases;
pub mod choose;
mod classify;
mod clean;
mod progress;
mod readers;
mod split;
mod words;

use choose::scan;

use super::decode::decode;
use super::{Form, MAX_BYTES, Malformed, Refusal};
use crate::{Board, BoardSize};

/// What a text holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// How the text was understood.
    pub form: Form,
    /// Other forms that also fit the text.
    pub others: Vec<Form>,
    /// The boards, in order. Some may be malformed, as long as one is not.
    pub boards: Vec<Result<Board, Malformed>>,
    /// Whether the text is written as a list of boards, even a list of one board or none.
    pub is_list: bool,
    /// How many titles and other lines were passed over.
    pub skipped_lines: usize,
}

/// Reads the boards in a text or a file, and passes over whatever else it holds. `size` is the size of the current
/// board, for forms that do not show one. `choice` is one of the forms that an earlier call offered. The encoding is
/// taken from the byte order mark, or else detected from the bytes.
pub fn read(bytes: &[u8], size: BoardSize, choice: Option<Form>) -> Result<Reading, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err(Refusal::TooLong);
    }
    read_text(&decode(bytes, &[]), size, choice)
}

/// Reads text that is already decoded. Writing calls this, so a program that only writes needs no decoder's tables.
pub fn read_text(text: &str, size: BoardSize, choice: Option<Form>) -> Result<Reading, Refusal> {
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
