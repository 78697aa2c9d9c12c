//! Plays, rewinds and scrubs a search. This crate knows nothing of the browser or of Leptos: it is told how much
//! time has passed, and it says what to draw.
//!
//! A [`Player`] takes the user's [`Command`]s, and moves a [`Timeline`]. There are three timelines.
//!
//! | Timeline | Plays |
//! |---|---|
//! | [`SearchTimeline`] | One of our searches, in Watch |
//! | [`Race`] | Several searches side by side, in Compare |
//! | [`RecordingTimeline`] | The recorded run of a user's program, in Debug |
//!
//! Each describes its boards as [`Snapshot`]s, hands out [`Errand`]s for a place that is too far to reach within a
//! frame, and turns down a place that it lacks with a [`SeekRefusal`]. Step over, Step out and breakpoints are written
//! once, in `moves.rs`.

mod checkpoints;
mod clock;
mod command;
mod errand;
mod moves;
mod player;
mod race;
mod recording;
mod refusal;
mod search;
mod snapshot;
mod timeline;
pub mod tree;

pub use clock::{Pace, Speed};
pub use command::{Command, Direction, Jump, Place, Unit};
pub use errand::{Errand, ErrandResult};
pub use moves::DebuggerMove;
pub use player::{FarProgress, Player};
pub use race::{Goal, Race, RaceTarget, Runner, Standing};
pub use recording::{RecordingFrame, RecordingTarget, RecordingTimeline, SharedRecording};
pub use refusal::{Coverage, SeekRefusal};
pub use search::{Breakpoints, Mark, ReadySearch, SearchTarget, SearchTimeline};
pub use snapshot::Snapshot;
pub use timeline::{Distance, Extent, Halt, Playhead, Seek, Spread, Timeline};

/// Tells the time in seconds. Work is cut into slices by it, and a test can pass in a clock of its own.
pub type Now = fn() -> f64;
