mod animate;
mod check;
mod compare;
mod solutions;
mod solve;

mod watch;

pub use animate::*;
pub use check::*;
pub use compare::*;
pub use solutions::*;
pub use solve::*;

pub use watch::*;

use crate::protocol::{JobKind, run};

/// Gives each job the byte that names it, and writes [`answer`] to tell them apart by that byte.
macro_rules! jobs {
    ($($kind:literal => $job:ty),* $(,)?) => {
        $(impl JobKind for $job { const KIND: u8 = $kind; })*

        /// Runs the job in a request, and gives the reply, unless the request is malformed.
        pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
            match request.split_first()? {
                $(($kind, job) => run::<$job>(job),)*
                _ => None,
            }
        }
    };
}

jobs! {
    0 => nqueens_engine::index::Batch,
    1 => nqueens_player::Errand,
    2 => Find,
    3 => Tally,
    4 => NewPuzzle,
    5 => ReadText,
    6 => WriteText,
    7 => Measure,
    8 => SolveLarge,
    9 => CountPieces,
    10 => CountSymmetric,
    11 => Classify,
    12 => ListSolutions,
    13 => Animate,
    14 => FindHint,
    15 => CheckCount,
    16 => WriteHistory,
    17 => RunTrials,
    18 => RecordRun,
    19 => DecodeFile,
}
