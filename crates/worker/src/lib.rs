//! Typed jobs for Web Workers, and the messages that carry them.
//!
//! A job holds everything that it needs, and a worker remembers nothing between jobs. Long work is cut into jobs of a
//! few dozen milliseconds, so the page can show progress and can cancel between any two. The work itself is in other
//! crates: a job only carries the arguments and makes the call.

mod jobs;
mod protocol;

pub use jobs::*;
pub use protocol::{Job, decode, encode};
