//! Finds a hint: a move after which the board can be completed, or else the queens to take back.

use std::ops::Range;

use super::{Census, STINT, setup_work};
use crate::{Board, Square};

/// What to do next on a board that is being solved by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Hint {
    /// The board can be completed with a queen here.
    Place(Square),
    /// The board can be completed once these queens are gone: the latest queen whose removal is enough,
    /// or else the fewest recent ones. The list is empty only if the board is already solved.
    TakeBack(Vec<Square>),
    /// Even without the queens that may be taken back, the board has no solution.
    Hopeless,
}

/// The search for a [`Hint`], which advances a little with each call.
///
/// ```
/// use nqueens_engine::complete::{Hint, HintSearch};
/// use nqueens_engine::{Board, BoardSize, Square};
///
/// let corner = Square::new(0, 0);
/// let mut search = HintSearch::new(Board::new(BoardSize::new(4)?, vec![corner]));
/// let hint = loop {
///     if let Some(hint) = search.search_on() {
///         break hint;
///     }
/// };
/// assert_eq!(hint, Hint::TakeBack(vec![corner]));
/// # Ok::<(), nqueens_engine::SizeError>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct HintSearch {
    /// The board with only the queens that may be taken back.
    board: Board,
    /// The queens that have to stay.
    givens: Vec<Square>,
    /// How many of the board's [`retreats`] are known to leave no completion.
    ruled_out: usize,
    /// The search for a completion after the next retreat, once it has begun.
    census: Option<Census>,
}

impl HintSearch {
    /// A search that has not begun. The board's queens must be in the order in which they were placed.
    pub fn new(board: Board) -> Self {
        Self::keeping(board, &[])
    }

    /// A search that never takes back a queen on one of `givens`. Those without a queen are ignored.
    ///
    /// ```
    /// # use nqueens_engine::{Board, BoardSize, Square, complete::{Hint, HintSearch}};
    /// let corner = Square::new(0, 0);
    /// let board = Board::new(BoardSize::new(4)?, vec![corner]);
    /// assert_eq!(HintSearch::keeping(board, &[corner]).search_on(), Some(Hint::Hopeless));
    /// # Ok::<(), nqueens_engine::SizeError>(())
    /// ```
    pub fn keeping(mut board: Board, givens: &[Square]) -> Self {
        let (givens, movable) = board.queens.iter().partition(|queen| givens.contains(queen));
        board.queens = movable;
        Self { board, givens, ruled_out: 0, census: None }
    }

    /// Searches on for a few dozen milliseconds, and gives the hint once it is known.
    pub fn search_on(&mut self) -> Option<Hint> {
        let mut work = 0;
        for retreat in retreats(&self.board).into_iter().skip(self.ruled_out) {
            if work >= STINT {
                return None;
            }
            let mut rest = self.board.clone();
            let taken: Vec<Square> = rest.queens.drain(retreat).collect();
            rest.queens.extend(&self.givens);
            if let Ok(problem) = rest.problem() {
                let census = self.census.get_or_insert_with(|| Census::new(problem));
                work += setup_work(self.board.size) + census.run_stint();
                if let Some(missing) = census.any_completion() {
                    return Some(match missing.first() {
                        Some(&square) if taken.is_empty() => Hint::Place(square),
                        _ => Hint::TakeBack(taken),
                    });
                }
                if !census.is_finished() {
                    return None;
                }
            }
            self.census = None;
            self.ruled_out += 1;
        }
        Some(Hint::Hopeless)
    }
}

/// The ways to take queens back, as ranges of `board.queens`. The way that undoes least comes first.
fn retreats(board: &Board) -> Vec<Range<usize>> {
    let placed = board.queens.len();
    // With more than N queens left, some must attack each other.
    let most_kept = board.size.get();

    let nothing = placed..placed;
    let mut retreats = vec![nothing];
    if placed <= most_kept + 1 {
        for single in (0..placed).rev() {
            retreats.push(single..single + 1);
        }
    }
    if placed >= 2 {
        for kept in (0..=most_kept.min(placed - 2)).rev() {
            retreats.push(kept..placed);
        }
    }
    retreats
}
