//! Several searches that advance by equal numbers of checks, as one timeline.
//!
//! Checks cannot be indexed as steps are. The race itself runs for at most a slice of a frame, and
//! learns the way to anything further from legs that workers run.

mod runner;

use std::sync::Arc;

use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Counters, Grain};
use runner::RunnerState;
pub use runner::{Goal, Leg, RunLeg, Runner};

use crate::checkpoints::{Checkpoint, Checkpoints};
use crate::{
    Coverage, Direction, Distance, Errand, ErrandResult, Extent, Halt, Jump, Now, Place, Playhead, ReadySearch, Seek,
    Snapshot, Timeline, Unit,
};

const SLICE_SECONDS: f64 = 0.006;
/// The most checks that one stride takes, which keeps it well within a slice.
const LONGEST_STRIDE: u64 = 4096;
/// The checks between two waypoints of a leg. A slice is enough to go from one to the next.
const CHECKS_TO_A_WAYPOINT: u64 = 50_000;
const WAYPOINTS_IN_A_LEG: u64 = 40;

/// Each stands for the least work that reaches it. Steps and solutions are summed over the boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceTarget {
    Work(u64),
    Steps(u64),
    Solutions(u64),
    End,
}

/// The whole race after some work.
#[derive(Clone, Debug)]
pub struct RaceState {
    work: u64,
    steps: u64,
    solutions: u64,
    runners: Vec<RunnerState>,
}

impl RaceState {
    fn new(work: u64, runners: Vec<RunnerState>) -> Self {
        Self {
            work,
            steps: runners.iter().map(|state| state.counters().steps).sum(),
            solutions: runners.iter().map(|state| state.counters().solutions).sum(),
            runners,
        }
    }

    /// The work at each waypoint of the leg that starts here.
    fn waypoints(&self) -> Vec<u64> {
        (1..=WAYPOINTS_IN_A_LEG).map(|number| self.work + number * CHECKS_TO_A_WAYPOINT).collect()
    }

    fn reaches(&self, target: RaceTarget) -> bool {
        match target {
            RaceTarget::Work(work) => self.work >= work,
            RaceTarget::Steps(steps) => self.steps >= steps,
            RaceTarget::Solutions(solutions) => self.solutions >= solutions,
            RaceTarget::End => false,
        }
    }
}

impl Checkpoint for RaceState {
    fn distance(&self) -> u64 {
        self.work
    }
}

/// How one board stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub recipe: Arc<Recipe>,
    pub snapshot: Snapshot,
    pub checks: u64,
    pub finished: bool,
}

impl Standing {
    fn of(search: &ReadySearch, runner: &Runner, work: u64) -> Self {
        let total = runner.total().filter(|&total| total <= work);
        Self {
            recipe: search.recipe.clone(),
            snapshot: Snapshot::of(&*runner.search, Grain::Step),
            checks: total.unwrap_or(work),
            finished: total.is_some(),
        }
    }
}

pub struct Race {
    searches: Vec<ReadySearch>,
    goal: Goal,
    runners: Vec<Runner>,
    work: u64,
    checkpoints: Checkpoints<RaceState>,
    /// The checks of each board whose finish has been seen.
    totals: Vec<Option<u64>>,
    now: Now,
}

impl Race {
    pub fn new(searches: Vec<ReadySearch>, goal: Goal, now: Now) -> Self {
        let runners: Vec<_> = searches.iter().map(|search| Runner::new(search.start(), goal)).collect();
        let checkpoints = Checkpoints::new(RaceState::new(0, runners.iter().map(Runner::state).collect()));
        let totals = vec![None; runners.len()];
        let mut race = Self { searches, goal, runners, work: 0, checkpoints, totals, now };
        race.work_until(0);
        race
    }

    /// The work at which the last board finishes, once it is known.
    fn length(&self) -> Option<u64> {
        let mut longest = 0;
        for &total in &self.totals {
            longest = longest.max(total?);
        }
        Some(longest)
    }

    /// Roughly the work at which the last board comes to the end of its tree: the estimated size of each
    /// tree, at the checks that its steps have cost so far.
    fn work_to_list_all(&mut self) -> Option<f64> {
        let furthest = self.checkpoints.furthest();
        let mut longest: f64 = 0.0;
        for ((runner, total), state) in self.runners.iter_mut().zip(&self.totals).zip(&furthest.runners) {
            if let (None, Some(walk)) = (total, runner.search.as_walk()) {
                longest = longest.max(2.0 * walk.estimate().nodes? * state.checks_per_step());
            }
        }
        Some(longest)
    }

    /// Runs one slice further than the race has ever been, to learn how it ends, and comes back.
    pub fn look_ahead(&mut self) {
        let home = self.state();
        self.head_for(RaceTarget::End, SLICE_SECONDS);
        self.restore(&home);
    }

    /// The latest state that is known.
    pub fn furthest(&self) -> RaceState {
        self.checkpoints.furthest().clone()
    }

    /// Takes in the legs that workers have run from `from`, and gives the states at their waypoints.
    pub fn learn(&mut self, from: &RaceState, results: Vec<ErrandResult>) -> Vec<RaceState> {
        let legs = self.all_legs(from, results);
        for (total, leg) in self.totals.iter_mut().zip(&legs) {
            *total = total.or(leg.total);
        }
        let length = self.length().unwrap_or(u64::MAX);
        let mut states = Vec::new();
        for (i, work) in from.waypoints().into_iter().enumerate() {
            let state = RaceState::new(work.min(length), legs.iter().map(|leg| leg.states[i].clone()).collect());
            self.checkpoints.record(&state);
            states.push(state);
        }
        states
    }

    /// A leg for each board. Those of the local searches had no errand, and are run here.
    fn all_legs(&mut self, from: &RaceState, results: Vec<ErrandResult>) -> Vec<Leg> {
        let mut results = results.into_iter();
        let mut legs = Vec::new();
        for ((search, runner), start) in self.searches.iter().zip(&mut self.runners).zip(&from.runners) {
            if search.local_run.is_none()
                && let Some(ErrandResult::Leg(leg)) = results.next()
            {
                legs.push(leg);
            } else {
                let home = runner.state();
                legs.push(runner.run_leg(start, &from.waypoints()));
                runner.restore(&home);
            }
        }
        legs
    }

    fn seek_from(&mut self, from: &RaceState, target: RaceTarget) -> Seek<RaceState> {
        let home = self.state();
        self.restore(from);
        self.head_for(target, SLICE_SECONDS);
        let reached = self.state();
        let has_ended = self.is_at_end();
        if reached.reaches(target) || has_ended && target == RaceTarget::End {
            return Seek::Arrived;
        }
        self.restore(&home);
        if has_ended { Seek::PastEnd } else { Seek::Far(reached) }
    }

    fn state(&self) -> RaceState {
        RaceState::new(self.work, self.runners.iter().map(Runner::state).collect())
    }

    fn is_at_end(&self) -> bool {
        self.length() == Some(self.work)
    }

    fn restore(&mut self, state: &RaceState) {
        for (runner, state) in self.runners.iter_mut().zip(&state.runners) {
            runner.restore(state);
        }
        self.work = state.work;
    }

    /// The race as it was one check ago. That lies behind the race, so a checkpoint is never far from it.
    fn state_before(&mut self) -> RaceState {
        let home = self.state();
        self.head_for(RaceTarget::Work(home.work.saturating_sub(1)), f64::INFINITY);
        let before = self.state();
        self.restore(&home);
        before
    }

    /// Lets every runner spend up to `work` checks in all, and gives the state that results.
    fn work_until(&mut self, work: u64) -> RaceState {
        for (runner, total) in self.runners.iter_mut().zip(&mut self.totals) {
            runner.advance(work);
            *total = total.or(runner.total());
        }
        self.work = self.length().map_or(work, |length| length.min(work));
        let state = self.state();
        self.checkpoints.record(&state);
        state
    }

    /// Heads for `target` until the race gets there, or ends, or has used its `seconds`.
    fn head_for(&mut self, target: RaceTarget, seconds: f64) {
        let deadline = (self.now)() + seconds;
        let checkpoint = self.checkpoints.before(|state| state.reaches(target));
        let mut here = self.state();
        if here.reaches(target) || here.work < checkpoint.work {
            here = checkpoint.clone();
            self.restore(&here);
        }
        let mut stride = LONGEST_STRIDE;
        while !here.reaches(target) && !self.is_at_end() {
            if let RaceTarget::Work(work) = target {
                stride = stride.min(work - self.work);
            }
            let next = self.work_until(self.work + stride);
            let may_have_overshot = next.reaches(target) && stride > 1 && !matches!(target, RaceTarget::Work(_));
            if may_have_overshot {
                self.restore(&here);
                stride /= 2;
                continue;
            }
            here = next;
            // Once the stride is shrinking, the end is too near to stop.
            if stride == LONGEST_STRIDE && (self.now)() >= deadline {
                return;
            }
        }
    }
}

impl Timeline for Race {
    type Frame = Vec<Standing>;
    type Target = RaceTarget;
    type Waypoint = RaceState;

    fn frame(&mut self) -> Vec<Standing> {
        self.searches
            .iter()
            .zip(&self.runners)
            .map(|(search, runner)| Standing::of(search, runner, self.work))
            .collect()
    }

    fn playhead(&self) -> Playhead {
        let furthest = self.checkpoints.furthest();
        let length = self.length().unwrap_or(furthest.work);
        let counters = Counters { steps: length, solutions: furthest.solutions, tries: 0 };
        Playhead {
            position: self.work,
            solutions: self.runners.iter().map(|runner| runner.search.position().counters.solutions).sum(),
            length,
            extent: Extent { counters, exact: self.length().is_some() },
            at_start: self.work == 0,
            at_end: self.is_at_end(),
            in_detail: false,
        }
    }

    fn coverage(&self) -> Coverage {
        let are_all_local = self.searches.iter().all(|search| search.local_run.is_some());
        if are_all_local { Coverage::LocalRun } else { Coverage::WholeSearch }
    }

    fn place(&self) -> Option<Place> {
        (self.work > 0).then(|| Place::new(Unit::Work, self.work))
    }

    /// A race does not rest at a solution, since the other boards are still running.
    fn advance(&mut self, checks: u64, _stop_at_solution: bool) -> Option<Halt> {
        if checks > 0 {
            self.head_for(RaceTarget::Work(self.work + checks), SLICE_SECONDS);
        }
        None
    }

    fn step(&mut self, direction: Direction) {
        let steps = match direction {
            Direction::Back => self.state_before().steps,
            Direction::Forward => self.state().steps + 1,
        };
        self.head_for(RaceTarget::Steps(steps), f64::INFINITY);
    }

    fn target_of(&mut self, jump: &Jump) -> Option<RaceTarget> {
        match jump {
            Jump::First => Some(RaceTarget::Work(0)),
            Jump::Last => Some(RaceTarget::End),
            Jump::Scrub(work) => Some(RaceTarget::Work(*work)),
            Jump::To(place) => place.number.map(RaceTarget::Work),
            // A race shows no listing, so it has no calls and no breakpoints.
            Jump::Move(..) => None,
            Jump::NextSolution => Some(RaceTarget::Solutions(self.state().solutions + 1)),
            Jump::PreviousSolution => match self.state_before().solutions {
                0 => None,
                found => Some(RaceTarget::Solutions(found)),
            },
        }
    }

    fn seek(&mut self, target: &RaceTarget) -> Seek<RaceState> {
        self.seek_from(&self.state(), *target)
    }

    /// A local search is recorded on the page already, and a worker would have to record it again.
    fn errands(&self, from: &RaceState, _target: &RaceTarget) -> Vec<Errand> {
        let errand = |(search, start): (&ReadySearch, &RunnerState)| {
            let recipe = (*search.recipe).clone();
            Errand::RunLeg(RunLeg { recipe, goal: self.goal, from: start.clone(), waypoints: from.waypoints() })
        };
        self.searches.iter().zip(&from.runners).filter(|(search, _)| search.local_run.is_none()).map(errand).collect()
    }

    fn seek_on(&mut self, from: &RaceState, target: &RaceTarget, results: Vec<ErrandResult>) -> Seek<RaceState> {
        let mut last = from.clone();
        for state in self.learn(from, results) {
            if state.reaches(*target) || self.length() == Some(state.work) {
                return self.seek_from(&last, *target);
            }
            last = state;
        }
        Seek::Far(last)
    }

    fn distance_to(&mut self, target: &RaceTarget) -> Distance {
        match target {
            RaceTarget::Work(work) => Distance::About(*work as f64),
            RaceTarget::End if self.goal == Goal::All => {
                self.work_to_list_all().map_or(Distance::OutOfReach, Distance::About)
            }
            _ => Distance::Unknown,
        }
    }
}
