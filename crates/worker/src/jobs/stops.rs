//! The way to a breakpoint. No index can tell where one is met, so every move is looked at.

use nqueens_engine::{Event, Grain, Position, Problem, Run, Search, Square, Strategy};
use serde::{Deserialize, Serialize};

use crate::Job;

/// The events at which a backtracking search stops.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Stops {
    pub at_every_try: bool,
    /// At each try that comes to the test for attacks.
    pub at_tests: bool,
    pub at_placements: bool,
    pub at_removals: bool,
    pub at_solutions: bool,
    /// Whenever a queen is placed on one of these.
    pub squares: Vec<Square>,
}

impl Stops {
    /// The longest moves that pass no stop by.
    pub fn grain(&self) -> Grain {
        if self.at_every_try || self.at_tests { Grain::Try } else { Grain::Step }
    }

    /// Whether the last event of `search` is one of them.
    pub fn is_met(&self, search: &dyn Search, problem: &Problem, strategy: Strategy) -> bool {
        match search.event() {
            Event::Start => false,
            Event::Removed(_) => self.at_removals,
            Event::Rejected(square) => self.at_every_try || self.at_tests && !rules_out(problem, square),
            Event::Placed(square) => {
                let is_full = problem.fixed().len() + search.queens().len() == problem.size().get();
                // Generate and test is alone in not testing each queen.
                let is_tested = strategy != Strategy::Permutations || is_full;
                self.squares.contains(&square)
                    || self.at_placements
                    || self.at_every_try
                    || self.at_tests && is_tested
                    || self.at_solutions && search.is_solved()
            }
        }
    }
}

/// Whether a square is forbidden, or attacked by a fixed queen.
pub fn rules_out(problem: &Problem, square: Square) -> bool {
    problem.blocked().binary_search(&square).is_ok() || !square.attackers(problem.fixed()).is_empty()
}

/// Some moves in one direction.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Moves {
    pub count: u32,
    pub grain: Grain,
    pub go_back: bool,
}

impl Moves {
    /// Makes them, but none after the first at which `is_stop` holds.
    pub fn make(self, search: &mut dyn Search, is_stop: impl Fn(&dyn Search) -> bool) -> Run {
        for _ in 0..self.count {
            let has_moved = if self.go_back { search.backward(self.grain) } else { search.forward(self.grain) };
            if !has_moved {
                return Run::Ended;
            }
            if is_stop(search) {
                return Run::Arrived;
            }
        }
        Run::Unfinished
    }
}

/// Goes some of the way to the nearest stop, and tells why it halted and where.
#[derive(Serialize, Deserialize)]
pub struct RunToStop {
    pub problem: Problem,
    pub strategy: Strategy,
    pub stops: Stops,
    pub from: Position,
    pub moves: Moves,
}

impl Job for RunToStop {
    type Output = (Run, Position);

    fn run(self) -> Self::Output {
        let mut search = self.strategy.start(&self.problem);
        search.restore(&self.from);
        let run = self.moves.make(&mut *search, |search| self.stops.is_met(search, &self.problem, self.strategy));
        (run, search.position().clone())
    }
}
