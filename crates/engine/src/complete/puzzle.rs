use std::ops::ControlFlow;

use super::solver::{SquareOrder, Stint, solver};
use super::{STINT, random_completion};
use crate::random::SplitMix64;
use crate::{Board, BoardSize, Problem, Square};

/// A hard puzzle is the hardest of this many candidates.
const HARD_CANDIDATES: usize = 12;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// At every move, some row or column has just one square left.
    Easy,
    /// Taking away any queen would allow a second completion. Of several such boards, this one takes the most search.
    Hard,
}

/// A board with exactly one completion, for sizes from 5 to 16.
///
/// ```
/// # use nqueens_engine::{BoardSize, complete::{Level, puzzle}};
/// assert!(puzzle(BoardSize::CHESS, Level::Hard, 7).unwrap().queens.len() < 4);
/// ```
pub fn puzzle(size: BoardSize, level: Level, seed: u64) -> Option<Board> {
    if !(5..=16).contains(&size.get()) {
        return None;
    }
    let mut random = SplitMix64(seed);
    let candidates = match level {
        Level::Easy => 1,
        Level::Hard => HARD_CANDIDATES,
    };
    let hardest = (0..candidates)
        .filter_map(|_| thin_out(size, level, &mut random))
        .max_by_key(|candidate| candidate.lines_visited)?;
    Some(hardest.board)
}

/// A board with one completion, and the work that the solver needs to show that.
struct CandidatePuzzle {
    board: Board,
    lines_visited: u64,
}

/// Takes queens off a random solution, in random order, as long as it stays the only completion.
fn thin_out(size: BoardSize, level: Level, random: &mut SplitMix64) -> Option<CandidatePuzzle> {
    let mut untried = random_completion(&Problem::open(size), random, STINT)?;
    let mut candidate = CandidatePuzzle { board: Board::new(size, untried.clone()), lines_visited: 0 };
    while !untried.is_empty() {
        let queen = untried.swap_remove(random.below(untried.len()));
        let mut board = candidate.board.clone();
        board.queens.retain(|&other| other != queen);
        let Some(lines_visited) = work_if_unique(&board.problem().ok()?) else { continue };

        // Placing a queen visits every vacant row and column. So a solver that never has to guess
        // visits 2 * (missing + ... + 2 + 1) lines, and one that does visits more.
        let missing = (size.get() - board.queens.len()) as u64;
        let never_guessed = lines_visited == missing * (missing + 1);
        if level == Level::Hard || never_guessed {
            candidate = CandidatePuzzle { board, lines_visited };
        }
    }
    Some(candidate)
}

/// How many lines the whole search visits, or `None` if it finds a second completion.
fn work_if_unique(problem: &Problem) -> Option<u64> {
    let mut completions = 0;
    let mut stop_at_second = |_: &[Square]| {
        completions += 1;
        if completions == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let stint = Stint {
        path: &mut Vec::new(),
        order: SquareOrder::Fixed,
        budget: u64::MAX,
        on_completion: &mut stop_at_second,
    };
    let outcome = solver(problem).run(stint);
    if outcome.is_finished { Some(outcome.lines_visited) } else { None }
}
