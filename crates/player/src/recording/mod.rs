//! The recorded run of a user's program as a timeline, which moves by steps or by lines.

mod tree;

use std::ops::Deref;
use std::sync::Arc;

use nqueens_debugger::{PlaceInRun, RecordedRun};
use nqueens_engine::{Counters, Event, Position, Run};
use nqueens_trace::MomentKind;

use crate::checkpoints::Checkpoint;
use crate::moves::{self, Stepper, Stop, Stride};
use crate::{
    Coverage, Direction, Distance, Errand, ErrandResult, Extent, Halt, Jump, Place, Playhead, Seek, Snapshot, Spread,
    Timeline, Unit,
};

/// A move passes this many stops in one frame.
const STOPS_IN_A_FRAME: u32 = 500_000;

/// A recording is large, so two are equal only if they are the same one.
#[derive(Clone, Debug)]
pub struct SharedRecording(Arc<RecordedRun>);

impl SharedRecording {
    pub fn new(recording: RecordedRun) -> Self {
        Self(Arc::new(recording))
    }
}

impl PartialEq for SharedRecording {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedRecording {
    type Target = RecordedRun;

    fn deref(&self) -> &RecordedRun {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordingFrame {
    pub recording: SharedRecording,
    pub place: PlaceInRun,
    /// Between two steps its event is `Start`, because nothing has happened to the board.
    pub snapshot: Snapshot,
}

#[derive(Clone, Debug)]
pub enum RecordingTarget {
    At(PlaceInRun),
    /// Wherever a debugger's move ends.
    EndOf(Stride),
    /// The place cannot be told until the program's lines have been traced.
    AwaitingLines,
}

impl From<PlaceInRun> for RecordingTarget {
    fn from(place: PlaceInRun) -> Self {
        Self::At(place)
    }
}

impl Checkpoint for PlaceInRun {
    fn distance(&self) -> u64 {
        self.step as u64
    }
}

pub struct RecordingTimeline {
    /// The program's lines that have a breakpoint.
    pub breakpoints: Vec<u32>,
    /// Whether a recording with lines will take the place of this one. Whatever needs them waits for it.
    pub are_lines_coming: bool,
    recording: SharedRecording,
    place: PlaceInRun,
    every_line: bool,
}

impl RecordingTimeline {
    pub fn new(recording: SharedRecording) -> Self {
        let place = PlaceInRun::default();
        Self { breakpoints: Vec::new(), are_lines_coming: false, recording, place, every_line: false }
    }

    /// Takes up another recording of the same run, such as one with lines or variables, and keeps its place in it.
    pub fn replace(&mut self, recording: SharedRecording) {
        let old = std::mem::replace(&mut self.recording, recording);
        let new = &self.recording;
        if self.place == old.end() && self.place != PlaceInRun::default() {
            self.place = new.end();
        } else if old.end() != new.end() {
            self.place = new.place_of_step(self.place.step.min(new.steps.len()));
        }
    }

    pub fn spread(&self) -> Spread {
        let steps = self.recording.steps.len();
        let total = self.recording.solutions_at(steps) as usize;
        // Where there are too many solutions to tell apart, a tick stands for several.
        let numbers = (1..=total).step_by(total / Spread::MAX_TICKS as usize + 1);
        let places = numbers.filter_map(|number| self.solution(number));
        Spread::Ticks(places.map(|place| place.step as f64 / steps as f64).collect())
    }

    fn by_lines(&self) -> bool {
        self.every_line && self.recording.has_lines
    }

    /// Whether a move would end somewhere else once the lines that are on their way have come.
    fn must_wait_to_move(&self) -> bool {
        self.are_lines_coming && (self.every_line || !self.breakpoints.is_empty())
    }

    /// The queens on the board, without the fixed ones.
    fn queens(&self) -> usize {
        self.place.step.checked_sub(1).map_or(0, |last| self.recording.steps[last].queens.into())
    }

    /// What happened to the board at this very moment.
    fn event(&self) -> Event {
        match self.place.step.checked_sub(1).map(|last| self.recording.steps[last]) {
            Some(step) if step.moment as usize != self.place.moment => Event::Start,
            Some(step) if step.is_placement => Event::Placed(step.square),
            Some(step) => Event::Removed(step.square),
            None => Event::Start,
        }
    }

    fn counters_at(&self, step: usize) -> Counters {
        Counters { steps: step as u64, solutions: self.recording.solutions_at(step).into(), tries: 0 }
    }

    /// The step that completes a solution, numbered from 1.
    fn solution(&self, number: usize) -> Option<PlaceInRun> {
        let steps = &self.recording.steps;
        let index = steps.partition_point(|step| (step.solutions as usize) < number);
        (number > 0 && index < steps.len()).then(|| self.recording.place_of_step(index + 1))
    }

    fn find(&self, place: &Place) -> Option<RecordingTarget> {
        let recording = &self.recording;
        let number = usize::try_from(place.number?).ok()?;
        let place = match place.unit {
            Unit::Moment if self.are_lines_coming => return Some(RecordingTarget::AwaitingLines),
            Unit::Moment if recording.has_lines && number <= recording.end().moment => {
                recording.place_of_moment(number)
            }
            Unit::Solution => self.solution(number)?,
            Unit::Step if number <= recording.steps.len() => recording.place_of_step(number),
            _ => return None,
        };
        Some(place.into())
    }

    /// The nearest step, or by lines the nearest step or moment. At either end it is the current place.
    fn neighbour(&self, direction: Direction) -> PlaceInRun {
        let (recording, from, by_lines) = (&self.recording, self.place, self.by_lines());
        let last_step = recording.place_of_step(from.step);
        let moment_before = |place: PlaceInRun| PlaceInRun { moment: from.moment.saturating_sub(1), ..place };
        match direction {
            Direction::Forward => {
                let is_last = from.step == recording.steps.len();
                let next_step = if is_last { recording.end() } else { recording.place_of_step(from.step + 1) };
                if by_lines { next_step.min(recording.place_of_moment(from.moment + 1)) } else { next_step }
            }
            Direction::Back if last_step < from && by_lines => moment_before(from),
            Direction::Back if last_step < from => last_step,
            Direction::Back => {
                let step_before = recording.place_of_step(from.step.saturating_sub(1));
                if by_lines { step_before.max(moment_before(step_before)) } else { step_before }
            }
        }
    }

    /// The nearest line with a breakpoint on the way from the current place to `to`, which counts too.
    fn breakpoint_up_to(&self, to: PlaceInRun) -> Option<PlaceInRun> {
        if self.breakpoints.is_empty() {
            return None;
        }
        let has_breakpoint = |&index: &usize| {
            let moment = self.recording.trace.moments.get(index);
            moment.is_some_and(|moment| moment.kind == MomentKind::Line && self.breakpoints.contains(&moment.line))
        };
        let (first, last) = (self.place.min(to), self.place.max(to));
        let mut places = (first.moment..=last.moment)
            .filter(has_breakpoint)
            .map(|moment| self.recording.place_of_moment(moment))
            .filter(|place| *place != self.place && (first..=last).contains(place));
        if to > self.place { places.next() } else { places.next_back() }
    }

    /// The depth of the call that has brought the run here. By steps, each queen stands for one call, and her
    /// placement belongs to the call above her own.
    fn depth_of_event(&self) -> usize {
        match self.event() {
            _ if self.by_lines() => {
                self.recording.trace.call_at(self.place.moment).map_or(0, |call| call.depth as usize + 1)
            }
            Event::Placed(_) => self.queens() - 1,
            _ => self.queens(),
        }
    }
}

impl Stepper for RecordingTimeline {
    fn next_stop(&mut self, direction: Direction) -> Option<Stop> {
        let next = Some(self.neighbour(direction)).filter(|&next| next != self.place)?;
        let breakpoint = self.breakpoint_up_to(next);
        self.place = breakpoint.unwrap_or(next);
        Some(if breakpoint.is_some() { Stop::Breakpoint } else { Stop::Step { depth: self.depth_of_event() } })
    }

    fn depth(&self) -> usize {
        // As in our own searches, a full board is counted in a call of its own.
        let problem = &self.recording.problem;
        let is_full = self.queens() == problem.queens_to_place();
        if is_full && !self.by_lines() { self.queens() } else { self.depth_of_event() }
    }

    fn is_at_solution(&self) -> bool {
        self.event() != Event::Start && self.recording.is_solved_at(self.place.step)
    }
}

impl Timeline for RecordingTimeline {
    type Frame = RecordingFrame;
    type Target = RecordingTarget;
    type Waypoint = PlaceInRun;

    fn frame(&mut self) -> RecordingFrame {
        let (recording, place) = (self.recording.clone(), self.place);
        let snapshot = Snapshot {
            position: Position { counters: self.counters_at(place.step), ..Position::default() },
            event: self.event(),
            queens: recording.queens_at(place.step),
            solved: recording.is_solved_at(place.step),
            at_end: place == recording.end(),
            line: None,
            passed: None,
        };
        RecordingFrame { recording, place, snapshot }
    }

    fn playhead(&self) -> Playhead {
        let end = self.recording.end();
        Playhead {
            position: self.place.step as u64,
            solutions: self.counters_at(self.place.step).solutions,
            length: end.step as u64,
            extent: Extent { counters: self.counters_at(end.step), exact: true },
            at_start: self.place == PlaceInRun::default(),
            at_end: self.place == end,
            in_detail: self.every_line,
        }
    }

    fn coverage(&self) -> Coverage {
        Coverage::Recording
    }

    fn has_breakpoints(&self) -> bool {
        !self.breakpoints.is_empty()
    }

    fn place(&self) -> Option<Place> {
        let PlaceInRun { step, moment } = self.place;
        if self.place == PlaceInRun::default() {
            None
        } else if self.recording.has_lines && self.place != self.recording.place_of_step(step) {
            Some(Place::new(Unit::Moment, moment as u64))
        } else {
            Some(Place::new(Unit::Step, step as u64))
        }
    }

    fn set_detail(&mut self, in_detail: bool) {
        self.every_line = in_detail;
    }

    fn advance(&mut self, moves: u64, stop_at_solution: bool) -> Option<Halt> {
        if self.must_wait_to_move() { None } else { moves::play(self, moves, stop_at_solution) }
    }

    fn step(&mut self, direction: Direction) {
        self.place = self.neighbour(direction);
    }

    fn target_of(&mut self, jump: &Jump) -> Option<RecordingTarget> {
        let recording = &self.recording;
        let found = recording.solutions_at(self.place.step) as usize;
        let place = match jump {
            Jump::First => PlaceInRun::default(),
            Jump::Last => recording.end(),
            Jump::Scrub(step) => recording.place_of_step(recording.steps.len().min(*step as usize)),
            Jump::NextSolution => self.solution(found + 1)?,
            Jump::PreviousSolution => {
                let latest = self.solution(found).filter(|&place| place < self.place);
                latest.or_else(|| self.solution(found.checked_sub(1)?))?
            }
            Jump::To(place) => return self.find(place),
            Jump::Move(..) if self.must_wait_to_move() => return Some(RecordingTarget::AwaitingLines),
            Jump::Move(kind, direction) => return Some(RecordingTarget::EndOf(Stride::new(*kind, *direction, self))),
        };
        Some(place.into())
    }

    fn seek(&mut self, target: &RecordingTarget) -> Seek<PlaceInRun> {
        let here = self.place;
        self.seek_on(&here, target, Vec::new())
    }

    /// Only the page has the recording, so there is nothing for a worker to do.
    fn errands(&self, _from: &PlaceInRun, _target: &RecordingTarget) -> Vec<Errand> {
        Vec::new()
    }

    fn seek_on(&mut self, from: &PlaceInRun, target: &RecordingTarget, _: Vec<ErrandResult>) -> Seek<PlaceInRun> {
        match *target {
            RecordingTarget::AwaitingLines => Seek::Far(*from),
            RecordingTarget::At(place) => {
                self.place = place;
                Seek::Arrived
            }
            RecordingTarget::EndOf(stride) => {
                let home = std::mem::replace(&mut self.place, *from);
                let outcome = match stride.take(self, STOPS_IN_A_FRAME) {
                    Run::Arrived => return Seek::Arrived,
                    Run::Ended => Seek::PastEnd,
                    Run::Unfinished => Seek::Far(self.place),
                };
                self.place = home;
                outcome
            }
        }
    }

    fn distance_to(&mut self, target: &RecordingTarget) -> Distance {
        if matches!(target, RecordingTarget::AwaitingLines) { Distance::AwaitingLines } else { Distance::Unknown }
    }
}
