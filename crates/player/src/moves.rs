//! A debugger's moves, written once for every timeline that has calls and breakpoints.
//!
//! As in a real debugger, each move goes one stop at a time until it comes to a call that is shallow enough, and a
//! breakpoint on the way ends it sooner. Going back is the same walk in the other direction.

use nqueens_engine::Run;
use serde::{Deserialize, Serialize};

use crate::{Direction, Halt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DebuggerMove {
    /// Past any call that the current line makes.
    Over,
    /// To the caller of the current call.
    Out,
    /// To the caller of the call at this depth. The outermost call has depth 0.
    OutOf(usize),
    ToBreakpoint,
}

/// A place at which a move may end.
pub(crate) enum Stop {
    /// Next step would stop here too. `depth` is that of the call which has brought the timeline here.
    Step {
        depth: usize,
    },
    Breakpoint,
}

/// A timeline as the moves see it.
pub(crate) trait Stepper {
    /// Goes to the nearest stop in a direction. If there is none, it stays and returns `None`.
    fn next_stop(&mut self, direction: Direction) -> Option<Stop>;

    /// The depth of the call that is running.
    fn depth(&self) -> usize;

    /// Whether the last move completed a solution.
    fn is_at_solution(&self) -> bool;
}

/// A move, with its depth worked out at the place where it began.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stride {
    pub(crate) direction: Direction,
    /// The move ends at the first step whose depth is less than this. A run to a breakpoint has no such depth.
    pub(crate) shallower_than: Option<usize>,
}

impl Stride {
    pub(crate) fn new(kind: DebuggerMove, direction: Direction, from: &impl Stepper) -> Self {
        let shallower_than = match kind {
            DebuggerMove::Over => Some(from.depth() + 1),
            DebuggerMove::Out => Some(from.depth()),
            DebuggerMove::OutOf(depth) => Some(depth),
            DebuggerMove::ToBreakpoint => None,
        };
        Self { direction, shallower_than }
    }

    /// Makes the move, or as much of it as `budget` stops allow.
    pub(crate) fn take(self, stepper: &mut impl Stepper, budget: u32) -> Run {
        for _ in 0..budget {
            match (stepper.next_stop(self.direction), self.shallower_than) {
                (Some(Stop::Breakpoint), _) => return Run::Arrived,
                (Some(Stop::Step { depth }), Some(limit)) if depth < limit => return Run::Arrived,
                (Some(Stop::Step { .. }), _) => {}
                // The outermost call returns at the end of the timeline, and was made at its start.
                (None, Some(_)) => return Run::Arrived,
                (None, None) => return Run::Ended,
            }
        }
        Run::Unfinished
    }
}

/// Plays up to `moves` stops, and says why if it stopped early.
pub(crate) fn play(stepper: &mut impl Stepper, moves: u64, stop_at_solution: bool) -> Option<Halt> {
    for _ in 0..moves {
        match stepper.next_stop(Direction::Forward)? {
            Stop::Breakpoint => return Some(Halt::Breakpoint),
            Stop::Step { .. } if stop_at_solution && stepper.is_at_solution() => return Some(Halt::Solution),
            Stop::Step { .. } => {}
        }
    }
    None
}
