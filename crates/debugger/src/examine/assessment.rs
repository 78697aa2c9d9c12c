//! The result of judging a program under one way to start it. `sweep` and `chance` each produce one.

use nqueens_engine::BoardSize;
use nqueens_trace::{Ending, Limit};

use crate::judge::Judgement;
use crate::{Doubt, Outcome, Setup, Start};

/// One way to start a program, and the judgement on the runs that were started in that way.
pub struct Assessment {
    pub setup: Setup,
    pub judgement: Judgement,
}

impl Assessment {
    pub fn new(setup: Setup, judgement: Judgement) -> Self {
        Self { setup, judgement }
    }

    pub fn outcome(&self) -> &Outcome {
        &self.judgement.verdict.outcome
    }
}

/// Whether a run may have given its whole answer. A program that stops to ask for more input may have done so first.
pub fn has_answered(ending: &Ending) -> bool {
    ending.is_natural() || matches!(ending, Ending::NoInput { .. })
}

/// The outcome of a run that did not finish. Only an error, or a limit that is counted, is blamed on the program.
pub fn outcome_of(setup: &Setup, size: BoardSize, ending: Ending) -> Outcome {
    match (ending, &setup.start) {
        // Our call itself failed, as when the function lacks a parameter. LeetCode's would too, so the error is put on
        // the function's first line.
        (Ending::Raised { line: 0, message }, Start::Call(call)) if call.leetcode_goal.is_some() => {
            Outcome::Error(size, Ending::Raised { line: call.line, message })
        }
        (ending @ (Ending::Syntax { .. } | Ending::Raised { .. }), _) => Outcome::Error(size, ending),
        (Ending::Limit(limit @ (Limit::Work | Limit::Depth | Limit::Output)), _) => Outcome::OverLimit(size, limit),
        // The only events of an untraced run are its pieces of output.
        (Ending::Limit(Limit::Events), _) => Outcome::OverLimit(size, Limit::Output),
        (ending, _) => Outcome::Undecided(Doubt::Unfinished(size, ending)),
    }
}
