//! What the player needs from whatever it plays.

use crate::link::Place;

/// What the transport can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    PlayOrPause,
    Step(Direction),
    Jump(Jump),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Back,
    Forward,
}

/// Somewhere to go, in the user's terms.
#[derive(Clone, Debug, PartialEq)]
pub enum Jump {
    First,
    Last,
    PreviousSolution,
    NextSolution,
    /// A position on the slider.
    Scrub(u64),
    /// A place that was typed, or that a link names.
    Written(Place),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    pub position: u64,
    /// How much of the timeline is known or expected.
    pub length: u64,
    pub is_length_exact: bool,
    pub at_start: bool,
    pub at_end: bool,
}

/// How a seek ended. Unless it arrived, the timeline has not moved.
#[derive(Debug, PartialEq)]
pub enum Seek<C> {
    Arrived,
    /// The timeline ends before the target.
    PastEnd,
    /// The target is too far to reach within a frame. It lies after this checkpoint.
    Far(C),
}

pub trait Timeline {
    /// What the page draws in one frame.
    type Frame;
    /// Somewhere to go, in the timeline's own terms.
    type Target;
    type Checkpoint;

    fn frame(&self) -> Self::Frame;

    fn playhead(&self) -> Playhead;

    /// Goes forward by up to `moves`. Returns whether `stop_at_solution` stopped it.
    fn advance(&mut self, moves: u64, stop_at_solution: bool) -> bool;

    /// Whether playback has to stop where the last advance left it.
    fn must_pause(&self) -> bool {
        self.playhead().at_end
    }

    fn step(&mut self, direction: Direction);

    /// Where a jump leads from here. `None` if there is plainly no such place.
    fn target_of(&mut self, jump: &Jump) -> Option<Self::Target>;

    fn seek(&mut self, target: &Self::Target) -> Seek<Self::Checkpoint>;
}
