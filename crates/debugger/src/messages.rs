//! The messages between the page and the examiner.

use nqueens_engine::BoardSize;
use nqueens_trace::{Outline, Runtime, SizeInput};
use serde::{Deserialize, Serialize};

use crate::start::call_with_size;
use crate::{
    AnswerKind, AnswerSource, BoardWish, HistoryFault, Location, Mend, Profile, RecordedRun, Stage, Start, Verdict,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub runtime: Runtime,
    pub source: String,
}

/// The user's choices, which override the examiner's guesses. The examiner works out whatever is left as `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wishes {
    pub start: Option<Start>,
    /// The part of the program's output that holds its answer.
    pub source: Option<AnswerSource>,
    /// What the program is meant to find, such as all solutions or their count.
    pub goal: Option<AnswerKind>,
    pub board: BoardWish,
    /// The stage that the user is writing, which says how to start the program and what it should find.
    pub stage: Option<Stage>,
}

impl Wishes {
    /// A stage has its own start and goal, which take the place of any others.
    pub(crate) fn with_those_of_its_stage(&self, outline: &Outline) -> Self {
        let Some(stage) = self.stage else { return self.clone() };
        let start = stage.function(outline).and_then(|function| call_with_size(outline, function));
        Self { start, goal: stage.goal(), ..self.clone() }
    }
}

/// How a program gets its board size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sizing {
    /// The size is an argument of the call that starts the program.
    Passed,
    Read(SizeInput),
    /// The size is written in the source, as in `N = 8`, and each run replaces that literal.
    Replaced {
        /// The indices of the size's literals in the outline.
        literals: Vec<usize>,
        line: u32,
        written: u64,
    },
    /// The size cannot be changed, so the program is checked at this size alone.
    Fixed(BoardSize),
}

/// Everything that the examiner learned about how to run a program, so that it can be recorded again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub start: Start,
    pub sizing: Sizing,
    pub location: Option<Location>,
    /// The variables that the user can choose as the board, in place of our choice.
    pub variables: Vec<String>,
    /// The source lines that print, which the user can choose as the answer, in place of our choice.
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

    /// The size that is written in the program's source, if it has one.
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
pub enum Instruction {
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
    /// Judge a program and look for its fault, as `Examine` does, but record nothing to show.
    Judge { program: Program, size: BoardSize },
    /// Look for a small change that makes a failing program right. One that does not compile has no setup.
    Mend { program: Program, setup: Option<Setup>, verdict: Box<Verdict>, wishes: Wishes },
    /// Measure a right program, beside our listings in its language. Each comes with its strategy's word.
    Measure { program: Program, setup: Setup, goal: AnswerKind, listings: Vec<(String, String)> },
}

impl Instruction {
    pub fn program(&self) -> &Program {
        let (Self::Examine { program, .. }
        | Self::Record { program, .. }
        | Self::Judge { program, .. }
        | Self::Mend { program, .. }
        | Self::Measure { program, .. }) = self;
        program
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The runtime has compiled the program, or has found that it cannot.
    Prepared,
    /// The judge is about to run the program at this size.
    Judging(BoardSize),
    Started(Setup),
    /// The recording to show.
    Recorded(Box<RecordedRun>),
    /// The recording of the run that failed, which the verdict's finding refers to. The page also shows it, unless a
    /// [`Reply::Recorded`] has come first.
    Failed(Box<RecordedRun>),
    Judged(Box<Verdict>),
    NoHistory(HistoryFault),
    /// The experiments have got this far. They may end before all that are planned.
    Experimenting {
        tried: usize,
        planned: usize,
    },
    /// The experiments have ended, with a mend or without one.
    Mended(Option<Mend>),
    /// The measurements so far.
    Profiled(Profile),
}
