//! Lets every reader try the text, and ranks them by the boards that they find.

use std::cmp::Reverse;

use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::readers::aligned::Aligned;
use crate::text::read::readers::blocks::Blocks;
use crate::text::read::readers::brackets::{self, EmptyLists};
use crate::text::read::readers::fen::Fen;
use crate::text::read::readers::grid::GridReader;
use crate::text::read::readers::numbers::Numbers;
use crate::text::read::readers::placements::Placements;
use crate::text::read::readers::reader::{Guess, Reader};
use crate::text::read::readers::sat::Sat;
use crate::text::read::readers::squares::Squares;
use crate::text::read::words::SMALLEST;
use crate::text::{Cause, Form, Malformed};
use crate::{Board, BoardSize};

pub struct CandidateReader<'a> {
    pub reader: Box<dyn Reader + 'a>,
    pub guess: Guess,
}

/// How much a reader found. Scores compare by `convincing` first, and by `lines` only on a tie.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ReaderScore {
    /// How many of the boards are too large and complete to have come from noise by chance. Whether their queens
    /// attack plays no part, so a wrong answer is never passed over in favour of a right one.
    pub convincing: usize,
    /// How many lines all the reader's boards take up.
    pub lines: usize,
}

/// The readers that have lines to read, best first.
pub fn candidates<'a>(text: &str, lines: &'a Lines, size: BoardSize) -> Vec<CandidateReader<'a>> {
    let mut candidates: Vec<CandidateReader> = readers(text, lines, size)
        .into_iter()
        .map(|reader| CandidateReader { guess: reader.guess(), reader })
        .collect();
    // Rows of 0 and 1 may be a matrix even among other numbers.
    if lines.has(LineKind::Bits) && candidates.iter().all(|candidate| candidate.guess.forms[0] != Form::Matrix) {
        let matrix = CandidateReader { reader: Box::new(GridReader::of_bits(lines)), guess: Form::Matrix.into() };
        if score(&matrix, lines).convincing > 0 {
            candidates.insert(0, matrix);
        }
    }
    if candidates.len() > 1 {
        candidates.sort_by_cached_key(|candidate| Reverse(score(candidate, lines)));
    }
    candidates
}

fn readers<'a>(text: &str, lines: &'a Lines, size: BoardSize) -> Vec<Box<dyn Reader + 'a>> {
    let mut readers: Vec<Box<dyn Reader>> = Vec::new();
    if lines.has(LineKind::Blocks) {
        return vec![Box::new(Blocks::new(text, lines, size))];
    }
    if let Some(aligned) = Aligned::new(lines) {
        readers.push(Box::new(aligned));
    } else if let Some(grid) = GridReader::of_symbols(lines) {
        readers.push(Box::new(grid));
    }
    if lines.has(LineKind::Fen) {
        readers.push(Box::new(Fen(lines)));
    }
    if let Some(squares) = Squares::new(lines, size) {
        readers.push(Box::new(squares));
    }
    if lines.has(LineKind::Literals) {
        readers.push(Box::new(Sat { lines, size }));
    }
    for kinds in [&[LineKind::Terms], &[LineKind::Sentence], &[LineKind::Variables]] {
        if lines.has(kinds[0]) {
            readers.push(Box::new(Placements { lines, kinds, size }));
        }
    }
    if let Some(numbers) = Numbers::new(lines, size) {
        readers.push(Box::new(numbers));
    }
    if readers.is_empty() && brackets::inner_lists(lines, &[LineKind::Punctuation]).next().is_some() {
        readers.push(Box::new(EmptyLists { lines, size }));
    }
    readers
}

pub fn score(candidate: &CandidateReader, lines: &Lines) -> ReaderScore {
    let form = candidate.guess.forms[0];
    let mut score = ReaderScore::default();
    lines.progress.start_pass(0.2);
    candidate.reader.read(form, &mut |found| {
        let kinds = &lines.kinds[found.lines.start() - 1..*found.lines.end()];
        let is_list = matches!(form, Form::Columns(..));
        // A heading or a row of a matrix can be read as a list of columns too, but earns the reader nothing.
        let is_by_chance = is_list
            && kinds.iter().all(|kind| matches!(kind, LineKind::Bits | LineKind::NumberedBits | LineKind::Counting));
        if !is_by_chance {
            score.convincing += usize::from(is_convincing(&found.board, form, kinds.len()));
            score.lines += kinds.iter().filter(|kind| kind.looks_like_a_board()).count();
        }
    });
    score
}

fn is_convincing(board: &Result<Board, Malformed>, form: Form, lines: usize) -> bool {
    let is_drawn = matches!(form, Form::Rows { .. } | Form::Marks { .. } | Form::Matrix | Form::Fen | Form::Blocks);
    match board {
        Ok(board) => board.size.get() >= SMALLEST && (is_drawn || board.queens.len() >= board.size.get()),
        Err(Malformed { cause: Cause::RowLength(_, n), .. }) => is_drawn && *n >= SMALLEST && lines >= *n,
        Err(_) => false,
    }
}
