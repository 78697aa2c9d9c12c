//! Playback, as a state machine that is told how much time has passed. It knows nothing of the browser.

mod checkpoints;
mod clock;
mod marks;
mod search_timeline;
#[cfg(test)]
mod tests;
mod timeline;

pub use checkpoints::{Checkpoint, Checkpoints};
use clock::Clock;
pub use clock::{Pace, Speed};
pub use marks::Marks;
pub use search_timeline::{Extent, PauseCondition, SearchFrame, SearchTimeline, Snapshot};
pub use timeline::{Command, Direction, Jump, Playhead, Seek, Timeline};

const LINGER_SECONDS: f64 = 1.5;

/// Plays a timeline: one search, or a race.
pub struct Player<T> {
    pub timeline: T,
    /// Present while playing.
    clock: Option<Clock>,
}

impl<T: Timeline> Player<T> {
    pub fn new(timeline: T) -> Self {
        Self { timeline, clock: None }
    }

    pub fn is_playing(&self) -> bool {
        self.clock.is_some()
    }

    /// Starts playing, from the start if the timeline is at its end.
    pub fn play(&mut self, speed: Speed) {
        if self.timeline.playhead().at_end
            && let Some(start) = self.timeline.target_of(&Jump::First)
        {
            self.timeline.seek(&start);
        }
        self.clock = Some(Clock::started(speed));
    }

    pub fn pause(&mut self) {
        self.clock = None;
    }

    /// Makes the moves that are due after `seconds` more. With `linger`, it rests at each solution.
    pub fn tick(&mut self, seconds: f64, speed: Speed, linger: bool) {
        let Some(clock) = &mut self.clock else { return };
        let moves = clock.tick(seconds, speed);
        let stop_at_solution = linger && speed.pace() != Pace::Blur;
        if self.timeline.advance(moves, stop_at_solution) {
            clock.rest(LINGER_SECONDS);
        }
        if self.timeline.must_pause() {
            self.pause();
        }
    }

    pub fn step(&mut self, direction: Direction) {
        self.pause();
        self.timeline.step(direction);
    }

    pub fn seek(&mut self, target: &T::Target) -> Seek<T::Checkpoint> {
        self.pause();
        self.timeline.seek(target)
    }
}
