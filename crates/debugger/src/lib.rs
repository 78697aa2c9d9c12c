//! All that decides in the Debug view. It knows nothing of the browser, and nothing of any one language.
//!
//! ```text
//! Sandbox --+--> untraced runs --> read the answer --> judge ---------+--> Verdict
//!           +--> traced runs ----> locate the board --> Recording --> diagnose
//! ```
//!
//! [`carry_out`] leads through those stages. It is given a [`Sandbox`](nqueens_trace::Sandbox) to run programs in,
//! and tells the page what it finds as a series of [`Report`]s.
//!
//! Each stage makes a guess: how to start the program, what its answer is, which variable is its board, and what went
//! wrong. Each guess has to pass a test, and one that fails is left out or becomes a [`Doubt`].

mod answer;
mod diagnose;
mod examine;
mod history;
mod judge;
mod locate;
mod naming;
mod order;
mod recording;
mod search;
mod source;
mod start;
mod verdict;

pub use answer::FIRST_TELLING_SIZE;
pub use examine::carry_out;
pub use history::{HistoryFault, MOST_CODES};
pub use locate::{BoardWish, Location, Shape};
pub use order::{Order, Program, Report, Setup, Sizing, Wishes};
pub use recording::{Place, Recording, Step};
pub use start::Start;
pub use verdict::{Cause, Doubt, Finding, Goal, Luck, Mismatch, Miss, Outcome, Sample, Source, Verdict};
