//! The pieces of a far seek that a worker does. Each holds all that it needs, and takes some tens of milliseconds.

use nqueens_engine::Run;
use serde::{Deserialize, Serialize};

use crate::Now;
use crate::race::{Leg, RunLeg};
use crate::search::{RunAhead, SearchPoint, TakeStride};

#[derive(Serialize, Deserialize)]
pub enum Errand {
    RunAhead(RunAhead),
    TakeStride(TakeStride),
    RunLeg(RunLeg),
}

#[derive(Serialize, Deserialize)]
pub enum ErrandResult {
    Search {
        /// Positions passed on the way, for later seeks to start from.
        passed: Vec<nqueens_engine::Position>,
        reached: SearchPoint,
        /// Why the errand ended. After [`Run::Unfinished`], another can go on from where this one stopped.
        run: Run,
    },
    Leg(Leg),
}

impl Errand {
    pub fn carry_out(self, now: Now) -> ErrandResult {
        match self {
            Self::RunAhead(errand) => errand.run(),
            Self::TakeStride(errand) => errand.run(now),
            Self::RunLeg(errand) => ErrandResult::Leg(errand.run()),
        }
    }
}
