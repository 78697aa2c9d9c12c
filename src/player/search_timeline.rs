//! Any search as a timeline, whether it is computed both ways or recorded.

use std::rc::Rc;
use std::sync::Arc;

use nqueens_engine::{Capabilities, Counters, Event, Grain, Index, Position, Run, Search, Square, Target};

use super::{Checkpoint, Checkpoints, Direction, Jump, Playhead, Seek, Timeline};
use crate::link::Unit;

/// Steps that fit in a small part of a frame. A target beyond them is far.
pub(super) const NEAR_STEPS: u64 = 150_000;
/// On the way to a near target, a checkpoint is offered after each stride.
const STRIDE: u64 = 300;

/// A search at one position, as plain data.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub position: Position,
    pub event: Event,
    pub queens: Vec<Square>,
    pub solved: bool,
    pub at_end: bool,
}

impl Snapshot {
    pub fn of(search: &dyn Search, grain: Grain) -> Self {
        Self {
            position: search.position().clone(),
            event: search.event(),
            queens: search.queens().to_vec(),
            solved: search.is_solved(),
            at_end: search.is_at_end(grain),
        }
    }

    pub fn counters(&self) -> Counters {
        self.position.counters
    }

    pub fn placements(&self) -> u64 {
        self.counters().steps - self.removals()
    }

    /// Every queen that is no longer on the board took two steps.
    pub fn removals(&self) -> u64 {
        (self.counters().steps - self.queens.len() as u64) / 2
    }
}

/// How much of the search is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    /// The counters at the furthest known step.
    pub counters: Counters,
    /// Whether that is the last step.
    pub exact: bool,
}

impl Extent {
    pub fn totals(self) -> Option<Counters> {
        self.exact.then_some(self.counters)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SearchFrame {
    pub snapshot: Snapshot,
    pub extent: Extent,
    pub grain: Grain,
    pub capabilities: Capabilities,
}

impl Checkpoint for Position {
    fn distance(&self) -> u64 {
        self.counters.steps
    }
}

pub type PauseCondition = Rc<dyn Fn(&dyn Search) -> bool>;

pub struct SearchTimeline {
    /// Playback pauses wherever this holds.
    pub pauses_at: Option<PauseCondition>,
    /// Whether the last advance ended for that reason.
    has_met_pause: bool,
    /// About how many steps there are, while they are being counted.
    pub expected_steps: Option<u64>,
    pub(super) search: Box<dyn Search>,
    pub(super) index: Option<Arc<Index>>,
    pub(super) checkpoints: Checkpoints<Position>,
    /// The counters after the last event of all, once they are known.
    totals: Option<Counters>,
    grain: Grain,
}

impl SearchTimeline {
    /// `search` must stand at its start.
    pub fn new(search: Box<dyn Search>) -> Self {
        let checkpoints = Checkpoints::new(search.position().clone());
        let mut timeline = Self {
            pauses_at: None,
            has_met_pause: false,
            expected_steps: None,
            search,
            index: None,
            checkpoints,
            totals: None,
            grain: Grain::Step,
        };
        timeline.note_position();
        if !timeline.capabilities().has_tree {
            // No index will come to tell its totals, so they are learnt by going to its end and back.
            while let Seek::Far(_) = timeline.seek(&Target::End) {}
            timeline.seek(&Target::Step(0));
        }
        timeline
    }

    fn capabilities(&self) -> Capabilities {
        self.search.capabilities()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&*self.search, self.grain)
    }

    pub fn extent(&self) -> Extent {
        Extent { counters: self.totals.unwrap_or(self.checkpoints.furthest().counters), exact: self.totals.is_some() }
    }

    pub fn grain(&self) -> Grain {
        self.grain
    }

    pub fn set_grain(&mut self, grain: Grain) {
        self.grain = grain;
        if grain == Grain::Step && matches!(self.search.event(), Event::Rejected(_)) {
            self.search.backward(grain);
        }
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

    /// Lends the search, standing at `from`. The timeline stays where it is.
    pub fn explore_from<T>(&mut self, from: &Position, explore: impl FnOnce(&mut dyn Search) -> T) -> T {
        let home = self.search.position().clone();
        self.search.restore(from);
        let found = explore(&mut *self.search);
        self.search.restore(&home);
        found
    }

    /// Takes in positions that a worker has passed.
    pub fn learn(&mut self, waypoints: &[Position]) {
        for position in waypoints {
            self.checkpoints.record(position);
        }
    }

    /// Acts on a run towards a target, made here or in a worker, that stopped at `reached`.
    pub fn conclude(&mut self, run: Run, reached: Position) -> Seek<Position> {
        match run {
            Run::Arrived => {
                self.search.restore(&reached);
                if matches!(self.search.event(), Event::Rejected(_)) {
                    self.grain = Grain::Try;
                }
                self.note_position();
                Seek::Arrived
            }
            Run::Ended => {
                self.totals = Some(reached.counters);
                Seek::PastEnd
            }
            Run::Unfinished => Seek::Far(reached),
        }
    }

    /// Goes as far towards `target` as a frame allows, and comes back.
    pub(super) fn look_for(&mut self, target: &Target) -> (Run, Position) {
        let home = self.search.position().clone();
        let run = match (&self.index, self.search.as_tree()) {
            (Some(index), Some(tree)) => tree.seek(index, target),
            _ => self.run_from_nearest(target),
        };
        let reached = self.search.position().clone();
        self.search.restore(&home);
        (run, reached)
    }

    fn run_from_nearest(&mut self, target: &Target) -> Run {
        let checkpoint = self.checkpoints.before(|position| target.is_reached(position));
        let here = self.search.position();
        if target.is_reached(here) || here.counters.steps < checkpoint.counters.steps {
            self.search.restore(checkpoint);
        }
        for _ in 0..NEAR_STEPS / STRIDE {
            match self.search.run_to(target, STRIDE) {
                Run::Unfinished => self.note_position(),
                run => return run,
            }
        }
        Run::Unfinished
    }

    /// Without an index, the timeline learns from each position that it passes.
    fn note_position(&mut self) {
        if self.index.is_some() {
            return;
        }
        self.checkpoints.record(self.search.position());
        if self.totals.is_none() && self.search.is_at_end(Grain::Step) {
            // A few rejected tries may follow the last step.
            let home = self.search.position().clone();
            while self.search.forward(Grain::Try) {}
            self.totals = Some(self.search.position().counters);
            self.search.restore(&home);
        }
    }
}

impl Timeline for SearchTimeline {
    type Frame = SearchFrame;
    type Target = Target;
    type Checkpoint = Position;

    fn frame(&self) -> SearchFrame {
        SearchFrame {
            snapshot: self.snapshot(),
            extent: self.extent(),
            grain: self.grain,
            capabilities: self.capabilities(),
        }
    }

    fn playhead(&self) -> Playhead {
        let extent = self.extent();
        Playhead {
            position: self.search.position().counters.steps,
            length: extent.counters.steps.max(self.expected_steps.filter(|_| !extent.exact).unwrap_or(0)),
            is_length_exact: extent.exact,
            at_start: self.search.event() == Event::Start,
            at_end: self.search.is_at_end(self.grain),
        }
    }

    fn advance(&mut self, moves: u64, stop_at_solution: bool) -> bool {
        let mut stopped_at_solution = false;
        self.has_met_pause = false;
        for moved in 0..moves {
            if !self.search.forward(self.grain) {
                break;
            }
            if moved % self.checkpoints.spacing() == 0 {
                self.note_position();
            }
            if self.pauses_at.as_ref().is_some_and(|pauses_at| pauses_at(&*self.search)) {
                self.has_met_pause = true;
                break;
            }
            if stop_at_solution && self.search.is_solved() {
                stopped_at_solution = true;
                break;
            }
        }
        self.note_position();
        stopped_at_solution
    }

    fn must_pause(&self) -> bool {
        self.has_met_pause || self.search.is_at_end(self.grain)
    }

    fn step(&mut self, direction: Direction) {
        match direction {
            Direction::Back => self.search.backward(self.grain),
            Direction::Forward => self.search.forward(self.grain),
        };
        self.note_position();
    }

    fn target_of(&mut self, jump: &Jump) -> Option<Target> {
        let found = self.search.position().counters.solutions;
        match jump {
            Jump::First => Some(Target::Step(0)),
            Jump::Last => Some(Target::End),
            Jump::Scrub(step) => Some(Target::Step(*step)),
            Jump::NextSolution => Some(Target::Solution(found + 1)),
            Jump::PreviousSolution => {
                let number = if self.search.is_solved() { found - 1 } else { found };
                (number > 0).then_some(Target::Solution(number))
            }
            Jump::Written(place) => match (place.unit, place.number()?) {
                (Unit::Step, step) => Some(Target::Step(step)),
                (Unit::Try, number @ 1..) => Some(Target::Try(number)),
                (Unit::Solution, number @ 1..) => Some(Target::Solution(number)),
                _ => None,
            },
        }
    }

    fn seek(&mut self, target: &Target) -> Seek<Position> {
        let (run, reached) = self.look_for(target);
        self.conclude(run, reached)
    }
}
