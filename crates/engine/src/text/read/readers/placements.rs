//! Reads boards that are given queen by queen, in sentences, logic terms or a solver's variables.

use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::errors::sized;
use crate::text::read::classify::kinds::{self, LineKind};
use crate::text::read::classify::lines::{Lines, TextLine};
use crate::text::read::classify::phrases::{self, Coordinates};
use crate::text::read::words::{self, SMALLEST};
use crate::text::{Cause, Form, Malformed};
use crate::{Board, BoardSize, Square};

/// A board that has gathered this many queens ends, whatever follows.
const MAX_QUEENS: usize = 10_000;

pub struct Placements<'a> {
    pub lines: &'a Lines<'a>,
    /// Holds just one kind: `Terms`, `Sentence` or `Variables`.
    pub kinds: &'static [LineKind],
    pub size: BoardSize,
}

/// One queen, and where the text places her.
#[derive(Clone, Copy)]
struct Mention {
    place: Coordinates,
    line: usize,
    block: usize,
    /// Whether she is the first of a line that has enough queens for a board.
    starts_list: bool,
}

fn mentions(line: TextLine) -> impl Iterator<Item = Mention> {
    let places = kinds::places(line.text, line.kind);
    let is_list = places.len() >= SMALLEST;
    let TextLine { number, block, .. } = line;
    places.into_iter().enumerate().map(move |(i, place)| Mention {
        place,
        line: number,
        block,
        starts_list: is_list && i == 0,
    })
}

/// The queens of one board.
struct Gathered {
    first_line: usize,
    last: Mention,
    places: Vec<Coordinates>,
    highest: i64,
}

impl Gathered {
    fn new(first: Mention) -> Self {
        let mut gathered = Self { first_line: first.line, last: first, places: Vec::new(), highest: 0 };
        gathered.add(first);
        gathered
    }

    fn add(&mut self, mention: Mention) {
        self.highest = self.highest.max(mention.place.row).max(mention.place.col);
        self.places.push(mention.place);
        self.last = mention;
    }

    /// Whether there are enough queens for a board that holds them all.
    fn is_full(&self) -> bool {
        self.places.len() >= SMALLEST && self.highest <= self.places.len() as i64
    }

    fn ends_before(&self, next: &Mention) -> bool {
        let repeats_a_row = || self.places.iter().take(BoardSize::MAX.get()).any(|place| place.row == next.place.row);
        let is_apart = next.block != self.last.block || next.starts_list;
        let starts_again = self.is_full() && next.place.row == self.places[0].row;
        starts_again || is_apart && (self.is_full() || repeats_a_row()) || self.places.len() >= MAX_QUEENS
    }

    fn rows(&self) -> Vec<i64> {
        self.places.iter().map(|place| place.row).collect()
    }

    fn board(&self, base: u8, current: BoardSize) -> Result<Board, Malformed> {
        let line = self.first_line;
        let col_base = i64::from(base);
        // Programs that count columns from 0 often number their queens from 1.
        let row_base = if self.is_full() && words::is_permutation(&self.rows(), 1) { 1 } else { col_base };
        let count = self.places.len() as i64;
        let is_tiny_board =
            count > 1 && words::is_permutation(&self.rows(), row_base) && self.highest < count + col_base;
        let is_whole = self.is_full() || is_tiny_board;
        let size = if is_whole { sized(self.places.len(), line)? } else { current };
        let range = 0..size.get() as i64;
        let mut queens = Vec::new();
        for &Coordinates { row, col } in &self.places {
            if !range.contains(&(row - row_base)) || !range.contains(&(col - col_base)) {
                return Err(Malformed { line, cause: Cause::OffBoard(format!("({row}, {col})"), size) });
            }
            queens.push(Square::new((row - row_base) as usize, (col - col_base) as usize));
        }
        queens.sort_unstable();
        queens.dedup();
        Ok(Board::new(size, queens))
    }
}

impl Placements<'_> {
    fn boards(&self) -> impl Iterator<Item = Gathered> {
        let mut queens = self.lines.of(self.kinds).flat_map(mentions).peekable();
        std::iter::from_fn(move || {
            let mut gathered = Gathered::new(queens.next()?);
            while let Some(queen) = queens.next_if(|queen| !gathered.ends_before(queen)) {
                gathered.add(queen);
            }
            Some(gathered)
        })
    }
}

impl Reader for Placements<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        self.kinds
    }

    fn guess(&self) -> Guess {
        let form = match self.kinds[0] {
            LineKind::Terms => Form::Terms,
            LineKind::Sentence => Form::Sentences,
            _ => Form::Variables,
        };
        let mut has_last = false;
        for board in self.boards().take(100) {
            if board.places.iter().any(|place| place.row == 0 || place.col == 0) {
                return form(0).into();
            }
            let n = if board.is_full() { board.places.len() } else { self.size.get() };
            has_last |= board.highest >= n as i64;
        }
        if has_last { form(1).into() } else { Guess::tied(vec![form(0), form(1)]) }
    }

    fn read(&self, form: Form, emit: Emit) {
        let (Form::Sentences(base) | Form::Terms(base) | Form::Variables(base)) = form else { return };
        // If the facts have two different names, there is no telling which of them are the queens.
        let mut facts =
            self.lines.of(self.kinds).filter_map(|line| Some((line.number, phrases::fact_name(line.text)?)));
        if let Some((_, first)) = facts.next()
            && let Some((line, name)) = facts.find(|&(_, name)| name != first)
        {
            return emit(FoundBoard {
                lines: line..=line,
                board: Err(Malformed { line, cause: Cause::Symbol(name.into()) }),
            });
        }
        for gathered in self.boards() {
            emit(FoundBoard {
                lines: gathered.first_line..=gathered.last.line,
                board: gathered.board(base, self.size),
            });
        }
    }
}
