//! What a user can ask of the player.

use serde::{Deserialize, Serialize};

use crate::{DebuggerMove, Mark};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    Step(Direction),
    Jump(Jump),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Direction {
    Back,
    Forward,
}

/// Somewhere to go, in the user's terms.
#[derive(Clone, Debug, PartialEq)]
pub enum Jump {
    First,
    Last,
    PreviousSolution,
    NextSolution,
    /// A position on the slider.
    Scrub(u64),
    /// A place that was typed, or that a link names.
    To(Place),
    /// Step over, Step out, or a run to a breakpoint.
    Move(DebuggerMove, Direction),
}

/// What a place is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Try,
    Step,
    Solution,
    /// The checks of a race.
    Work,
    /// The ways to finish a board, in Solve.
    Completion,
    /// The calls, returns and lines of a user's program.
    Moment,
}

/// A place as a user or a link names it, such as "step 218".
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub unit: Unit,
    /// The number, if what was written is one.
    pub number: Option<u64>,
    /// The text is kept so that a refusal can quote it.
    pub written: String,
    /// The line of the listing, where a breakpoint has stopped the search in the middle of an event.
    pub line: Option<Mark>,
}

impl Place {
    pub fn new(unit: Unit, number: u64) -> Self {
        Self { unit, number: Some(number), written: number.to_string(), line: None }
    }
}
