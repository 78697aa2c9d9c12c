use super::solver::{Order, Run, solver};
use super::{STINT, hunt};
use crate::random::SplitMix64;
use crate::{Board, BoardSize, Problem};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// At every move, some row or column has just one square left.
    Easy,
    /// No queen can be spared, and of several such boards it takes the most search.
    Hard,
}

/// A board with exactly one completion, for sizes from 5 to 16.
///
/// ```
/// # use nqueens_engine::{BoardSize, complete::{Level, puzzle}};
/// assert!(puzzle(BoardSize::CHESS, Level::Hard, 7).unwrap().queens.len() < 4);
/// ```
pub fn puzzle(size: BoardSize, level: Level, seed: u64) -> Option<Board> {
    const HARD_CANDIDATES: usize = 12;
    if !(5..=16).contains(&size.get()) {
        return None;
    }
    let mut random = SplitMix64(seed);
    let candidates = if level == Level::Hard { HARD_CANDIDATES } else { 1 };
    (0..candidates)
        .filter_map(|_| thin_out(size, level, &mut random))
        .max_by_key(|candidate| candidate.1)
        .map(|candidate| candidate.0)
}

/// Takes queens off a random solution while it stays the only one. Gives the work of solving it too.
fn thin_out(size: BoardSize, level: Level, random: &mut SplitMix64) -> Option<(Board, u64)> {
    let mut waiting = hunt(&Problem::open(size), random, STINT)?;
    let (mut board, mut work) = (Board::new(size, waiting.clone()), 0);
    while !waiting.is_empty() {
        let queen = waiting.swap_remove(random.below(waiting.len()));
        let thinner = Board::new(size, board.queens.iter().copied().filter(|&other| other != queen).collect());
        let mut count = 0;
        let mut is_first = |_: &[_]| {
            count += 1;
            count == 1
        };
        let run = Run { path: &mut Vec::new(), order: Order::Fixed, budget: u64::MAX, found: &mut is_first };
        let (unique, lines) = solver(&thinner.problem().ok()?).run(run);
        let missing = (size.get() - thinner.queens.len()) as u64;
        let never_guessed = lines == missing * (missing + 1);
        if unique && (level == Level::Hard || never_guessed) {
            (board, work) = (thinner, lines);
        }
    }
    Some((board, work))
}
