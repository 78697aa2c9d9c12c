//! The examiner, which makes every decision of the Debug view. It knows nothing of the browser, and of each
//! programming language only how it is spelt.
//!
//! ```text
//! Sandbox --+--> untraced runs --> read the answer --> judge ---------+--> Verdict
//!           +--> traced runs ----> locate the board --> Recording --> diagnose
//! ```
//!
//! [`carry_out`] runs those stages. It is given a [`Sandbox`](nqueens_trace::Sandbox) to run programs in, and tells the
//! page what it finds as a series of [`Reply`] messages.
//!
//! Once there is a verdict, two further instructions can follow it up. For a program that failed, experiments look for
//! a [`Mend`]. For one that is right, measurements give its [`Profile`].
//!
//! Each stage makes a guess: how to start the program, what its answer is, which variable is its board, and what went
//! wrong. Each guess is tested against the program's runs. A guess that fails its test is left out of the verdict, or
//! is reported as a [`Doubt`].

mod answer;
mod diagnose;
mod examine;
mod history;
mod inspection;
mod judge;
mod locate;
mod mend;
mod messages;
mod naming;
mod profile;
mod recording;
mod search;
mod source;
mod stage;
mod start;
mod verdict;

pub use answer::FIRST_TELLING_SIZE;
pub use examine::carry_out;
pub use history::{HistoryFault, MOST_CODES};
pub use inspection::{Check, EntryRead, Inspection, Returned};
pub use locate::{BoardWish, Location, Shape};
pub use mend::{LineChange, Mend, Slip};
pub use messages::{Instruction, Program, Reply, Setup, Sizing, Wishes};
pub use profile::{Advice, Cost, PROFILED_SIZE, Profile, Rival, SHORTEST_SECONDS, Timing};
pub use recording::{PlaceInRun, RecordedRun, Step};
pub use stage::Stage;
pub use start::Start;
pub use verdict::{
    AnswerKind, AnswerSource, Doubt, FaultCause, Finding, Luck, Mismatch, Miss, Outcome, Sample, Verdict,
};
