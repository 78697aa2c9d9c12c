//! What a worker does for a far seek in one search.

use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Grain, Position, Run, Target};
use serde::{Deserialize, Serialize};

use super::stepper::SearchStepper;
use super::{Breakpoints, ReadySearch, SearchPoint};
use crate::moves::Stride;
use crate::{ErrandResult, Now};

/// The steps between the positions that a [`RunAhead`] reports. Any of them is near the next.
const STEPS_TO_A_WAYPOINT: u64 = 25_000;
const WAYPOINTS: usize = 40;
/// One strategy's step takes thousands of times as long as another's, so a [`TakeStride`] goes by the clock.
const STRIDE_SECONDS: f64 = 0.04;
const STOPS_BETWEEN_LOOKS_AT_THE_CLOCK: u32 = 256;

/// Steps some of the way towards a target that no index covers.
#[derive(Serialize, Deserialize)]
pub struct RunAhead {
    pub(super) recipe: Recipe,
    pub(super) from: Position,
    pub(super) target: Target,
}

impl RunAhead {
    pub(crate) fn run(self) -> ErrandResult {
        let mut search = self.recipe.search();
        search.restore(&self.from);
        let mut passed = Vec::new();
        loop {
            let run = search.run_to(&self.target, STEPS_TO_A_WAYPOINT);
            let reached = search.position().clone();
            if run != Run::Unfinished || passed.len() == WAYPOINTS {
                return ErrandResult::Search { passed, reached: reached.into(), run };
            }
            passed.push(reached);
        }
    }
}

/// Makes some of a debugger's move. No index can tell where a breakpoint is met, so every stop is looked at.
#[derive(Serialize, Deserialize)]
pub struct TakeStride {
    pub(super) recipe: Recipe,
    pub(super) from: SearchPoint,
    pub(super) grain: Grain,
    pub(super) breakpoints: Breakpoints,
    pub(super) stride: Stride,
}

impl TakeStride {
    pub(crate) fn run(self, now: Now) -> ErrandResult {
        let Self { recipe, from, grain, breakpoints, stride } = self;
        let mut stepper = SearchStepper { grain, breakpoints, ..SearchStepper::new(ReadySearch::new(recipe)) };
        stepper.restore(&from);
        let run = take_for(STRIDE_SECONDS, stride, &mut stepper, now);
        ErrandResult::Search { passed: Vec::new(), reached: stepper.point(), run }
    }
}

/// Makes as much of a move as fits into some seconds.
pub(super) fn take_for(seconds: f64, stride: Stride, stepper: &mut SearchStepper, now: Now) -> Run {
    let deadline = now() + seconds;
    loop {
        let run = stride.take(stepper, STOPS_BETWEEN_LOOKS_AT_THE_CLOCK);
        if run != Run::Unfinished || now() >= deadline {
            return run;
        }
    }
}
