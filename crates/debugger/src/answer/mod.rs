//! Finding the answer in what a program returned or printed.
//!
//! The runs at all sizes are read together. One run can be read in many ways, but only the answer changes with N as
//! an answer does.

pub mod leetcode;
pub mod numbers;
pub mod printed;
mod respelling;
pub mod returned;
mod wording;

use nqueens_engine::BoardSize;
use nqueens_trace::{Ending, PrintedLine, Trace, Value};

use crate::Source;
use crate::search::{Queens, is_solution};

/// Smaller boards have no solution, or a single square. They say little about how a program answers.
pub const FIRST_TELLING_SIZE: usize = 4;

/// What one run gave.
#[derive(Clone)]
pub struct Given {
    pub size: BoardSize,
    /// A script returns nothing.
    pub returned: Option<Value>,
    pub printed: Vec<PrintedLine>,
    /// Whether the program ended, or stopped to ask for more input. One that met a limit might have given more.
    pub is_whole: bool,
}

impl Given {
    pub fn new(size: BoardSize, trace: &Trace) -> Self {
        /// Of a flood of output, this much is enough to show a wrong board.
        const LINES_OF_A_FLOOD: usize = 2000;
        let returned = trace.answers.last().filter(|_| trace.ending.is_natural()).map(|text| Value::parse(text));
        let kept = if matches!(trace.ending, Ending::Limit(_)) { LINES_OF_A_FLOOD } else { usize::MAX };
        let mut printed: Vec<PrintedLine> = trace.printed.iter().take(kept).cloned().collect();
        if let Some(Value::Text(text)) = &returned {
            // A returned text is read as if it had been printed.
            printed.extend(text.lines().map(|line| PrintedLine { text: line.into(), printer: 0 }));
        }
        Self { size, returned, printed, is_whole: !matches!(trace.ending, Ending::Limit(_)) }
    }

    /// A call that returned this, and printed nothing.
    pub fn of_value(size: BoardSize, returned: Value) -> Self {
        Self { size, returned: Some(returned), printed: Vec::new(), is_whole: true }
    }

    /// The same without all that is not in `source`.
    pub fn only(&self, source: &Source) -> Self {
        let printed = match source {
            Source::Printed(printers) => printed::lines_of(self, printers).cloned().collect(),
            _ => self.printed.iter().filter(|line| line.printer == 0).cloned().collect(),
        };
        let returned = self.returned.clone().filter(|_| *source == Source::Returned);
        Self { returned, printed, ..*self }
    }

    pub fn is_telling(&self) -> bool {
        self.size.get() >= FIRST_TELLING_SIZE
    }

    pub fn is_solvable(&self) -> bool {
        self.size.get() == 1 || self.is_telling()
    }

    /// Whether the program says, in words or by what it returns, that it has found no solution.
    pub fn denies_solution(&self) -> bool {
        self.returned == Some(Value::Truth(false))
            || self.printed.iter().any(|line| wording::denies_solution(&line.text))
    }

    /// Whether its output speaks as a local search does, which may stop short of a solution.
    pub fn speaks_of_local_search(&self) -> bool {
        self.printed.iter().any(|line| wording::speaks_of_local_search(&line.text))
    }

    pub fn written_lines(&self) -> impl Iterator<Item = &PrintedLine> {
        self.printed.iter().filter(|line| !line.text.trim().is_empty())
    }
}

/// The boards that a program gives.
pub struct Boards {
    pub source: Source,
    /// One entry for each run. `None` says that no board could be read, and an empty list that it gives none.
    pub by_run: Vec<Option<Vec<Queens>>>,
    /// Whether they are written as a list of boards, even where there is only one.
    pub is_list: bool,
}

/// What a list of boards holds.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The different solutions.
    pub solutions: usize,
    /// The solutions that had come before.
    pub repeats: usize,
    /// The boards that are not solutions.
    pub others: usize,
}

impl Tally {
    pub fn of(boards: &[Queens], size: BoardSize) -> Self {
        let mut valid: Vec<&Queens> = boards.iter().filter(|queens| is_solution(queens, size)).collect();
        let others = boards.len() - valid.len();
        valid.sort();
        valid.dedup();
        Self { solutions: valid.len(), repeats: boards.len() - others - valid.len(), others }
    }
}
