//! Typed jobs for Web Workers, and the messages that carry them.
//!
//! A job holds everything that it needs, and a worker remembers nothing between jobs. Long work is
//! cut into jobs of a few dozen milliseconds, which gives progress and cancelling for free.

mod jobs;
mod protocol;

pub use jobs::*;
pub use protocol::{Job, decode, encode};
