use std::collections::HashMap;

use super::Malformed;
use crate::{Board, BoardSize, Problem, Run, Square, Strategy, Target};

/// How many flaws a report lists, and how many missing solutions.
const LISTED_FLAWS: usize = 50;
const LISTED_MISSING: usize = 5;
/// The steps that may go into looking for missing solutions, besides 400 for each valid board.
const SEARCH_STEPS: u64 = 5_000_000;

/// Why a board adds nothing to an answer.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flaw {
    /// It cannot be read.
    Malformed(Malformed),
    /// It is not of the size of the others.
    Size(Board),
    /// These two of its queens attack each other.
    Attack(Board, Square, Square),
    /// It has too few queens.
    TooFew(Board),
    /// It repeats the board with this number.
    Repeat(Board, usize),
}

/// What a list of boards is worth as an answer to "find all solutions".
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// The size of most of the boards.
    pub size: BoardSize,
    /// Different solutions.
    pub valid: usize,
    /// Boards that are not solutions.
    pub invalid: usize,
    /// Solutions that came before.
    pub repeats: usize,
    /// The first fifty invalid boards and the first fifty repeats, each with its number from 1.
    pub flaws: Vec<(usize, Flaw)>,
    /// The first few solutions that the list lacks, as far as a short search finds them.
    pub missing: Vec<Board>,
}

/// Checks the boards of a [`Reading`](super::Reading). `size` stands in if there are none.
///
/// ```
/// # use nqueens_engine::{BoardSize, text};
/// let boards = text::read(b"[1,3,0,2] [1,3,0,2] [0,1,2,3]", BoardSize::CHESS, None).unwrap().boards;
/// let report = text::check(&boards, BoardSize::CHESS);
/// assert_eq!((report.valid, report.repeats, report.invalid, report.missing.len()), (1, 1, 1, 1));
/// ```
pub fn check(boards: &[Result<Board, Malformed>], size: BoardSize) -> Report {
    let mut votes = [0; BoardSize::MAX.get() + 1];
    boards.iter().flatten().for_each(|board| votes[board.size.get()] += 1);
    let size =
        boards.iter().flatten().rev().map(|board| board.size).max_by_key(|size| votes[size.get()]).unwrap_or(size);
    let mut report = Report { size, valid: 0, invalid: 0, repeats: 0, flaws: Vec::new(), missing: Vec::new() };
    let mut seen = HashMap::new();
    for (board, number) in boards.iter().zip(1..) {
        let flaw = match board {
            Err(malformed) => Flaw::Malformed(malformed.clone()),
            Ok(board) if board.size != size => Flaw::Size(board.clone()),
            Ok(board) => match board.conflicts().first() {
                Some(&(a, b)) => Flaw::Attack(board.clone(), a, b),
                None if board.queens.len() < size.get() => Flaw::TooFew(board.clone()),
                None => match *seen.entry(&board.queens[..]).or_insert(number) {
                    first if first == number => continue,
                    first => Flaw::Repeat(board.clone(), first),
                },
            },
        };
        let count = if matches!(flaw, Flaw::Repeat(..)) { &mut report.repeats } else { &mut report.invalid };
        *count += 1;
        report.flaws.extend((*count <= LISTED_FLAWS).then_some((number, flaw)));
    }
    report.valid = seen.len();

    let (mut search, budget) = (Strategy::Arrays.start(&Problem::open(size)), SEARCH_STEPS + 400 * seen.len() as u64);
    while report.missing.len() < LISTED_MISSING {
        let so_far = search.position().counters;
        if search.run_to(&Target::Solution(so_far.solutions + 1), budget.saturating_sub(so_far.steps)) != Run::Arrived {
            break;
        }
        if !seen.contains_key(search.queens()) {
            report.missing.push(Board::new(size, search.queens().to_vec()));
        }
    }
    report
}
