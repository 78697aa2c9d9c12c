//! One of our searches as a timeline.

mod errands;
mod listing_lines;
mod ready;
mod spread;
mod stepper;
mod tree;

use std::sync::Arc;

pub use errands::{RunAhead, TakeStride};
pub use listing_lines::Mark;
use nqueens_engine::{Counters, Cursor, Event, Grain, Index, Outlook, Position, Run, Target};
pub use ready::ReadySearch;
use stepper::SearchStepper;
pub use stepper::{Breakpoints, SearchPoint};

use crate::checkpoints::{Checkpoint, Checkpoints};
use crate::moves::{self, Stride};
use crate::{
    Coverage, Direction, Distance, Errand, ErrandResult, Extent, Halt, Jump, Now, Place, Playhead, Seek, Snapshot,
    Timeline, Unit,
};

/// This many steps fit in a small part of a frame. A target beyond them is far.
const NEAR_STEPS: u64 = 150_000;
/// On the way to a near target, a checkpoint is offered after this many steps.
const STEPS_TO_A_CHECKPOINT: u64 = 300;
/// A debugger's move may take this long in one frame.
const SLICE_SECONDS: f64 = 0.008;

#[derive(Clone, Debug, PartialEq)]
pub enum SearchTarget {
    /// A position, and perhaps one line of its last event.
    At(Target, Option<Mark>),
    /// A position that this search has been seen at, and so needs no seeking.
    Known(Position),
    /// Wherever a debugger's move ends.
    EndOf(Stride),
}

impl From<Target> for SearchTarget {
    fn from(target: Target) -> Self {
        Self::At(target, None)
    }
}

impl From<Position> for SearchTarget {
    fn from(position: Position) -> Self {
        Self::Known(position)
    }
}

impl Checkpoint for Position {
    fn distance(&self) -> u64 {
        self.counters.steps
    }
}

pub struct SearchTimeline {
    /// About how many steps there are, while they are being counted.
    pub expected_steps: Option<u64>,
    stepper: SearchStepper,
    index: Option<Arc<Index>>,
    checkpoints: Checkpoints<Position>,
    /// The counters after the last event of all, once they are known.
    totals: Option<Counters>,
    now: Now,
}

impl SearchTimeline {
    pub fn new(search: ReadySearch, now: Now) -> Self {
        let stepper = SearchStepper::new(search);
        let checkpoints = Checkpoints::new(stepper.search.position().clone());
        let mut timeline = Self { expected_steps: None, stepper, index: None, checkpoints, totals: None, now };
        timeline.note_position();
        if timeline.is_local() {
            // No index will come to tell its totals, so they are learnt by running to its end.
            while timeline.look_for(&Target::End).0 == Run::Unfinished {}
        }
        timeline
    }

    fn is_local(&self) -> bool {
        self.stepper.ready.local_run.is_some()
    }

    fn extent(&self) -> Extent {
        Extent { counters: self.totals.unwrap_or(self.checkpoints.furthest().counters), exact: self.totals.is_some() }
    }

    pub fn grain(&self) -> Grain {
        self.stepper.grain
    }

    pub fn set_breakpoints(&mut self, breakpoints: Breakpoints) {
        self.stepper.breakpoints = breakpoints;
    }

    pub fn set_index(&mut self, index: Arc<Index>) {
        self.index = Some(index);
        let (_, after_last_try) = self.look_for(&Target::Try(u64::MAX));
        self.totals = Some(after_last_try.counters);
    }

    /// The position at `target`, if it can be had at once. The timeline stays where it is.
    pub fn locate(&mut self, target: &Target) -> Option<Position> {
        let (run, reached) = self.look_for(target);
        (run == Run::Arrived).then_some(reached)
    }

    /// The next placement that leaves some row with no square, or else the end.
    pub fn next_dead_end(&mut self) -> Target {
        self.and_come_back(|timeline| {
            if timeline.stepper.passed_square().is_some() {
                timeline.stepper.search.backward(Grain::Try);
            }
            while let Some(tree) = timeline.stepper.search.as_tree()
                && tree.forward(Grain::Step)
            {
                if matches!((tree.event(), tree.outlook()), (Event::Placed(_), Outlook::DeadEnd { .. })) {
                    return Target::Cursor(tree.position().cursor.clone());
                }
            }
            Target::End
        })
    }

    /// Lets `explore` move the search, and then puts it back.
    fn and_come_back<T>(&mut self, explore: impl FnOnce(&mut Self) -> T) -> T {
        let home = self.stepper.point();
        let found = explore(self);
        self.stepper.restore(&home);
        found
    }

    /// Goes as far towards `target` as a frame allows, and comes back.
    fn look_for(&mut self, target: &Target) -> (Run, Position) {
        self.and_come_back(|timeline| {
            let run = match (&timeline.index, timeline.stepper.search.as_tree()) {
                (Some(index), Some(tree)) => tree.seek(index, target),
                _ => timeline.run_from_nearest(target),
            };
            timeline.note_position();
            (run, timeline.stepper.search.position().clone())
        })
    }

    fn run_from_nearest(&mut self, target: &Target) -> Run {
        let checkpoint = self.checkpoints.before(|position| target.is_reached(position));
        let here = self.stepper.search.position();
        if target.is_reached(here) || here.counters.steps < checkpoint.counters.steps {
            self.stepper.search.restore(checkpoint);
        }
        for _ in 0..NEAR_STEPS / STEPS_TO_A_CHECKPOINT {
            match self.stepper.search.run_to(target, STEPS_TO_A_CHECKPOINT) {
                Run::Unfinished => self.note_position(),
                run => return run,
            }
        }
        Run::Unfinished
    }

    /// Makes one frame's share of a move, and comes back.
    fn take_slice(&mut self, from: &SearchPoint, stride: Stride) -> (Run, SearchPoint) {
        self.and_come_back(|timeline| {
            timeline.stepper.restore(from);
            let run = errands::take_for(SLICE_SECONDS, stride, &mut timeline.stepper, timeline.now);
            (run, timeline.stepper.point())
        })
    }

    /// With no breakpoint to look out for, the tree can name the place where a move ends, however far away it is.
    fn shortcut(&mut self, stride: Stride) -> Option<Target> {
        let limit = stride.shallower_than.filter(|_| self.stepper.breakpoints.is_empty() && !self.is_local())?;
        let (run, first_stop) =
            self.and_come_back(|timeline| (stride.take(&mut timeline.stepper, 1), timeline.stepper.point()));
        if run == Run::Arrived {
            return None;
        }
        // The first stop is too deep. So the move ends where the queen above that depth is removed, or was placed.
        let path = &first_stop.position.cursor.columns[..limit];
        let stops_at_tries = self.grain() == Grain::Try && self.stepper.search.capabilities().has_tries;
        let width = self.stepper.ready.recipe.problem.size().get() as u8;
        Some(match (stride.direction, path.split_last()) {
            (Direction::Back, _) => Target::Cursor(Cursor { columns: path.to_vec(), tried: 0 }),
            (Direction::Forward, Some((choice, above))) => {
                Target::Cursor(Cursor { columns: above.to_vec(), tried: choice + 1 })
            }
            (Direction::Forward, None) if stops_at_tries => {
                Target::Cursor(Cursor { columns: Vec::new(), tried: width })
            }
            (Direction::Forward, None) => Target::End,
        })
    }

    /// Acts on a run towards a target, made here or in a worker, that stopped at `reached`.
    fn conclude(&mut self, target: &SearchTarget, run: Run, reached: SearchPoint) -> Seek<SearchPoint> {
        match (run, target) {
            (Run::Unfinished, _) => Seek::Far(reached),

            (Run::Ended, SearchTarget::At(..)) => {
                self.totals = Some(reached.position.counters);
                Seek::PastEnd
            }
            (Run::Ended, _) => Seek::PastEnd,
            (Run::Arrived, _) => {
                self.stepper.restore(&reached);
                if let SearchTarget::At(_, Some(wanted)) = *target {
                    let lines = self.stepper.lines();
                    self.stepper.line = lines.iter().find(|&line| line == wanted && line != lines.usual);
                }
                self.arrive();
                Seek::Arrived
            }
        }
    }

    /// A timeline that has come to rest on a test goes on by tries.
    fn arrive(&mut self) {
        if matches!(self.stepper.search.event(), Event::Rejected(_)) || self.stepper.passed_square().is_some() {
            self.stepper.grain = Grain::Try;
        }
        self.note_position();
    }

    /// Without an index, the timeline learns from each position that it passes.
    fn note_position(&mut self) {
        if self.index.is_some() {
            return;
        }
        let search = &mut self.stepper.search;
        self.checkpoints.record(search.position());
        if self.totals.is_none() && search.is_at_end(Grain::Step) {
            // A few rejected tries may follow the last step.
            let home = search.position().clone();
            while search.forward(Grain::Try) {}
            self.totals = Some(search.position().counters);
            search.restore(&home);
        }
    }
}

impl Timeline for SearchTimeline {
    type Frame = Snapshot;
    type Target = SearchTarget;
    type Waypoint = SearchPoint;

    fn frame(&mut self) -> Snapshot {
        self.stepper.snapshot()
    }

    fn playhead(&self) -> Playhead {
        let SearchStepper { search, line, grain, .. } = &self.stepper;
        let Counters { steps, solutions, .. } = search.position().counters;
        let is_before_placing = self.stepper.passed_square().is_some();
        let extent = self.extent();
        Playhead {
            position: steps - u64::from(is_before_placing),
            solutions: solutions - u64::from(is_before_placing && search.is_solved()),
            length: extent.counters.steps.max(self.expected_steps.filter(|_| !extent.exact).unwrap_or(0)),
            extent,

            at_start: search.event() == Event::Start && line.is_none(),
            at_end: self.stepper.is_at_end(),
            in_detail: *grain == Grain::Try,
        }
    }

    fn coverage(&self) -> Coverage {
        if self.is_local() { Coverage::LocalRun } else { Coverage::WholeSearch }
    }

    fn has_breakpoints(&self) -> bool {
        !self.stepper.breakpoints.is_empty()
    }

    fn place(&self) -> Option<Place> {
        let SearchStepper { search, line, .. } = &self.stepper;
        let Counters { steps, tries, .. } = search.position().counters;
        let place = match search.event() {
            Event::Start if line.is_none() => return None,
            Event::Rejected(_) => Place::new(Unit::Try, tries),
            _ if self.stepper.passed_square().is_some() => Place::new(Unit::Try, tries),
            _ => Place::new(Unit::Step, steps),
        };
        Some(Place { line: *line, ..place })
    }

    fn set_detail(&mut self, in_detail: bool) {
        let is_on_a_test =
            matches!(self.stepper.search.event(), Event::Rejected(_)) || self.stepper.passed_square().is_some();
        self.stepper.grain = if in_detail { Grain::Try } else { Grain::Step };
        if is_on_a_test && !in_detail {
            self.stepper.line = None;
            self.stepper.search.backward(Grain::Step);
        }
    }

    fn advance(&mut self, mut moves: u64, stop_at_solution: bool) -> Option<Halt> {
        let mut halt = None;
        while moves > 0 && halt.is_none() && !self.stepper.is_at_end() {
            let some = moves.min(self.checkpoints.spacing());
            halt = moves::play(&mut self.stepper, some, stop_at_solution);
            self.arrive();
            moves -= some;
        }
        halt
    }

    fn step(&mut self, direction: Direction) {
        self.stepper.step(direction);
        self.note_position();
    }

    fn target_of(&mut self, jump: &Jump) -> Option<SearchTarget> {
        let found = self.playhead().solutions;
        let target = match jump {
            Jump::First => Target::Step(0),
            Jump::Last => Target::End,
            Jump::Scrub(step) => Target::Step(*step),
            Jump::NextSolution => Target::Solution(found + 1),
            Jump::PreviousSolution => match found - u64::from(self.frame().solved) {
                0 => return None,
                number => Target::Solution(number),
            },
            Jump::To(place) => {
                let target = match (place.unit, place.number?) {
                    (Unit::Step, step) => Target::Step(step),
                    (Unit::Try, number @ 1..) => Target::Try(number),
                    (Unit::Solution, number @ 1..) => Target::Solution(number),
                    _ => return None,
                };
                return Some(SearchTarget::At(target, place.line));
            }
            Jump::Move(kind, direction) => {
                let stride = Stride::new(*kind, *direction, &self.stepper);
                if stride.shallower_than.is_none() && self.stepper.breakpoints.is_empty() {
                    return None;
                }
                return Some(self.shortcut(stride).map_or(SearchTarget::EndOf(stride), SearchTarget::from));
            }
        };
        Some(target.into())
    }

    fn seek(&mut self, target: &SearchTarget) -> Seek<SearchPoint> {
        let (run, reached) = match target {
            SearchTarget::At(position, _) => {
                let (run, reached) = self.look_for(position);
                (run, reached.into())
            }
            SearchTarget::Known(position) => (Run::Arrived, position.clone().into()),
            SearchTarget::EndOf(stride) => self.take_slice(&self.stepper.point(), *stride),
        };
        self.conclude(target, run, reached)
    }

    fn errands(&self, from: &SearchPoint, target: &SearchTarget) -> Vec<Errand> {
        // A local search is short, and a worker would have to record it again.
        if self.is_local() {
            return Vec::new();
        }
        let SearchStepper { ready, grain, breakpoints, .. } = &self.stepper;
        let (recipe, from) = ((*ready.recipe).clone(), from.clone());
        vec![match target.clone() {
            SearchTarget::Known(_) => return Vec::new(),
            SearchTarget::At(target, _) => Errand::RunAhead(RunAhead { recipe, from: from.position, target }),
            SearchTarget::EndOf(stride) => {
                Errand::TakeStride(TakeStride { recipe, from, grain: *grain, breakpoints: breakpoints.clone(), stride })
            }
        }]
    }

    fn seek_on(
        &mut self,
        from: &SearchPoint,
        target: &SearchTarget,
        mut results: Vec<ErrandResult>,
    ) -> Seek<SearchPoint> {
        let (run, reached) = match (results.pop(), target) {
            (Some(ErrandResult::Search { passed, reached, run }), _) => {
                for position in &passed {
                    self.checkpoints.record(position);
                }
                (run, reached)
            }
            (_, SearchTarget::EndOf(stride)) => self.take_slice(from, *stride),
            _ => return self.seek(target),
        };
        self.conclude(target, run, reached)
    }

    fn distance_to(&mut self, target: &SearchTarget) -> Distance {
        match (target, self.stepper.search.as_walk()) {
            (SearchTarget::At(Target::Step(step), _), _) => Distance::About(*step as f64),
            (SearchTarget::At(Target::End, _), Some(walk)) => {
                walk.estimate().nodes.map_or(Distance::OutOfReach, |nodes| Distance::About(2.0 * nodes))
            }
            _ => Distance::Unknown,
        }
    }
}
