//! Checking what a program printed: board by board, and then as a whole.

mod answer;
mod count;
mod diagnosis;
mod flaws;
pub mod paste;
mod rule;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use answer::AnswerForSize;
pub use count::{CountCheck, Resemblance};
pub use diagnosis::Diagnosis;
use flaws::FlawList;
pub use flaws::{Flaw, FlawKind};

use super::Malformed;
use crate::{Board, BoardSize};

/// The verdict on a list of boards as an answer to "find all solutions".
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// The size of most of the boards, unless they are [left over](Diagnosis::EarlierSize) from another.
    pub size: BoardSize,
    /// How many different solutions the list has.
    pub valid: usize,
    /// How many boards are not solutions.
    pub invalid: usize,
    /// How many boards repeat an earlier solution.
    pub repeats: usize,
    /// The first fifty invalid boards, the first fifty repeats and the first five of every kind, each with
    /// its number from 1.
    pub flaws: Vec<(usize, Flaw)>,
    /// The first few solutions that the list lacks, as far as a short search finds them.
    pub missing: Vec<Board>,
    /// How many boards have each kind of flaw that occurs, commonest first. A board counts once, under
    /// the first [`FlawKind`] that fits it.
    pub kinds: Vec<(FlawKind, usize)>,
    /// The mistake in a program that would print this list, if it is a known one.
    pub diagnosis: Option<Diagnosis>,
}

/// Checks the boards of a [`Reading`](super::Reading). `size` is used only if the boards do not show which size is
/// meant.
///
/// ```
/// # use nqueens_engine::{BoardSize, text};
/// let boards = text::read(b"[1,3,0,2] [1,3,0,2] [0,1,2,3]", BoardSize::CHESS, None).unwrap().boards;
/// let report = text::check(&boards, BoardSize::CHESS);
/// assert_eq!((report.valid, report.repeats, report.invalid, report.missing.len()), (1, 1, 1, 1));
/// ```
pub fn check(boards: &[Result<Board, Malformed>], size: BoardSize) -> Report {
    let mut checker = Checker::default();
    for board in boards {
        checker.push(board.clone());
    }
    checker.finish(size)
}

/// Checks boards one at a time, so that a long list never has to be in memory.
///
/// ```
/// use nqueens_engine::BoardSize;
/// use nqueens_engine::text::{Checker, Diagnosis};
///
/// let mut checker = Checker::default();
/// checker.push(".Q..\n...Q\nQ...\n..Q.".parse());
/// let report = checker.finish(BoardSize::CHESS);
/// assert_eq!((report.valid, report.diagnosis), (1, Some(Diagnosis::OnlyFirst)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Checker {
    /// How many boards have come, readable or not.
    boards: usize,
    malformed: FlawList,
    /// Only the end of the list shows which size is meant, so each size is checked as if it were.
    answers: BTreeMap<BoardSize, AnswerForSize>,
}

impl Checker {
    /// Takes the next board of the list.
    pub fn push(&mut self, board: Result<Board, Malformed>) {
        self.boards += 1;
        match board {
            Ok(board) => {
                let answer = self.answers.entry(board.size).or_insert_with(|| AnswerForSize::new(board.size));
                answer.push(self.boards, board);
            }
            Err(malformed) => self.malformed.push(self.boards, Flaw::Malformed(malformed)),
        }
    }

    /// Reports on the whole list. `size` is used only if the boards do not show which size is meant.
    pub fn finish(self, size: BoardSize) -> Report {
        let size = match self.leftovers(size) {
            Some(Leftovers { meant, .. }) => meant,
            None => self.commonest_size().unwrap_or(size),
        };
        self.finish_at(size)
    }

    /// Reports on the whole list as an answer for this size, whatever size its boards have.
    pub fn finish_at(mut self, size: BoardSize) -> Report {
        let leftovers = self.leftovers(size).filter(|leftovers| leftovers.meant == size);
        let answer = self.answers.remove(&size).unwrap_or_else(|| AnswerForSize::new(size));
        let diagnosis = match leftovers {
            Some(Leftovers { earlier, .. }) => Some(Diagnosis::EarlierSize(earlier)),
            None if answer.boards == self.boards => diagnosis::diagnose(&answer),
            // Part of what the program printed is unknown, so a pattern in the rest proves little.
            None => None,
        };

        let valid = answer.solutions.len();
        let missing = answer.missing();
        let mut lists = vec![self.malformed, answer.flaws];
        lists.extend(self.answers.into_values().map(AnswerForSize::into_wrong_size));
        let flaws = FlawList::merge(lists);
        Report {
            size,
            valid,
            invalid: flaws.invalid(),
            repeats: flaws.count(FlawKind::Repeat),
            kinds: flaws.kinds(),
            flaws: flaws.listed,
            missing,
            diagnosis,
        }
    }

    /// The size that most of the readable boards have. On a tie, the one that comes first.
    fn commonest_size(&self) -> Option<BoardSize> {
        let commonest = self.answers.values().min_by_key(|answer| (Reverse(answer.boards), answer.first_number))?;
        Some(commonest.size)
    }

    /// Recognises the right answers for several sizes in one list.
    fn leftovers(&self, current: BoardSize) -> Option<Leftovers> {
        let mut answers: Vec<&AnswerForSize> = self.answers.values().collect();
        if answers.len() < 2 || self.malformed.invalid() > 0 || !answers.iter().all(|a| a.has_just_the_solutions()) {
            return None;
        }
        let last = answers.iter().max_by_key(|answer| answer.last_number)?;
        if last.is_unbroken() {
            // A program adds to the list that it failed to clear, so the size that it means comes last.
            answers.sort_by_key(|answer| answer.last_number);
        } else {
            // The sizes are mixed. The current size is likeliest, and then the largest, since tests go from small to
            // large.
            answers.sort_by_key(|answer| (answer.size == current, answer.size));
        }
        let meant = answers.pop()?.size;
        let earlier = answers.pop()?.size;
        Some(Leftovers { meant, earlier })
    }
}

/// The sizes in a list that was not cleared between two runs.
#[derive(Clone, Copy)]
struct Leftovers {
    meant: BoardSize,
    earlier: BoardSize,
}
