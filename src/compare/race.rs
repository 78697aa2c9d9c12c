//! Several searches that advance by equal numbers of checks, as one timeline. It knows nothing of
//! the browser.
//!
//! Checks cannot be indexed as steps are. The race itself runs for at most a slice of a frame, and
//! learns the way to anything further from legs that workers run.

use nqueens_engine::{Grain, Search};
use nqueens_worker::{Goal, Leg, Runner, RunnerState};

use crate::player::{Checkpoint, Checkpoints, Direction, Jump, Playhead, Seek, Snapshot, Timeline};

const SLICE_SECONDS: f64 = 0.006;
/// The most checks that one stride takes, which keeps it well within a slice.
const LONGEST_STRIDE: u64 = 4096;
/// The checks between two waypoints of a leg. A slice is enough to go from one to the next.
const CHECKS_TO_A_WAYPOINT: u64 = 50_000;
const WAYPOINTS_IN_A_LEG: u64 = 40;

/// Each stands for the least work that reaches it. Steps and solutions are summed over the boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Work(u64),
    Steps(u64),
    Solutions(u64),
    End,
}

/// The whole race after some work.
#[derive(Clone, Debug)]
pub struct Moment {
    pub work: u64,
    steps: u64,
    solutions: u64,
    pub runners: Vec<RunnerState>,
}

impl Moment {
    fn new(work: u64, runners: Vec<RunnerState>) -> Self {
        Self {
            work,
            steps: runners.iter().map(|state| state.counters().steps).sum(),
            solutions: runners.iter().map(|state| state.counters().solutions).sum(),
            runners,
        }
    }

    /// The work at each waypoint of the leg that starts here.
    pub fn waypoints(&self) -> Vec<u64> {
        (1..=WAYPOINTS_IN_A_LEG).map(|number| self.work + number * CHECKS_TO_A_WAYPOINT).collect()
    }

    fn reaches(&self, destination: Destination) -> bool {
        match destination {
            Destination::Work(work) => self.work >= work,
            Destination::Steps(steps) => self.steps >= steps,
            Destination::Solutions(solutions) => self.solutions >= solutions,
            Destination::End => false,
        }
    }
}

impl Checkpoint for Moment {
    fn distance(&self) -> u64 {
        self.work
    }
}

/// How one board stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub snapshot: Snapshot,
    pub checks: u64,
    pub finished: bool,
}

impl Standing {
    fn of(runner: &Runner, work: u64) -> Self {
        let total = runner.total().filter(|&total| total <= work);
        Self {
            snapshot: Snapshot::of(&*runner.search, Grain::Step),
            checks: total.unwrap_or(work),
            finished: total.is_some(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceFrame {
    pub standings: Vec<Standing>,
    pub length: Option<u64>,
}

pub struct Race {
    runners: Vec<Runner>,
    work: u64,
    checkpoints: Checkpoints<Moment>,
    /// The checks of each board whose finish has been seen.
    totals: Vec<Option<u64>>,
    /// Tells the time in seconds.
    now: fn() -> f64,
}

impl Race {
    pub fn new(searches: Vec<Box<dyn Search>>, goal: Goal, now: fn() -> f64) -> Self {
        let runners: Vec<_> = searches.into_iter().map(|search| Runner::new(search, goal)).collect();
        let checkpoints = Checkpoints::new(Moment::new(0, runners.iter().map(Runner::state).collect()));
        let totals = vec![None; runners.len()];
        let mut race = Self { runners, work: 0, checkpoints, totals, now };
        race.work_until(0);
        race
    }

    /// The work at which the last board finishes, once it is known.
    pub fn length(&self) -> Option<u64> {
        let mut longest = 0;
        for &total in &self.totals {
            longest = longest.max(total?);
        }
        Some(longest)
    }

    /// Roughly the work at which the last board comes to the end of its tree: the estimated size of each
    /// tree, at the checks that its steps have cost so far.
    pub fn work_to_list_all(&mut self) -> Option<f64> {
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
        let home = self.moment();
        self.head_for(Destination::End, SLICE_SECONDS);
        self.restore(&home);
    }

    /// The latest moment that is known.
    pub fn furthest(&self) -> &Moment {
        self.checkpoints.furthest()
    }

    /// Runs the leg that starts at `from` for the board with this number, and comes back.
    pub fn run_leg(&mut self, number: usize, from: &Moment) -> Leg {
        let runner = &mut self.runners[number];
        let home = runner.state();
        let leg = runner.run_leg(&from.runners[number], &from.waypoints());
        runner.restore(&home);
        leg
    }

    /// Takes in each board's leg from `from`, and gives the moments at the waypoints.
    pub fn learn(&mut self, from: &Moment, legs: &[Leg]) -> Vec<Moment> {
        for (total, leg) in self.totals.iter_mut().zip(legs) {
            *total = total.or(leg.total);
        }
        let length = self.length().unwrap_or(u64::MAX);
        let mut moments = Vec::new();
        for (i, work) in from.waypoints().into_iter().enumerate() {
            let moment = Moment::new(work.min(length), legs.iter().map(|leg| leg.states[i].clone()).collect());
            self.checkpoints.record(&moment);
            moments.push(moment);
        }
        moments
    }

    /// Goes on with a seek that had got as far as `from`, given each board's leg from there.
    pub fn seek_along(&mut self, from: &Moment, legs: &[Leg], destination: Destination) -> Seek<Moment> {
        let mut last = from.clone();
        for moment in self.learn(from, legs) {
            if moment.reaches(destination) || self.length() == Some(moment.work) {
                return self.seek_from(&last, destination);
            }
            last = moment;
        }
        Seek::Far(last)
    }

    fn seek_from(&mut self, from: &Moment, destination: Destination) -> Seek<Moment> {
        let home = self.moment();
        self.restore(from);
        self.head_for(destination, SLICE_SECONDS);
        let reached = self.moment();
        let has_ended = self.is_at_end();
        if reached.reaches(destination) || has_ended && destination == Destination::End {
            return Seek::Arrived;
        }
        self.restore(&home);
        if has_ended { Seek::PastEnd } else { Seek::Far(reached) }
    }

    fn moment(&self) -> Moment {
        Moment::new(self.work, self.runners.iter().map(Runner::state).collect())
    }

    fn is_at_end(&self) -> bool {
        self.length() == Some(self.work)
    }

    fn restore(&mut self, moment: &Moment) {
        for (runner, state) in self.runners.iter_mut().zip(&moment.runners) {
            runner.restore(state);
        }
        self.work = moment.work;
    }

    /// The moment one check ago. It lies behind the race, so a checkpoint is never far from it.
    fn moment_before(&mut self) -> Moment {
        let home = self.moment();
        self.head_for(Destination::Work(home.work.saturating_sub(1)), f64::INFINITY);
        let before = self.moment();
        self.restore(&home);
        before
    }

    /// Lets every runner spend up to `work` checks in all, and gives the moment that results.
    fn work_until(&mut self, work: u64) -> Moment {
        for (runner, total) in self.runners.iter_mut().zip(&mut self.totals) {
            runner.advance(work);
            *total = total.or(runner.total());
        }
        self.work = self.length().map_or(work, |length| length.min(work));
        let moment = self.moment();
        self.checkpoints.record(&moment);
        moment
    }

    /// Heads for `destination` until the race gets there, or ends, or has used its `seconds`.
    fn head_for(&mut self, destination: Destination, seconds: f64) {
        let deadline = (self.now)() + seconds;
        let checkpoint = self.checkpoints.before(|moment| moment.reaches(destination));
        let mut here = self.moment();
        if here.reaches(destination) || here.work < checkpoint.work {
            here = checkpoint.clone();
            self.restore(&here);
        }
        let mut stride = LONGEST_STRIDE;
        while !here.reaches(destination) && !self.is_at_end() {
            if let Destination::Work(work) = destination {
                stride = stride.min(work - self.work);
            }
            let next = self.work_until(self.work + stride);
            let may_have_overshot =
                next.reaches(destination) && stride > 1 && !matches!(destination, Destination::Work(_));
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
    type Frame = RaceFrame;
    type Target = Destination;
    type Checkpoint = Moment;

    fn frame(&self) -> RaceFrame {
        RaceFrame {
            standings: self.runners.iter().map(|runner| Standing::of(runner, self.work)).collect(),
            length: self.length(),
        }
    }

    fn playhead(&self) -> Playhead {
        Playhead {
            position: self.work,
            length: self.length().unwrap_or(self.checkpoints.furthest().work),
            is_length_exact: self.length().is_some(),
            at_start: self.work == 0,
            at_end: self.is_at_end(),
        }
    }

    /// A race does not rest at a solution, since the other boards are still running.
    fn advance(&mut self, checks: u64, _stop_at_solution: bool) -> bool {
        if checks > 0 {
            self.head_for(Destination::Work(self.work + checks), SLICE_SECONDS);
        }
        false
    }

    fn step(&mut self, direction: Direction) {
        let steps = match direction {
            Direction::Back => self.moment_before().steps,
            Direction::Forward => self.moment().steps + 1,
        };
        self.head_for(Destination::Steps(steps), f64::INFINITY);
    }

    fn target_of(&mut self, jump: &Jump) -> Option<Destination> {
        match jump {
            Jump::First => Some(Destination::Work(0)),
            Jump::Last => Some(Destination::End),
            Jump::Scrub(work) => Some(Destination::Work(*work)),
            Jump::Written(place) => place.number().map(Destination::Work),
            Jump::NextSolution => Some(Destination::Solutions(self.moment().solutions + 1)),
            Jump::PreviousSolution => match self.moment_before().solutions {
                0 => None,
                found => Some(Destination::Solutions(found)),
            },
        }
    }

    fn seek(&mut self, destination: &Destination) -> Seek<Moment> {
        self.seek_from(&self.moment(), *destination)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use nqueens_engine::{BoardSize, Problem, Strategy};

    use super::*;

    /// A second passes between any two looks, so every slice is as short as can be.
    fn hasty_clock() -> f64 {
        thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });
        TIME.replace(TIME.get() + 1.0)
    }

    fn race_of(n: usize, strategies: &[Strategy]) -> Race {
        let problem = Problem::open(BoardSize::new(n).unwrap());
        Race::new(strategies.iter().map(|strategy| strategy.start(&problem)).collect(), Goal::All, hasty_clock)
    }

    fn race() -> Race {
        race_of(7, &Strategy::all(1))
    }

    fn seek_a_leg_further(race: &mut Race, from: &Moment, destination: Destination) -> Seek<Moment> {
        let legs: Vec<Leg> = (0..race.runners.len()).map(|number| race.run_leg(number, from)).collect();
        race.seek_along(from, &legs, destination)
    }

    #[test]
    fn legs_lead_to_the_same_place_as_one_long_run() {
        let strategies = [Strategy::Scan, Strategy::Mrv, Strategy::MinConflicts(1)];
        let mut race = race_of(11, &strategies);
        for destination in [
            Destination::Work(2_345_678),
            Destination::Solutions(4000),
            Destination::Steps(450_001),
            Destination::End,
            Destination::Work(4_100_000),
        ] {
            let mut outcome = race.seek(&destination);
            while let Seek::Far(from) = outcome {
                outcome = seek_a_leg_further(&mut race, &from, destination);
            }
            let mut direct = race_of(11, &strategies);
            direct.head_for(destination, f64::INFINITY);
            assert!(matches!(outcome, Seek::Arrived), "{destination:?} in a race of {:?}", direct.length());
            assert_eq!((race.work, race.frame().standings), (direct.work, direct.frame().standings));
        }
    }

    #[test]
    fn any_destination_gives_what_counting_checks_one_by_one_does() {
        let mut slow = race();
        let mut every_moment = vec![(slow.moment(), slow.frame().standings)];
        while !slow.is_at_end() {
            let moment = slow.work_until(slow.work + 1);
            every_moment.push((moment, slow.frame().standings));
        }
        let found: Vec<_> = slow.frame().standings.iter().map(|board| board.snapshot.counters().solutions).collect();
        assert_eq!(found[..9], [40, 40, 40, 40, 40, 1, 40, 40, 40]);

        let mut race = race();
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..150 {
            let destination = match round % 3 {
                0 => Destination::Work(rng.u64(..20_000)),
                1 => Destination::Steps(rng.u64(..6000)),
                _ => Destination::Solutions(rng.u64(..210)),
            };
            let work_before = race.work;
            let mut outcome = race.seek(&destination);
            while let Seek::Far(from) = outcome {
                assert_eq!(race.work, work_before);
                outcome = seek_a_leg_further(&mut race, &from, destination);
            }
            match every_moment.iter().find(|(moment, _)| moment.reaches(destination)) {
                Some((moment, standings)) => assert_eq!((race.work, &race.frame().standings), (moment.work, standings)),
                None => assert!(matches!(outcome, Seek::PastEnd) && race.work == work_before, "{destination:?}"),
            }
        }
    }

    #[test]
    fn the_work_to_list_all_solutions_is_told_within_a_factor_of_two() {
        let mut race = race_of(10, &[Strategy::Scan, Strategy::Mrv]);
        race.work_until(20_000);
        let told = race.work_to_list_all().unwrap();
        race.work_until(u64::MAX);
        assert!((0.5..2.0).contains(&(told / race.length().unwrap() as f64)));
    }

    #[test]
    fn a_step_back_undoes_a_step_forward() {
        let mut race = race();
        for _ in 0..200 {
            race.step(Direction::Forward);
            let here = race.work;
            race.step(Direction::Forward);
            assert!(race.work > here);
            race.step(Direction::Back);
            assert_eq!(race.work, here);
        }
    }
}
