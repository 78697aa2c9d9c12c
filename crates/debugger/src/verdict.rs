//! What is said about a program, as data. The page chooses the words.

use nqueens_engine::{Attack, BoardSize, Line, Square};
use nqueens_trace::{Ending, Limit};
use serde::{Deserialize, Serialize};

use crate::Place;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// What was taken as the answer, and what that was held to. Without an answer there is neither.
    pub reading: Option<(Source, Goal)>,
    pub sample: Option<Sample>,
    /// The sizes at which it was right.
    pub passed: Vec<BoardSize>,
    /// The sizes that it refused, or at which no answer could be read.
    pub unchecked: Vec<BoardSize>,
    /// For a random program, how its runs ended at each size.
    pub luck: Vec<Luck>,
    /// For one that gives up, how many runs each of our local searches solves, out of as many at its first size.
    pub our_luck: Vec<(String, u32)>,
    /// For a history that does not state its size, the one that was assumed.
    pub assumed_size: Option<BoardSize>,
    pub finding: Option<Finding>,
    /// A solution that the failed search never reaches. It is an observation, for when no cause has been shown.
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
    /// It stopped with an error of its own.
    Error(BoardSize, Ending),
    /// It passed a limit that is counted, and so is the same on every machine.
    OverLimit(BoardSize, Limit),
    Undecided(Doubt),
}

/// Why the evidence is not enough for a verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    /// No board and no count was found.
    NoAnswer,
    /// It fails, but nothing shows that it took what it was given as its size.
    SizeNotTaken,
    /// A run met one of our own limits: time, memory, or something that the sandbox lacks.
    Unfinished(BoardSize, Ending),
    /// The source is longer than a runtime is given.
    TooLong,
    /// It says rightly whether there is a solution, but shows none.
    OnlyYesOrNo,
    /// It gives this many right solutions at most. It may mean to stop there, or it may have lost the others.
    OnlyFirst(usize),
    /// One part of its output is right, and another, which may also be meant as the answer, is not.
    TwoAnswers { other: Source },
    /// A search that may give up has done so.
    GaveUp,
    /// It is right as a script, but its function has LeetCode's name without LeetCode's type.
    NotForLeetCode,
    /// A history has no wrong step, but is not a whole search.
    BrokenOff,
    /// A history's closing count is not that of its assumed size.
    OtherSize { size: BoardSize, count: u64, solutions: u64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    AllBoards,
    /// One of each solution's rotations and reflections.
    UniqueBoards,
    OneBoard,
    Count,
    UniqueCount,
}

/// Where an answer is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Returned,
    /// In what these lines print. With none, it is in the output as a whole.
    Printed(Vec<u32>),
    /// In the boards that a history comes to.
    History,
}

/// The answer at one size as the program gave it, and a right one. Both are cut short if they are long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub size: BoardSize,
    pub given: String,
    /// Empty if the size has no solution to show.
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
    /// `given` is as the program wrote it, which may be `NaN`.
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
    /// One solution was wanted, and its board is none.
    NotASolution,
    /// It gives no solution, and there is one.
    NoSolution,
    /// It says that there is a solution, and there is none.
    FalseSolution,
    /// LeetCode's function returns a value that is not of the type that LeetCode asks for.
    Type,
    /// It ends on attacked boards, to which this function of its own gives the score of a solution.
    ScoredPerfect {
        function: String,
    },
}

/// The first event that explains a wrong answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub cause: Cause,
    pub place: Place,
    /// The line on which the event happens, or 0 for none. The line to mend may be another.
    pub line: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// The search went on with a queen under attack. Every such queen may be on one kind of line.
    Attacked {
        square: Square,
        attack: Attack,
        always: Option<Line>,
    },
    /// The queen on `square` is gone, but `variable` still holds what was added for her.
    NotUndone {
        square: Square,
        variable: String,
        leftover: String,
    },
    /// A history moves a queen along her row without removing her first.
    LeftBehind {
        square: Square,
    },
    /// A square that leads to a solution was passed over.
    Skipped {
        square: Square,
        miss: Miss,
    },
    /// The search is right, but the boards in this variable changed after they were stored.
    StoredBoardChanged {
        variable: String,
    },
    /// The search reaches every solution and no other full board, but the answer is wrong.
    WrongResult,
    /// A call differs from the first one, and this variable starts out differently in it.
    KeptState {
        variable: Option<String>,
    },
    Exception,
    /// It is in a loop. Either its state repeats, or it has done more work than trying every board would take.
    Endless {
        repeats_state: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Miss {
    /// The line's test turned the square down.
    Rejected,
    /// The line left the loop before the square was tried.
    LeftEarly,
    /// All that is known is that no queen went there.
    Unexplained,
}

impl Outcome {
    /// Its word in `data-diagnosis`.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong(..) => "wrong",
            Self::Error(..) => "error",
            Self::OverLimit(..) => "timeout",
            Self::Undecided(_) => "undecided",
        }
    }

    /// Whether the user could settle it by saying how the program starts, or what its answer is.
    pub fn can_be_settled_by_wishes(&self) -> bool {
        let Self::Undecided(doubt) = self else { return false };
        matches!(
            doubt,
            Doubt::NoAnswer
                | Doubt::SizeNotTaken
                | Doubt::Unfinished(_, Ending::NoInput { .. })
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

impl Cause {
    /// Its word in `data-fault`.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Attacked { .. } => "attacked",
            Self::NotUndone { .. } | Self::LeftBehind { .. } => "not-undone",
            Self::Skipped { .. } => "skipped",
            Self::StoredBoardChanged { .. } | Self::WrongResult => "result",
            Self::KeptState { .. } => "kept-state",
            Self::Exception => "exception",
            Self::Endless { .. } => "endless",
        }
    }
}
