//! Several searches that advance by equal numbers of checks. It knows nothing of the browser.

use nqueens_engine::{Counters, Problem, Strategy};
use nqueens_worker::{Goal, Mark, Runner};

use crate::player::Snapshot;

const CHECKPOINTS: usize = 1024;
/// The most checks that one stride takes, which keeps it well within a frame.
const LONGEST_STRIDE: u64 = 4096;

/// Each is the least work that reaches it. Steps and solutions are summed over the boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Work(u64),
    Steps(u64),
    Solutions(u64),
}

#[derive(Clone)]
pub struct Moment {
    pub work: u64,
    pub steps: u64,
    pub solutions: u64,
    marks: Vec<Mark>,
}

impl Moment {
    fn reaches(&self, destination: Destination) -> bool {
        match destination {
            Destination::Work(work) => self.work >= work,
            Destination::Steps(steps) => self.steps >= steps,
            Destination::Solutions(solutions) => self.solutions >= solutions,
        }
    }
}

/// How one board stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub snapshot: Snapshot,
    pub checks: u64,
    pub finished: bool,
}

pub struct Race {
    runners: Vec<Runner>,
    work: u64,
    /// Spread evenly from the start to `known`, and thinned as the race grows.
    checkpoints: Vec<Moment>,
    spacing: u64,
    /// The most work that has been seen, and the final standing of each board that finished within it.
    pub known: u64,
    pub results: Vec<Option<Standing>>,
}

impl Race {
    pub fn new(problem: &Problem, strategies: &[Strategy], goal: Goal) -> Self {
        let runners = strategies.iter().map(|&strategy| Runner::new(problem, strategy, goal)).collect();
        let mut race = Self {
            runners,
            work: 0,
            checkpoints: Vec::new(),
            spacing: LONGEST_STRIDE,
            known: 0,
            results: vec![None; strategies.len()],
        };
        race.checkpoints.push(race.moment());
        race.advance(0);
        race
    }

    /// The work at which the last board finishes, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.results.iter().try_fold(0, |longest, result| Some(result.as_ref()?.checks.max(longest)))
    }

    pub fn moment(&self) -> Moment {
        let sum =
            |read: fn(Counters) -> u64| self.runners.iter().map(|runner| read(runner.search.position().counters)).sum();
        Moment {
            work: self.work,
            steps: sum(|c| c.steps),
            solutions: sum(|c| c.solutions),
            marks: self.runners.iter().map(Runner::mark).collect(),
        }
    }

    pub fn restore(&mut self, moment: &Moment) {
        self.runners.iter_mut().zip(&moment.marks).for_each(|(runner, mark)| runner.restore(mark));
        self.work = moment.work;
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.runners.iter().map(|runner| standing(runner, self.work)).collect()
    }

    fn advance(&mut self, work: u64) {
        for (runner, result) in self.runners.iter_mut().zip(&mut self.results) {
            runner.advance(work);
            if let (None, Some(total)) = (&result, runner.total()) {
                *result = Some(standing(runner, total));
            }
        }
        self.work = self.length().map_or(work, |length| length.min(work));
        self.known = self.length().unwrap_or(self.known.max(work));
        if self.checkpoints.last().is_some_and(|last| self.work >= last.work + self.spacing) {
            self.checkpoints.push(self.moment());
        }
        if self.checkpoints.len() > CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// Heads for `destination` for as long as `has_time` allows, and says whether the race got there
    /// or to its end. Called again, it goes on.
    pub fn head_for(&mut self, destination: Destination, has_time: &dyn Fn() -> bool) -> bool {
        let checkpoint = self
            .checkpoints
            .iter()
            .rfind(|moment| !moment.reaches(destination))
            .unwrap_or(&self.checkpoints[0])
            .clone();
        let mut before = Some(self.moment())
            .filter(|here| !here.reaches(destination) && here.work > checkpoint.work)
            .unwrap_or(checkpoint);
        self.restore(&before);
        let mut stride = LONGEST_STRIDE;
        while !before.reaches(destination) && self.length() != Some(self.work) {
            if let Destination::Work(work) = destination {
                stride = stride.min(work - self.work);
            }
            self.advance(self.work + stride);
            let after = self.moment();
            if after.reaches(destination) && stride > 1 && !matches!(destination, Destination::Work(_)) {
                // It lies within that stride, so take half of it instead.
                self.restore(&before);
                stride /= 2;
                continue;
            }
            before = after;
            if stride == LONGEST_STRIDE && !has_time() {
                return before.reaches(destination);
            }
        }
        true
    }
}

fn standing(runner: &Runner, work: u64) -> Standing {
    let total = runner.total().filter(|&total| total <= work);
    Standing {
        snapshot: Snapshot::of(&*runner.search, nqueens_engine::Grain::Step),
        checks: total.unwrap_or(work),
        finished: total.is_some(),
    }
}

#[cfg(test)]
mod tests {
    use nqueens_engine::BoardSize;

    use super::*;

    #[test]
    fn any_destination_gives_what_counting_checks_one_by_one_does() {
        let race = || Race::new(&Problem::open(BoardSize::new(7).unwrap()), &Strategy::all(1), Goal::All);
        let (mut slow, mut list) = (race(), Vec::new());
        while slow.length().is_none_or(|length| list.len() as u64 <= length) {
            slow.advance(list.len() as u64);
            list.push((slow.moment(), slow.standings()));
        }
        assert_eq!(
            slow.standings().iter().map(|board| board.snapshot.position.counters.solutions).collect::<Vec<_>>(),
            [40, 40, 40, 40, 40, 1]
        );
        let (mut race, mut rng) = (race(), fastrand::Rng::with_seed(1));
        for round in 0..150 {
            let destination = [
                Destination::Work(rng.u64(..20_000)),
                Destination::Steps(rng.u64(..6000)),
                Destination::Solutions(rng.u64(..210)),
            ][round % 3];
            while !race.head_for(destination, &|| false) {}
            let (moment, standings) = list.iter().find(|entry| entry.0.reaches(destination)).or(list.last()).unwrap();
            assert_eq!((race.work, &race.standings()), (moment.work, standings), "{destination:?}");
        }
    }
}
