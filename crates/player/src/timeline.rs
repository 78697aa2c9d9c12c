//! The contract between the player and whatever it plays.

use nqueens_engine::Counters;

use crate::checkpoints::Checkpoint;
use crate::{Coverage, Direction, Errand, ErrandResult, Jump, Place};

pub trait Timeline {
    /// What the page draws in one frame: a [`Snapshot`](crate::Snapshot) of each board, and whatever goes with it.
    type Frame: Clone + PartialEq;
    /// Somewhere to go, in the timeline's own terms.
    type Target: Clone;
    /// A point on the way to a far target.
    type Waypoint: Checkpoint;

    fn frame(&mut self) -> Self::Frame;

    fn playhead(&self) -> Playhead;

    fn coverage(&self) -> Coverage;

    fn has_breakpoints(&self) -> bool {
        false
    }

    /// How a link names the current place. The start needs no name.
    fn place(&self) -> Option<Place>;

    /// Chooses whether a step goes to the next try or line, or only to the next change of the board.
    fn set_detail(&mut self, _in_detail: bool) {}

    /// Goes forward by up to `moves`, and says why if it stopped early.
    fn advance(&mut self, moves: u64, stop_at_solution: bool) -> Option<Halt>;

    fn step(&mut self, direction: Direction);

    /// Where a jump leads from here, or `None` if there is plainly no such place.
    fn target_of(&mut self, jump: &Jump) -> Option<Self::Target>;

    /// Goes to `target`, if that can be done within a frame.
    fn seek(&mut self, target: &Self::Target) -> Seek<Self::Waypoint>;

    /// What workers should do to bring a far seek further. With no errands, the timeline goes on by itself.
    fn errands(&self, from: &Self::Waypoint, target: &Self::Target) -> Vec<Errand>;

    /// Goes on with a far seek, given the results of its errands in their order.
    fn seek_on(
        &mut self,
        from: &Self::Waypoint,
        target: &Self::Target,
        results: Vec<ErrandResult>,
    ) -> Seek<Self::Waypoint>;

    /// How far a target lies from the start.
    fn distance_to(&mut self, target: &Self::Target) -> Distance;
}

/// Where a timeline stands, and what is known of the rest of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Playhead {
    /// The steps so far, or in a race the checks.
    pub position: u64,
    /// The solutions so far.
    pub solutions: u64,
    /// How long the slider should be. Unless the extent is exact, this may be an estimate.
    pub length: u64,
    pub extent: Extent,

    pub at_start: bool,
    pub at_end: bool,
    pub in_detail: bool,
}

/// How much of a timeline is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent {
    /// The counters at the furthest known position.
    pub counters: Counters,
    /// Whether that position is the end.
    pub exact: bool,
}

impl Extent {
    pub fn totals(self) -> Option<Counters> {
        self.exact.then_some(self.counters)
    }
}

/// Why playback stopped before it had made all its moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Solution,
    Breakpoint,
}

/// How a seek ended. Unless it arrived, the timeline has not moved.
#[derive(Debug, PartialEq)]
pub enum Seek<W> {
    Arrived,
    /// The timeline ends before the target.
    PastEnd,
    /// The target is too far to reach within a frame. The seek can go on from this waypoint.
    Far(W),
}

/// How far away a target is, in the units of [`Playhead::position`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distance {
    About(f64),
    /// The target is the end of a search that is too large even to estimate.
    OutOfReach,
    /// The target cannot be found until the lines of a user's program have been traced.
    AwaitingLines,
    Unknown,
}

/// Where the solutions lie along a timeline.
#[derive(Clone, Debug, PartialEq)]
pub enum Spread {
    /// The position of each solution, from 0 to 1.
    Ticks(Vec<f64>),
    /// The solutions in each of some equal parts of the timeline, as a share of those in the fullest part.
    Density(Vec<f64>),
}

impl Spread {
    /// Up to this many solutions get a tick each.
    pub const MAX_TICKS: u64 = 200;
}
