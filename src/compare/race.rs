//! Several searches that advance by equal numbers of checks, as one timeline. It knows nothing of
//! the browser.
//!
//! Checks cannot be indexed as steps are, so a worker would only do the same walk. A far destination
//! is approached on the page instead, a slice of time in each frame.

use nqueens_engine::{Counters, Grain, Search};
use nqueens_worker::{Goal, Runner, RunnerState};

use crate::player::{Checkpoint, Checkpoints, Direction, Jump, Playhead, Seek, Snapshot, Timeline};

const SLICE_SECONDS: f64 = 0.006;
/// The most checks that one stride takes, which keeps it well within a slice.
const LONGEST_STRIDE: u64 = 4096;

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
    runners: Vec<RunnerState>,
}

impl Moment {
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
        let checkpoints = Checkpoints::new(moment_of(&runners, 0));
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

    /// Goes on with a seek that has got as far as `from`.
    pub fn seek_from(&mut self, from: &Moment, destination: Destination) -> Seek<Moment> {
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
        moment_of(&self.runners, self.work)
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

fn moment_of(runners: &[Runner], work: u64) -> Moment {
    let counters: Vec<Counters> = runners.iter().map(|runner| runner.search.position().counters).collect();
    Moment {
        work,
        steps: counters.iter().map(|counters| counters.steps).sum(),
        solutions: counters.iter().map(|counters| counters.solutions).sum(),
        runners: runners.iter().map(Runner::state).collect(),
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
                outcome = race.seek_from(&from, destination);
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
