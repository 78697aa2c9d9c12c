//! One board of a frame, as plain data.

use nqueens_engine::{Counters, Event, Grain, Position, Search, Square};

use crate::Mark;

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub position: Position,
    /// What brought the board to this position.
    pub event: Event,
    /// The queens that the search has placed. Fixed queens are not among them.
    pub queens: Vec<Square>,
    pub solved: bool,
    pub at_end: bool,
    /// The line of our listing that has just run, where a listing is on screen.
    pub line: Option<Mark>,
    /// A square that has passed its test since `event`, and has no queen yet. Only a breakpoint stops there.
    pub passed: Option<Square>,
}

impl Snapshot {
    pub fn of(search: &dyn Search, grain: Grain) -> Self {
        Self {
            position: search.position().clone(),
            event: search.event(),
            queens: search.queens().to_vec(),
            solved: search.is_solved(),
            at_end: search.is_at_end(grain),
            line: None,
            passed: None,
        }
    }

    pub fn counters(&self) -> Counters {
        let counters = self.position.counters;
        Counters { tries: counters.tries + u64::from(self.passed.is_some()), ..counters }
    }

    /// The square that the search is busy with.
    pub fn square(&self) -> Option<Square> {
        self.passed.or(self.event.square())
    }

    /// The square that has just been tested and has no queen on it, whether it passed or not.
    pub fn tested(&self) -> Option<Square> {
        match self.event {
            Event::Rejected(square) => self.passed.or(Some(square)),
            _ => self.passed,
        }
    }

    pub fn placements(&self) -> u64 {
        self.counters().steps - self.removals()
    }

    /// Every queen that is no longer on the board took two steps: one to come, and one to go.
    pub fn removals(&self) -> u64 {
        (self.counters().steps - self.queens.len() as u64) / 2
    }
}
