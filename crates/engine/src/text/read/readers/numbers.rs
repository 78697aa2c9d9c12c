//! Reads boards that are written as numbers: a list of columns, or pairs of coordinates.

use super::grid::GridReader;
use super::lists::{self, ListLayout};
use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::errors::sized;
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::split::runs::{self, Word, WordRun};
use crate::text::read::words::{self, NO_QUEEN, SMALLEST, number};
use crate::text::{Cause, Form, Malformed, Scope};
use crate::{Board, BoardSize, Square};

const KINDS: &[LineKind] = &[
    LineKind::Numbers,
    LineKind::Bits,
    LineKind::NumberedBits,
    LineKind::Counting,
    LineKind::Figure,
    LineKind::Punctuation,
];

pub struct Numbers<'a> {
    lines: &'a Lines<'a>,
    size: BoardSize,
    layout: ListLayout,
    /// A sample of runs from the start of the text. `lists` holds the lists that they make.
    runs: Vec<WordRun<'a>>,
    lists: Vec<WordRun<'a>>,
    /// How many queens most lists have.
    length: usize,
}

impl<'a> Numbers<'a> {
    pub fn new(lines: &'a Lines, size: BoardSize) -> Option<Self> {
        let runs = runs::sample(runs::split(lines, KINDS, false));
        let layout = ListLayout::of(&runs);
        let lists: Vec<WordRun> = lists::split(runs.iter().cloned(), layout).collect();
        let lengths = lists.iter().map(|list| (list.length + list.holes) / layout.numbers_per_queen());
        let length = words::commonest(lengths, 0);
        if lists.is_empty() { None } else { Some(Self { lines, size, layout, runs, lists, length }) }
    }

    /// The guess for a text of only 0 and 1, if it can be a matrix.
    fn guess_matrix(&self) -> Option<Guess> {
        let has_rows = self.runs.iter().any(|run| run.kind != LineKind::Figure);
        let runs: Vec<&WordRun> = self.runs.iter().filter(|run| run.kind != LineKind::Figure).collect();
        if !has_rows || runs.iter().any(|run| run.kind != LineKind::Bits) {
            return None;
        }
        let all = || runs.iter().flat_map(|run| &run.words);
        let is_bit = |word: &Word| word.text.len() == 1 || words::spelt_bit(word.text).is_some();
        let is_long = |word: &Word| !is_bit(word) && (word.text.len() > 3 || word.text.starts_with('0'));
        if all().any(|word| words::is_any_of(word.text, &["true", "false"])) {
            return Some(Form::Matrix.into());
        }
        if !all().all(is_bit) && !all().any(is_long) {
            return None;
        }
        let count = all().count();
        // If lists of zeros do not make square matrices, each is a board with every queen in the first column.
        if all().all(|word| word.text == "0") && runs.len() > 1 && !runs.len().is_multiple_of(runs[0].length) {
            return None;
        }
        let is_pairs = self.layout == ListLayout::Pairs;
        let is_flat = runs.len() == 1 && !all().any(is_long);
        let is_matrix = if is_flat { count > 1 && count.isqrt().pow(2) == count } else { !is_pairs || count == 4 };
        let mut forms = vec![Form::Matrix];
        if count == 4 && is_pairs {
            forms.push(Form::Pairs(0, Scope::Partial));
        } else if is_flat && (count == 4 || count == self.size.get()) {
            forms.push(Form::Columns(0, Scope::Whole));
        }
        if is_matrix { Some(Guess::tied(forms)) } else { None }
    }

    fn guess_coordinates(&self) -> Guess {
        let is_pairs = self.layout == ListLayout::Pairs;
        let stride = self.layout.numbers_per_queen();
        let length = self.length as i64;
        let current = self.size.get() as i64;
        let usual: Vec<&WordRun> =
            self.lists.iter().filter(|list| (list.length + list.holes) / stride == self.length).collect();
        let usual_values: Vec<Vec<i64>> = usual.iter().map(|list| lists::values(&list.words)).collect();
        let lowest = usual_values.iter().flatten().copied().min().unwrap_or(0);
        let highest = usual_values.iter().flatten().copied().max().unwrap_or(0);
        let has_permutation = |base: i64| {
            usual_values.iter().any(|values| {
                let leading: Vec<i64> = values.iter().copied().step_by(stride).collect();
                leading.len() == self.length
                    && words::is_permutation(&leading, base)
                    && values.iter().all(|&value| value < base + length)
            })
        };
        // Several lists that each fit a board of their own length are whole boards, and not parts of the current one.
        let is_answer = self.lists.len() > 1 && self.length >= SMALLEST && highest < length + lowest.clamp(0, 1);
        let is_whole = has_permutation(0)
            || has_permutation(1)
            || is_answer
            || length >= current && (!is_pairs || highest > current);
        let n = if is_whole { length } else { current };
        let zeros = usual_values[0].iter().filter(|&&value| value == 0).count();
        let bases: &[u8] = match lowest {
            // When columns are counted from 1, a 0 is an empty row.
            0 if highest == n && zeros > 1 && !is_pairs => &[1],
            ..=0 if has_permutation(1) && !has_permutation(0) => &[1],
            ..=0 => &[0],
            _ if highest >= n => &[1],
            _ => &[0, 1],
        };
        let scope = if is_whole { Scope::Whole } else { Scope::Partial };
        let other_scope = if is_whole { Scope::Partial } else { Scope::Whole };
        let form = if is_pairs { Form::Pairs } else { Form::Columns };
        let mut others = Vec::new();
        if length != current {
            others.push(form(bases[0], other_scope));
        }
        if !is_pairs {
            others.push(Form::RowsByColumn(bases[0], scope));
        }
        let mut forms: Vec<Form> = bases.iter().map(|&base| form(base, scope)).collect();
        forms.extend(others.into_iter().filter(|&form| self.board(usual[0], form).is_ok()));
        Guess { forms, tied: bases.len() }
    }

    fn board(&self, list: &WordRun, form: Form) -> Result<Board, Malformed> {
        let (Form::Pairs(base, scope) | Form::Columns(base, scope) | Form::RowsByColumn(base, scope)) = form else {
            return Ok(Board::new(self.size, Vec::new()));
        };
        let is_pairs = self.layout == ListLayout::Pairs;
        let line = list.line();
        let length = list.length / self.layout.numbers_per_queen();
        if !is_pairs && let Some(wanted) = self.length_if_short(list, base, scope) {
            return Err(Malformed { line, cause: Cause::RowLength(length, wanted) });
        }
        let size = match scope {
            // Pairs say where their queens are, so a board that lacks one is still a board.
            Scope::Whole if is_pairs && !fits_own_length(list, length, base) => sized(length.max(self.length), line)?,
            Scope::Whole => sized(length, line)?,
            Scope::Partial => self.size,
        };
        if !is_pairs && length > size.get() {
            return Err(Malformed { line, cause: Cause::RowCount(length, size.get()) });
        }
        let place = |word: &Word| match number(word.text).map(|value| value.saturating_sub(base.into())) {
            Some(NO_QUEEN) if !is_pairs => Ok(None),
            Some(place) if (0..size.get() as i64).contains(&place) => Ok(Some(place as usize)),
            None if !word.text.parse().is_ok_and(f64::is_finite) => {
                Err(Malformed { line: word.line, cause: Cause::Symbol(word.text.into()) })
            }
            _ => Err(Malformed { line: word.line, cause: Cause::OffBoard(word.text.into(), size) }),
        };
        let places = list.words.iter().map(place).collect::<Result<Vec<_>, _>>()?;
        let square = |i: usize| match form {
            Form::Pairs(..) => Some(Square::new((*places.get(2 * i)?)?, (*places.get(2 * i + 1)?)?)),
            Form::Columns(..) => Some(Square::new(i, places[i]?)),
            _ => Some(Square::new(places[i]?, i)),
        };
        let mut queens: Vec<_> = (0..length).filter_map(square).collect();
        queens.sort_unstable();
        queens.dedup();
        Ok(Board::new(size, queens))
    }

    /// The length that a list should have, if it has lost a number and is not just a smaller board.
    fn length_if_short(&self, list: &WordRun, base: u8, scope: Scope) -> Option<usize> {
        if list.holes > 0 {
            return Some(list.length + list.holes);
        }
        let has_blank_end = list.separators + 1 == self.length;
        let is_short = scope == Scope::Whole && list.length < self.length;
        if is_short && (has_blank_end || !fits_own_length(list, list.length, base)) { Some(self.length) } else { None }
    }
}

fn fits_own_length(list: &WordRun, length: usize, base: u8) -> bool {
    lists::values(&list.words).into_iter().all(|value| value < length as i64 + i64::from(base))
}

impl Reader for Numbers<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        KINDS
    }

    fn guess(&self) -> Guess {
        self.guess_matrix().unwrap_or_else(|| self.guess_coordinates())
    }

    fn read(&self, form: Form, emit: Emit) {
        if form == Form::Matrix {
            return GridReader::of_bits(self.lines).read(form, emit);
        }
        for list in lists::split(runs::split(self.lines, KINDS, false), self.layout) {
            let board = self.board(&list, form);
            // Among long lists, two or three numbers that make no board are figures such as `8 92`.
            let is_noise = board.is_err() && list.length < SMALLEST && list.length + 1 < self.length && list.holes == 0;
            if !is_noise {
                emit(FoundBoard { lines: list.line()..=list.last_line(), board });
            }
        }
    }
}
