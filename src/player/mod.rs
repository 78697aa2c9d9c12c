//! Plays one search. It is told how much time has passed, and knows nothing of the browser.

mod clock;
mod marks;
#[cfg(test)]
mod tests;
mod trail;

use std::sync::Arc;

pub use clock::{Clock, Pace, Speed};
pub use marks::Marks;
use nqueens_engine::{Counters, Event, Grain, Index, Position, Problem, Run, Search, Square, Strategy, Target};
use trail::Trail;

const LINGER_SECONDS: f64 = 1.5;
/// Steps that fit in a small part of a frame. A longer way goes to a worker.
pub const NEAR_STEPS: u64 = 150_000;

/// What the page draws in one frame.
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

    pub fn placements(&self) -> u64 {
        self.position.counters.steps - self.removals()
    }

    pub fn removals(&self) -> u64 {
        (self.position.counters.steps - self.queens.len() as u64) / 2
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

#[derive(Debug, PartialEq)]
pub enum Seek {
    Arrived,
    /// The search ends before the target. The player has not moved.
    PastEnd,
    /// The target is somewhere after this position. The player has not moved.
    Far(Position),
}

pub struct Player {
    search: Box<dyn Search>,
    index: Option<Arc<Index>>,
    trail: Trail,
    /// The counters after the last event of all, once they are known.
    totals: Option<Counters>,
    /// Present while playing.
    clock: Option<Clock>,
    grain: Grain,
}

impl Player {
    pub fn new(problem: &Problem, strategy: Strategy) -> Self {
        let search = strategy.start(problem);
        let trail = Trail::new(search.position().clone());
        let mut player = Self { search, index: None, trail, totals: None, clock: None, grain: Grain::Step };
        player.note_position();
        if !strategy.is_complete() {
            // Its run is short, so its totals are learnt by going there and back.
            player.seek(&Target::End);
            player.seek(&Target::Step(0));
        }
        player
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&*self.search, self.grain)
    }

    pub fn extent(&self) -> Extent {
        Extent { counters: self.totals.unwrap_or(self.trail.furthest().counters), exact: self.totals.is_some() }
    }

    pub fn is_playing(&self) -> bool {
        self.clock.is_some()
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
        let home = self.search.position().clone();
        if let Some(walk) = self.search.as_walk() {
            walk.seek(&index, &Target::Try(u64::MAX));
            self.totals = Some(walk.position().counters);
            walk.restore(&home);
        }
        self.index = Some(index);
    }

    /// Starts playing, from the start if the search is at its end.
    pub fn play(&mut self, speed: Speed) {
        if self.search.is_at_end(self.grain) {
            self.seek(&Target::Step(0));
        }
        self.clock = Some(Clock::started(speed));
    }

    pub fn pause(&mut self) {
        self.clock = None;
    }

    pub fn tick(&mut self, seconds: f64, speed: Speed, linger: bool) {
        let Some(mut clock) = self.clock.take() else { return };
        let linger = linger && speed.pace() != Pace::Blur;
        for moved in 0..clock.tick(seconds, speed) {
            self.search.forward(self.grain);
            if moved % self.trail.spacing() == 0 {
                self.note_position();
            }
            if self.search.is_at_end(self.grain) {
                break;
            }
            if linger && self.search.is_solved() {
                clock.rest(LINGER_SECONDS);
                break;
            }
        }
        self.note_position();
        self.clock = (!self.search.is_at_end(self.grain)).then_some(clock);
    }

    pub fn next(&mut self) {
        self.pause();
        self.search.forward(self.grain);
        self.note_position();
    }

    pub fn previous(&mut self) {
        self.pause();
        self.search.backward(self.grain);
    }

    pub fn seek(&mut self, target: &Target) -> Seek {
        self.pause();
        let (run, reached) = self.look_for(target);
        self.conclude(run, reached)
    }

    /// The position at `target`, if it can be had at once. The player stays where it is.
    pub fn locate(&mut self, target: &Target) -> Option<Position> {
        Some(self.look_for(target)).filter(|found| found.0 == Run::Arrived).map(|found| found.1)
    }

    fn look_for(&mut self, target: &Target) -> (Run, Position) {
        let home = self.search.position().clone();
        let run = match (&self.index, self.search.as_walk()) {
            (Some(index), Some(walk)) => walk.seek(index, target),
            _ => self.run_from_nearest(target),
        };
        let reached = self.search.position().clone();
        self.search.restore(&home);
        (run, reached)
    }

    fn run_from_nearest(&mut self, target: &Target) -> Run {
        const STRIDE: u64 = NEAR_STEPS / 500;
        let (checkpoint, here) = (self.trail.before(target), self.search.position());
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

    /// Takes in positions that a worker has passed.
    pub fn learn(&mut self, waypoints: &[Position]) {
        waypoints.iter().for_each(|position| self.trail.record(position));
    }

    /// Acts on a run towards a target, made here or in a worker, that stopped at `reached`.
    pub fn conclude(&mut self, run: Run, reached: Position) -> Seek {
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

    fn note_position(&mut self) {
        if self.index.is_some() {
            return;
        }
        self.trail.record(self.search.position());
        if self.totals.is_none() && self.search.is_at_end(Grain::Step) {
            let home = self.search.position().clone();
            while self.search.forward(Grain::Try) {}
            self.totals = Some(self.search.position().counters);
            self.search.restore(&home);
        }
    }
}
