//! Reads boards that are drawn with a symbol for each square.

mod legend;
mod ranks;
mod rows;
mod tables;

use std::collections::BTreeSet;

use super::reader::{Emit, FoundBoard, Guess, Reader};
use crate::text::read::classify::kinds::LineKind;
use crate::text::read::classify::lines::Lines;
use crate::text::read::split::cells;
use crate::text::read::split::runs::{self, MAX_WORDS, WordRun};
use crate::text::read::words::{self, EMPTY, QUEENS, SMALLEST};
use crate::text::{Cause, Form, Malformed};
use crate::{Board, BoardSize};
use legend::Legend;
use ranks::Ranks;
use rows::{DrawnRow, DrawnTable};
use tables::Joiner;

const DRAWN: &[LineKind] = &[LineKind::Drawn, LineKind::Repeated, LineKind::Punctuation];
const DRAWN_WITH_DIGITS: &[LineKind] =
    &[LineKind::Drawn, LineKind::Repeated, LineKind::Punctuation, LineKind::Bits, LineKind::NumberedBits];
const MATRIX: &[LineKind] = &[LineKind::Bits, LineKind::NumberedBits, LineKind::Punctuation];
/// A group of more words is read in parts, so that a long text is never held as words.
const BATCH_WORDS: usize = 50_000;

/// How the boards of a text are drawn.
pub struct GridReader<'a> {
    lines: &'a Lines<'a>,
    kinds: &'static [LineKind],
    /// Whether nothing visible stands for an empty square.
    blank_cells: bool,
    /// The ranks that every row of the text has. A single board may also have ranks of its own.
    ranks: Ranks,
    /// Whether each board is one long row.
    is_flat: bool,
    is_quoted: bool,
    /// A line that repeats one of these symbols may be a row. A line that repeats any other symbol is a divider.
    row_symbols: BTreeSet<char>,
    /// How many rows the start of the text has, besides lines of one repeated symbol.
    sampled_rows: usize,
    /// The symbols of queens, unless the user says that they are forbidden squares.
    marks: String,
    has_crosses: bool,
    /// How many columns the ruled lines of the text's tables mark off.
    ruled_columns: Option<usize>,
}

impl<'a> GridReader<'a> {
    pub fn of_symbols(lines: &'a Lines) -> Option<Self> {
        let drawn: Vec<&str> = lines.of(&[LineKind::Drawn]).take(1000).map(|line| line.text).collect();
        if drawn.is_empty() && !lines.has(LineKind::Repeated) {
            return None;
        }
        let is_bare = |text: &str| cells::without_ranks(text).chars().all(|c| "Qq# \t,;|\"[]".contains(c));
        let with_queens: Vec<&str> = drawn.iter().copied().filter(|text| text.contains(['Q', 'q'])).collect();
        let blank_cells = !with_queens.is_empty() && with_queens.into_iter().all(is_bare);
        // One 0 in a row may be its rank. More are empty squares.
        let has_digit_squares =
            drawn.iter().any(|text| text.matches('0').nth(1).is_some() || text.len() < 4 && text.contains('0'));
        Some(Self::new(lines, if has_digit_squares { DRAWN_WITH_DIGITS } else { DRAWN }, blank_cells))
    }

    pub fn of_bits(lines: &'a Lines) -> Self {
        Self::new(lines, MATRIX, false)
    }

    fn new(lines: &'a Lines, kinds: &'static [LineKind], blank_cells: bool) -> Self {
        let mut sample = runs::sample(runs::split(lines, kinds, blank_cells));
        let has_repeated_rows = sample.iter().any(|run| run.kind == LineKind::Repeated);
        sample.retain(|run| run.kind != LineKind::Repeated);
        let ranks = Ranks::of(&sample);
        let sample: Vec<WordRun> = sample.into_iter().map(|run| ranks.strip_run(run)).collect();
        let tables: Vec<DrawnTable> =
            sample.chunk_by(|a, b| a.group == b.group).flat_map(|group| rows::tables(group, blank_cells)).collect();
        let has_single_rows = tables.iter().all(|table| table.len() == 1);
        let rows: Vec<DrawnRow> = tables.into_iter().flatten().collect();

        let mut symbols = BTreeSet::from(['.', '#']);
        symbols.extend(rows.iter().flat_map(|row| &row.cells));
        let is_spaced = !sample.is_empty() && sample.iter().all(|run| run.words.len() > 2);
        let is_quoted = lines.of(kinds).take(3).any(|line| line.text.contains('"'));
        Self {
            lines,
            kinds,
            blank_cells,
            ranks,
            is_flat: has_single_rows && !has_repeated_rows && !are_spread_out(&rows),
            is_quoted,
            has_crosses: symbols.iter().any(|&symbol| "xX×".contains(symbol)),
            row_symbols: if is_spaced { BTreeSet::new() } else { symbols },
            sampled_rows: rows.len(),
            ruled_columns: tables::ruled_columns(lines),
            marks: legend::marks(&rows, is_quoted),
        }
    }

    fn is_divider(&self, run: &WordRun) -> bool {
        let could_be_a_row = || run.words[0].text.starts_with(|symbol| self.row_symbols.contains(&symbol));
        run.kind == LineKind::Repeated && self.sampled_rows > 0 && !could_be_a_row()
    }

    fn emit_table(&self, mut rows: DrawnTable, legend: &Legend, emit: Emit) {
        tables::drop_dividers(&mut rows);
        if rows.iter().any(|row| row.cells.contains(&' ')) {
            tables::even_out(&mut rows);
        }
        if self.is_flat {
            tables::fold(&mut rows);
        }
        // Among larger boards, a stray `.` or `#` is not a board of one square.
        let is_stray =
            matches!(&rows[..], [row] if row.cells.len() < 3 && !row.cells.iter().any(|&cell| QUEENS.contains(cell)));
        if is_stray && self.marks == QUEENS {
            return;
        }
        let parts = if tables::are_boards(&rows) { tables::same_widths(&rows).collect() } else { vec![&rows[..]] };
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            let n = self.expected_width(part);
            let per_board = if n > 0 && part.len().is_multiple_of(n) { n } else { part.len() };
            for rows in part.chunks(per_board) {
                emit(FoundBoard { lines: rows[0].line..=rows[rows.len() - 1].line, board: legend.board(rows, n) });
            }
        }
    }

    /// How many squares these rows should have. If blank cells were lost, that is more than they do have, so the rows
    /// are refused and not read as smaller boards.
    fn expected_width(&self, rows: &[DrawnRow]) -> usize {
        let width = tables::width(rows);
        let is_column_of_marks = width == 1 && rows.len() >= SMALLEST && rows[0].line != rows[1].line;
        match self.ruled_columns {
            // A ruled table may have a column of ranks on each side.
            Some(columns) if !(width..=width + 2).contains(&columns) => columns,
            _ if is_column_of_marks => rows.len(),
            _ => width,
        }
    }

    /// The board, if the text has exactly one.
    fn only_board(&self, form: Form) -> Option<Board> {
        if self.sampled_rows > BoardSize::MAX.get() {
            return None;
        }
        let mut count = 0;
        let mut last = None;
        self.read(form, &mut |found| {
            count += 1;
            last = found.board.ok();
        });
        last.filter(|_| count == 1)
    }
}

/// Whether rows with blank lines between them belong together. If not, each is a board on one line.
fn are_spread_out(rows: &[DrawnRow]) -> bool {
    let width = tables::width(rows);
    let has_one_mark_at_most = |row: &DrawnRow| row.cells.iter().filter(|&&cell| !EMPTY.contains(cell)).count() < 2;
    rows.len() >= width && (width < SMALLEST * SMALLEST || rows.iter().all(has_one_mark_at_most))
}

impl Reader for GridReader<'_> {
    fn kinds(&self) -> &'static [LineKind] {
        self.kinds
    }

    fn guess(&self) -> Guess {
        let rows = Form::Rows { crosses_forbid: false };
        if self.kinds == MATRIX {
            return Form::Matrix.into();
        }
        if self.marks == QUEENS && self.has_crosses {
            return Guess::likeliest_first(vec![rows, Form::Rows { crosses_forbid: true }]);
        }
        if self.marks == QUEENS || self.marks == "1" {
            return rows.into();
        }
        let Some(board) = self.only_board(rows) else { return rows.into() };
        let marked_rows: Vec<i64> = board.queens.iter().map(|queen| i64::from(queen.row)).collect();
        let is_full = marked_rows.len() == board.size.get() && words::is_permutation(&marked_rows, 0);
        if self.marks == "#" || !is_full && !board.conflicts().is_empty() {
            Guess::tied(vec![Form::Marks { forbid: false }, Form::Marks { forbid: true }])
        } else if is_full {
            rows.into()
        } else {
            Guess::likeliest_first(vec![rows, Form::Marks { forbid: true }])
        }
    }

    fn read(&self, form: Form, emit: Emit) {
        let legend = Legend::new(form, self.marks.clone(), self.is_quoted);
        let runs = runs::split(self.lines, self.kinds, self.blank_cells);
        let mut runs = runs.filter(|run| !self.is_divider(run)).map(|run| self.ranks.strip_run(run)).peekable();
        let mut joiner = Joiner::default();
        while let Some(first) = runs.next() {
            if first.length > MAX_WORDS {
                let board = Err(Malformed { line: first.line(), cause: Cause::TooLarge(first.length) });
                emit(FoundBoard { lines: first.line()..=first.last_line(), board });
                continue;
            }
            let n = rows::row(&first.words, self.blank_cells).cells.len().clamp(1, BoardSize::MAX.get());
            let group = first.group;
            let mut words = first.length;
            let mut batch = vec![first];
            // A batch ends between two boards if it can.
            while (words < BATCH_WORDS || !batch.len().is_multiple_of(n) && words < MAX_WORDS)
                && let Some(run) = runs.next_if(|run| run.group == group && run.length <= MAX_WORDS)
            {
                words += run.length;
                batch.push(run);
            }
            for table in rows::tables(&batch, self.blank_cells) {
                let finished = if self.is_flat { vec![table] } else { joiner.push(table) };
                for table in finished {
                    self.emit_table(table, &legend, emit);
                }
            }
        }
        for table in joiner.finish() {
            self.emit_table(table, &legend, emit);
        }
    }
}
