//! Why a jump leads nowhere. The page chooses the words.

use crate::{DebuggerMove, Jump, Place, Timeline, Unit};

/// What a timeline covers. That decides what it means if there is no solution on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    /// A search that meets every solution there is.
    WholeSearch,
    /// One run of a local search, which may give up.
    LocalRun,
    /// What a user's program did.
    Recording,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SeekRefusal {
    /// `last` is the highest number in the place's unit, if that is known.
    NoSuchPlace {
        place: Place,
        last: Option<u64>,
    },
    /// The whole timeline has no solution. A place is given if the user named one.
    NoSolution {
        place: Option<Place>,
        coverage: Coverage,
    },
    NoEarlierSolution,
    NoLaterSolution,
    NoBreakpointSet,
    NoBreakpointThatWay,
}

impl SeekRefusal {
    /// Explains a jump that a timeline has turned down.
    pub(crate) fn of(jump: &Jump, timeline: &impl Timeline) -> Self {
        let (coverage, extent) = (timeline.coverage(), timeline.playhead().extent);
        let has_no_solution = extent.exact && extent.counters.solutions == 0;
        let no_such_place = |place: Place| {
            let last = extent.totals().map(|totals| match place.unit {
                Unit::Try => totals.tries,
                Unit::Solution => totals.solutions,
                _ => totals.steps,
            });
            Self::NoSuchPlace { place, last }
        };
        match jump {
            Jump::Move(DebuggerMove::ToBreakpoint, _) if !timeline.has_breakpoints() => Self::NoBreakpointSet,
            Jump::Move(..) => Self::NoBreakpointThatWay,
            Jump::To(place) if place.unit == Unit::Solution && has_no_solution => {
                Self::NoSolution { place: Some(place.clone()), coverage }
            }
            Jump::To(place) => no_such_place(place.clone()),
            Jump::Scrub(step) => no_such_place(Place::new(Unit::Step, *step)),
            Jump::First | Jump::PreviousSolution => Self::NoEarlierSolution,
            Jump::Last | Jump::NextSolution if has_no_solution => Self::NoSolution { place: None, coverage },
            Jump::Last | Jump::NextSolution => Self::NoLaterSolution,
        }
    }
}
