//! Searches for one completion of a crowded board, where queens that are placed at random soon leave no room.

use std::ops::ControlFlow;

use super::shares::Shares;
use super::solver::{SquareOrder, Stint, solver};
use crate::random::SplitMix64;
use crate::{Problem, Square};

/// How many rounds of scaling come before the first queen. `ROUNDS_PER_QUEEN` more follow each queen.
const FIRST_ROUNDS: usize = 30;
const ROUNDS_PER_QUEEN: usize = 3;
/// Shares say little about the last queens, so backtracking places this many. It may visit `LAST_QUEENS_BUDGET`
/// lines.
const LAST_QUEENS: usize = 16;
const LAST_QUEENS_BUDGET: u64 = 100_000;

/// Places queens where their [`Shares`] are large, again and again, until that leads to a completion or
/// the budget is spent.
pub fn guided_completion(problem: &Problem, random: &mut SplitMix64, budget: u64) -> Option<Vec<Square>> {
    let vacant = problem.size().get() - problem.fixed().len();
    let mut start = Shares::new(problem);
    let mut work = start.balance(FIRST_ROUNDS);
    while work < budget {
        let mut shares = start.clone();
        let mut queens = Vec::new();
        while queens.len() + LAST_QUEENS < vacant
            && let Some(queen) = shares.place_queen(random)
        {
            queens.push(queen);
            work += shares.balance(ROUNDS_PER_QUEEN);
        }

        let rest = Problem::new(problem.size(), &[problem.fixed(), &queens].concat(), problem.blocked()).ok()?;
        let mut found = None;
        let mut keep = |last_queens: &[Square]| {
            found = Some([&queens, last_queens].concat());
            ControlFlow::Break(())
        };
        let stint = Stint {
            path: &mut Vec::new(),
            order: SquareOrder::Fixed,
            budget: LAST_QUEENS_BUDGET,
            on_completion: &mut keep,
        };
        work += super::setup_work(problem.size()) + solver(&rest).run(stint).lines_visited;
        if found.is_some() {
            return found;
        }
    }
    None
}
