//! What the page asks for, and what it hears back.

use nqueens_engine::BoardSize;
use nqueens_trace::{Runtime, SizeSource};
use serde::{Deserialize, Serialize};

use crate::{BoardWish, Goal, HistoryFault, Location, Recording, Source, Start, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub runtime: Runtime,
    pub source: String,
}

/// What the user has chosen. The rest is found out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wishes {
    pub start: Option<Start>,
    /// Where the answer is.
    pub source: Option<Source>,
    /// What the answer should be.
    pub goal: Option<Goal>,
    pub board: BoardWish,
}

/// How a program gets its board size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sizing {
    /// As an argument of the call that starts it.
    Passed,
    Read(SizeSource),
    /// It is written in the source, and each run replaces it there.
    Replaced {
        /// The places of the size among the outline's literals.
        literals: Vec<usize>,
        line: u32,
        written: u64,
    },
    /// It cannot be changed, so the program is checked at this size alone.
    Fixed(BoardSize),
}

/// All that it takes to run a program again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub start: Start,
    pub sizing: Sizing,
    pub location: Option<Location>,
    /// The variables in which the user might find the board instead.
    pub variables: Vec<String>,
    /// The lines that print, where the user might find the answer instead.
    pub printers: Vec<u32>,
    /// Whether the program's fault shows only after it has been called before.
    pub after_earlier_calls: bool,
    pub seed: u32,
}

impl Setup {
    pub(crate) const FIRST_SEED: u32 = 1;

    pub(crate) fn new(start: Start, sizing: Sizing) -> Self {
        Self {
            start,
            sizing,
            location: None,
            variables: Vec::new(),
            printers: Vec::new(),
            after_earlier_calls: false,
            seed: Self::FIRST_SEED,
        }
    }

    /// The size that the program's own text gives it.
    pub fn own_size(&self) -> Option<BoardSize> {
        match self.sizing {
            Sizing::Passed | Sizing::Read(_) => None,
            Sizing::Replaced { written, .. } => BoardSize::new(usize::try_from(written).ok()?).ok(),
            Sizing::Fixed(size) => Some(size),
        }
    }

    /// Whether the board is read at the calls of a recursive function.
    pub(crate) fn recurses(&self) -> bool {
        self.location.as_ref().is_some_and(|location| location.function.is_some())
    }

    pub fn fixes_size(&self) -> bool {
        matches!(self.sizing, Sizing::Fixed(_))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// Judge a program, record it, and look for its fault.
    Examine {
        program: Program,
        size: BoardSize,
        /// Whether `size` is to be recorded even if another would show more, as when a link names a step of it.
        keeps_size: bool,
        wishes: Wishes,
    },
    /// Record a program that has been examined, at another size or with its lines.
    Record { program: Program, size: BoardSize, setup: Setup, with_lines: bool },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    /// The judge has come to this size.
    Judging(BoardSize),
    Started(Setup),
    /// The recording to show.
    Recorded(Box<Recording>),
    /// The recording of the run that failed, which the verdict's finding is about. It is the one to show, too,
    /// unless a [`Report::Recorded`] has come first.
    Failed(Box<Recording>),
    Judged(Box<Verdict>),
    NoHistory(HistoryFault),
}
