//! The player: it obeys commands, keeps the clock, and remembers a seek that is still on its way.

use crate::checkpoints::Checkpoint;
use crate::clock::Clock;
use crate::{Command, Distance, Errand, ErrandResult, Halt, Jump, Pace, Seek, SeekRefusal, Speed, Timeline};

const LINGER_SECONDS: f64 = 1.5;

pub struct Player<T: Timeline> {
    pub timeline: T,
    activity: Activity<T>,
}

/// Each command replaces whatever the player was doing.
enum Activity<T: Timeline> {
    Resting,
    Playing(Clock),
    /// The target is too far to reach within a frame, and the timeline waits where it is.
    Seeking(FarSeek<T>),
    /// The last jump led nowhere.
    Refusing(Jump),
}

struct FarSeek<T: Timeline> {
    target: T::Target,
    reached: T::Waypoint,
    /// The user's words for the target, unless it was chosen from a picture.
    asked: Option<Jump>,
}

/// How a far seek is getting on, in the units of [`Playhead::position`](crate::Playhead::position).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FarProgress {
    pub reached: u64,
    pub is_for_a_move: bool,
}

impl<T: Timeline> Player<T> {
    pub fn new(timeline: T) -> Self {
        Self { timeline, activity: Activity::Resting }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing(_))
    }

    /// Why the last jump led nowhere, if it did. The answer grows fuller as more of the timeline becomes known.
    pub fn refusal(&self) -> Option<SeekRefusal> {
        let Activity::Refusing(jump) = &self.activity else { return None };
        Some(SeekRefusal::of(jump, &self.timeline))
    }

    pub fn command(&mut self, command: Command, speed: Speed) {
        match command {
            Command::PlayOrPause if self.is_playing() => self.pause(),
            Command::PlayOrPause => {
                if self.timeline.playhead().at_end {
                    self.jump(Jump::First);
                }
                self.activity = Activity::Playing(Clock::started(speed));
            }
            Command::Step(direction) => {
                self.pause();
                self.timeline.step(direction);
            }
            Command::Jump(jump) => self.jump(jump),
        }
    }

    /// Stops playing or seeking, and stays here.
    pub fn pause(&mut self) {
        self.activity = Activity::Resting;
    }

    /// Makes the moves that are due after `seconds` more. With `linger`, it rests at each solution.
    /// Returns whether any move was due.
    pub fn tick(&mut self, seconds: f64, speed: Speed, linger: bool) -> bool {
        let Activity::Playing(clock) = &mut self.activity else { return false };
        let moves = clock.tick(seconds, speed);
        if moves == 0 {
            return false;
        }
        let halt = self.timeline.advance(moves, linger && speed.pace() != Pace::Blur);
        if halt == Some(Halt::Solution) {
            clock.rest(LINGER_SECONDS);
        }
        if halt == Some(Halt::Breakpoint) || self.timeline.playhead().at_end {
            self.pause();
        }
        true
    }

    pub fn jump(&mut self, jump: Jump) {
        match self.timeline.target_of(&jump) {
            Some(target) => self.seek(target, Some(jump)),
            None => self.activity = Activity::Refusing(jump),
        }
    }

    pub fn go_to(&mut self, target: T::Target) {
        self.seek(target, None);
    }

    fn seek(&mut self, target: T::Target, asked: Option<Jump>) {
        let outcome = self.timeline.seek(&target);
        self.settle(outcome, target, asked);
    }

    fn settle(&mut self, outcome: Seek<T::Waypoint>, target: T::Target, asked: Option<Jump>) {
        self.activity = match outcome {
            Seek::Arrived => Activity::Resting,
            Seek::PastEnd => asked.map_or(Activity::Resting, Activity::Refusing),
            Seek::Far(reached) => Activity::Seeking(FarSeek { target, reached, asked }),
        };
    }

    fn far_seek(&self) -> Option<&FarSeek<T>> {
        if let Activity::Seeking(seek) = &self.activity { Some(seek) } else { None }
    }

    /// `None` unless a far seek is on its way.
    pub fn far_progress(&self) -> Option<FarProgress> {
        let seek = self.far_seek()?;
        Some(FarProgress {
            reached: seek.reached.distance(),
            is_for_a_move: matches!(seek.asked, Some(Jump::Move(..))),
        })
    }

    /// Where the far seek will end.
    pub fn far_distance(&mut self) -> Distance {
        match &self.activity {
            Activity::Seeking(seek) => self.timeline.distance_to(&seek.target),
            _ => Distance::Unknown,
        }
    }

    /// What workers should do for the far seek now. Their results go to [`seek_on`](Self::seek_on).
    pub fn errands(&self) -> Vec<Errand> {
        self.far_seek().map_or(Vec::new(), |seek| self.timeline.errands(&seek.reached, &seek.target))
    }

    pub fn seek_on(&mut self, results: Vec<ErrandResult>) {
        if let Activity::Seeking(FarSeek { target, reached, asked }) = &self.activity {
            let outcome = self.timeline.seek_on(reached, target, results);
            self.settle(outcome, target.clone(), asked.clone());
        }
    }

    /// Begins a far seek afresh, because the timeline has changed. It may have gained an index, or a breakpoint.
    pub fn seek_again(&mut self) {
        match self.far_seek() {
            Some(FarSeek { asked: Some(jump), .. }) => self.jump(jump.clone()),
            Some(FarSeek { target, .. }) => self.go_to(target.clone()),
            None => {}
        }
    }
}
