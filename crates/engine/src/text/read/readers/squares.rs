//! Reads boards that are written as chess names, such as `b4 d5` or `Qb4, Qd5`.

use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::errors::sized;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::split::runs::{self, Word, WordRun};
use crate::text::read::words::{self, SMALLEST, bare_name, is_square_name};
use crate::text::{Cause, Form, Malformed, Scope};
use crate::{Board, BoardSize, Square};

const KINDS: &[LineKind] = &[LineKind::Names, LineKind::Punctuation];

/// Finds the misspelt name in a line such as `b4 d5 ee`. That line is classified as prose, but is meant as a board.
pub fn misspelt_name(text: &str) -> Option<Malformed> {
    (1..).zip(text.lines()).find_map(|(line, text)| {
        let mut odd_words = words::split(text).filter(|word| !is_square_name(word));
        let odd_word = odd_words.next()?;
        let names = words::split(text).filter(|word| is_square_name(word)).count();
        (names > 1 && odd_words.next().is_none()).then(|| Malformed { line, cause: Cause::Symbol(odd_word.into()) })
    })
}

pub struct Squares<'a> {
    lines: &'a Lines<'a>,
    size: BoardSize,
    /// Whether each run is a board. Otherwise each block is.
    is_one_per_run: bool,
}

impl<'a> Squares<'a> {
    pub fn new(lines: &'a Lines, size: BoardSize) -> Option<Self> {
        if !lines.has(LineKind::Names) {
            return None;
        }
        let sample = runs::sample(runs::split(lines, KINDS, false));
        let usual = words::commonest(sample.iter().map(|run| run.length), 0);
        let same = sample.iter().filter(|run| run.length == usual).count();
        let is_whole = |run: &WordRun| run.length >= SMALLEST && board(run, Scope::Whole, size).is_ok();
        let is_one_per_run =
            usual >= SMALLEST && same == sample.len() || sample.iter().filter(|run| is_whole(run)).count() > 1;
        Some(Self { lines, size, is_one_per_run })
    }

    fn lists(&self) -> impl Iterator<Item = WordRun<'a>> {
        let mut runs = runs::split(self.lines, KINDS, false).peekable();
        std::iter::from_fn(move || {
            let mut list = runs.next()?;
            while let Some(run) = runs.next_if(|run| !self.is_one_per_run && run.group == list.group) {
                list.append(run);
            }
            Some(list)
        })
    }
}

impl Reader for Squares<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        KINDS
    }

    fn guess(&self) -> Guess {
        let partial = Form::Squares(Scope::Partial);
        let whole = Form::Squares(Scope::Whole);
        let mut lists = self.lists();
        let Some(first) = lists.next() else { return partial.into() };
        let Ok(own_board) = board(&first, Scope::Whole, self.size) else { return partial.into() };
        if board(&first, Scope::Partial, self.size).is_err() {
            return whole.into();
        }
        if own_board.size == self.size {
            return partial.into();
        }
        // Names do not show the board's size. The current size is likeliest, unless the names fill a board of their
        // own.
        let is_answer = first.length >= SMALLEST && (own_board.conflicts().is_empty() || lists.next().is_some());
        Guess::likeliest_first(if is_answer { vec![whole, partial] } else { vec![partial, whole] })
    }

    fn read(&self, form: Form, emit: Emit) {
        let Form::Squares(scope) = form else { return };
        for list in self.lists() {
            emit(FoundBoard { lines: list.line()..=list.last_line(), board: board(&list, scope, self.size) });
        }
    }
}

fn board(list: &WordRun, scope: Scope, size: BoardSize) -> Result<Board, Malformed> {
    let size = if scope == Scope::Whole { sized(list.length, list.line())? } else { size };
    let square = |&Word { line, text, .. }: &Word| {
        let cause =
            || if is_square_name(text) { Cause::OffBoard(text.into(), size) } else { Cause::Symbol(text.into()) };
        Square::from_name(bare_name(text), size).ok_or_else(|| Malformed { line, cause: cause() })
    };
    let mut queens = list.words.iter().map(square).collect::<Result<Vec<_>, _>>()?;
    queens.sort_unstable();
    queens.dedup();
    Ok(Board::new(size, queens))
}
