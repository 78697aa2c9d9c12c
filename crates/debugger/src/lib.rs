//! The examiner, which makes every decision of the Debug view. It knows nothing of the browser, and nothing of any one
//! programming language.
//!
//! ```text
//! Sandbox --+--> untraced runs --> read the answer --> judge ---------+--> Verdict
//!           +--> traced runs ----> locate the board --> Recording --> diagnose
//! ```
//!
//! [`carry_out`] runs those stages. It is given a [`Sandbox`](nqueens_trace::Sandbox) to run programs in, and tells the
//! page what it finds as a series of [`Reply`] messages.
//!
//! Each stage makes a guess: how to start the program, what its answer is, which variable is its board, and what went
//! wrong. Each guess is tested against the program's runs. A guess that fails its test is left out of the verdict, or
//! is reported as a [`Doubt`].

mod answer;
mod diagnose;
mod examine;
mod history;
mod judge;
mod locate;
mod messages;
mod naming;
mod recording;
mod search;
mod source;
mod start;
mod verdict;

pub use answer::FIRST_TELLING_SIZE;
pub use examine::carry_out;
pub use history::{HistoryFault, MOST_CODES};
pub use locate::{BoardWish, Location, Shape};
pub use messages::{Instruction, Program, Reply, Setup, Sizing, Wishes};
pub use recording::{PlaceInRun, Recording, Step};
pub use start::Start;
pub use verdict::{AnswerKind, AnswerSource, Cause, Doubt, Finding, Luck, Mismatch, Miss, Outcome, Sample, Verdict};
