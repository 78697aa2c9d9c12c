//! The examiner's conclusions about a program, as data. The page chooses the words.

use nqueens_engine::{Attack, BoardSize, Line, Square};
use nqueens_trace::{Ending, Limit};
use serde::{Deserialize, Serialize};

use crate::{Inspection, PlaceInRun, Stage};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// Where the answer was found, and the goal that it was judged against. It is `None` if no answer was found.
    pub reading: Option<(AnswerSource, AnswerKind)>,
    pub sample: Option<Sample>,
    /// The sizes at which the answer was right.
    pub passed: Vec<BoardSize>,
    /// The sizes that the program refused, or at which no answer could be read.
    pub unchecked: Vec<BoardSize>,
    /// For a random program, how its runs ended at each size.
    pub luck: Vec<Luck>,
    /// For a random program that gives up, how many runs each of our local searches solves, given the same first size
    /// and number of runs.
    pub our_luck: Vec<(String, u32)>,
    /// For a history that does not state its size, the size that was assumed.
    pub assumed_size: Option<BoardSize>,
    /// For a safety test that is judged by itself, how many questions it answered at the sizes that passed.
    pub questions_passed: usize,
    pub finding: Option<Finding>,
    /// A solution that the wrong search never reaches. The page mentions it when no cause has been found.
    pub unreached: Option<Vec<Square>>,
}

impl Verdict {
    /// For a random program, the runs at all sizes together, and how many of them ended on a solution.
    pub fn total_luck(&self) -> Option<(u32, u32)> {
        self.luck
            .iter()
            .map(|luck| (luck.runs, luck.solved))
            .reduce(|(runs, solved), more| (runs + more.0, solved + more.1))
    }
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            reading: None,
            sample: None,
            passed: Vec::new(),
            unchecked: Vec::new(),
            luck: Vec::new(),
            our_luck: Vec::new(),
            assumed_size: None,
            questions_passed: 0,
            finding: None,
            unreached: None,
        }
    }
}

impl From<Doubt> for Verdict {
    fn from(doubt: Doubt) -> Self {
        Outcome::Undecided(doubt).into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Right,
    Wrong(BoardSize, Mismatch),
    /// The program stopped with an error of its own.
    Error(BoardSize, Ending),
    /// The program passed a limit that is counted, not timed, and so is the same on every machine.
    OverLimit(BoardSize, Limit),
    Undecided(Doubt),
}

/// Why the evidence is not enough for a verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    /// No board and no count was found.
    NoAnswer,
    /// The program fails, but nothing shows that it used our input as its board size.
    SizeNotTaken,
    /// A run met one of our own limits: time, memory, or something that the sandbox lacks.
    Unfinished(BoardSize, Ending),
    /// The source is longer than [`MOST_SOURCE_BYTES`](nqueens_trace::MOST_SOURCE_BYTES).
    TooLong,
    /// The program says correctly whether there is a solution, but shows none.
    OnlyYesOrNo,
    /// The program gives 1 where there is a solution and 0 where there is none. That may be meant, or it may be a count
    /// that stops too soon.
    OneOrZero,
    /// The program gives at most this many solutions, all right. It may mean to stop there, or it may have lost the
    /// others.
    OnlyFirst(usize),
    /// One part of the output is right, and another part, which may also be meant as the answer, is wrong.
    TwoAnswers { other: AnswerSource },
    /// A local search ended without a solution, which need not be a fault.
    GaveUp,
    /// The program is right as a script, but it has a function with LeetCode's name that does not return LeetCode's
    /// type.
    NotForLeetCode,
    /// The program lacks the function that this stage asks for.
    NoFunction(Stage),
    /// A history has no wrong step, but is not a whole search.
    BrokenOff,
    /// A history ends with a count that is not the number of solutions at its assumed size.
    OtherSize { size: BoardSize, count: u64, solutions: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnswerKind {
    AllBoards,
    /// One board from each class of solutions under rotation and reflection.
    UniqueBoards,
    OneBoard,
    Count,
    UniqueCount,
}

/// Where a program's answer is found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AnswerSource {
    Returned,
    /// In the output of these source lines. An empty list stands for the whole output.
    Printed(Vec<u32>),
    /// In the full boards that a pasted history reaches.
    History,
}

/// The program's answer at one size, beside a right answer. Both are shortened if they are long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub size: BoardSize,
    pub given: String,
    /// A right answer. It is empty if the size has no solution to show.
    pub right: String,
}

/// How many seeds were tried at one size, and how many runs ended on a solution.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    pub size: BoardSize,
    pub runs: u32,
    pub solved: u32,
}

/// How an answer differs from the right one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mismatch {
    /// The count is wrong. `given` is the text that the program wrote, which may be `NaN`.
    Count {
        given: String,
        expected: u64,
    },
    Boards {
        solutions: usize,
        others: usize,
        repeats: usize,
        expected: u64,
    },
    /// The program gives one board, and that board is not a solution.
    NotASolution,
    /// The program gives no solution at a size that has one.
    NoSolution,
    /// The program says that there is a solution at a size that has none.
    FalseSolution,
    /// LeetCode's function returns a value that is not of the type that LeetCode asks for.
    Type,
    /// A safety test gives the wrong answer to this call.
    Safety {
        call: String,
        answer: String,
    },
    /// A local search ends on boards with attacks, and its own scoring function gives them the score of a solution.
    ScoredPerfect {
        function: String,
    },
}

/// The first event that explains a wrong answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub cause: FaultCause,
    pub place: PlaceInRun,
    /// The line on which the event happens, or 0 if there is none. The line that needs fixing may be another.
    pub line: u32,
    /// What happened inside the test, for a square that it wrongly let through or turned down.
    pub inspection: Option<Inspection>,
}

impl Finding {
    pub fn new(cause: FaultCause, place: PlaceInRun, line: u32) -> Self {
        Self { cause, place, line, inspection: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FaultCause {
    /// The search went on with a queen under attack. `always` is set if every such attack is along the same kind of
    /// line.
    Attacked {
        square: Square,
        attack: Attack,
        always: Option<Line>,
    },
    /// The queen on `square` has been removed, but `variable` still holds what was added for her.
    NotUndone {
        square: Square,
        variable: String,
        leftover: String,
    },
    /// A history moves a queen along her row without removing her first.
    LeftBehind {
        square: Square,
    },
    /// The search skipped a square that leads to a solution.
    Skipped {
        square: Square,
        miss: Miss,
    },
    /// A safety test that is judged by itself is wrong about this square, which is safe if there is no attack.
    Misjudged {
        square: Square,
        attack: Option<Attack>,
    },
    /// All rows of this grid are one object, so writing one cell has changed every row.
    SharedRows {
        variable: String,
        /// What this does to the search, if the search reads the grid. Otherwise it spoils only the result.
        effect: Option<Box<FaultCause>>,
    },
    /// The search is right, but the boards in this variable changed after they were stored.
    StoredBoardChanged {
        variable: String,
    },
    /// The search reaches every solution and no other full board, but the answer is wrong.
    WrongResult,
    /// A later call behaves differently from the first, and this variable starts with a different value in it.
    KeptState {
        variable: Option<String>,
    },
    Exception,
    /// The program is stuck in a loop. Either its state repeats, or it has done more work than trying every board would
    /// take.
    Endless {
        repeats_state: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Miss {
    /// The test on the finding's line rejected the square.
    Rejected,
    /// The finding's line left the loop before the square was tried.
    LeftEarly,
    /// No queen was placed on the square, and the trace does not show why.
    Unexplained,
}

impl Outcome {
    /// The outcome's word in the page's `data-diagnosis` attribute.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong(..) => "wrong",
            Self::Error(..) => "error",
            Self::OverLimit(..) => "timeout",
            Self::Undecided(_) => "undecided",
        }
    }

    /// Whether the user could settle a doubt by saying how the program starts, or what its answer is.
    pub fn can_be_settled_by_wishes(&self) -> bool {
        let Self::Undecided(doubt) = self else { return false };
        matches!(
            doubt,
            Doubt::NoAnswer
                | Doubt::SizeNotTaken
                | Doubt::Unfinished(_, Ending::NoInput { .. })
                | Doubt::OneOrZero
                | Doubt::OnlyFirst(_)
                | Doubt::TwoAnswers { .. }
                | Doubt::NotForLeetCode
        )
    }

    /// The size at which the program was shown to fail.
    pub fn failing_size(&self) -> Option<BoardSize> {
        match *self {
            Self::Wrong(size, _) | Self::Error(size, _) | Self::OverLimit(size, _) => Some(size),
            Self::Right | Self::Undecided(_) => None,
        }
    }
}

impl FaultCause {
    /// The cause's word in the page's `data-fault` attribute.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Attacked { .. } | Self::Misjudged { attack: Some(_), .. } => "attacked",
            Self::NotUndone { .. } | Self::LeftBehind { .. } => "not-undone",
            Self::Skipped { .. } | Self::Misjudged { attack: None, .. } => "skipped",
            Self::SharedRows { effect: Some(effect), .. } => effect.word(),
            Self::SharedRows { .. } | Self::StoredBoardChanged { .. } | Self::WrongResult => "result",
            Self::KeptState { .. } => "kept-state",
            Self::Exception => "exception",
            Self::Endless { .. } => "endless",
        }
    }
}
