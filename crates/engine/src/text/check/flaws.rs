//! What is wrong with single boards, counted by kind.

use std::cmp::Reverse;

use crate::text::Malformed;
use crate::{Board, Line, Square};

/// How many invalid boards a report lists, and how many repeats.
pub const LISTED: usize = 50;
/// Each kind of flaw gets this many examples, even after [`LISTED`] invalid boards have been listed.
const LISTED_OF_EACH_KIND: usize = 5;

/// Why a board adds nothing to an answer.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flaw {
    /// The board cannot be read.
    Malformed(Malformed),
    /// The board is not of the size of the others.
    Size(Board),
    /// These two of its queens attack each other.
    Attack(Board, Square, Square),
    /// The board has too few queens.
    TooFew(Board),
    /// The board repeats the earlier board with this number.
    Repeat(Board, usize),
}

impl Flaw {
    /// The group that this flaw belongs to.
    pub fn kind(&self) -> FlawKind {
        match self {
            Self::Malformed(_) => FlawKind::Malformed,
            Self::Size(_) => FlawKind::Size,
            Self::Attack(_, one, other) => match one.line_to(*other) {
                Some(Line::Row) => FlawKind::Row,
                Some(Line::Column) => FlawKind::Column,
                _ => FlawKind::Diagonal,
            },
            Self::TooFew(_) => FlawKind::TooFew,
            Self::Repeat(..) => FlawKind::Repeat,
        }
    }
}

/// A group of flaws that one sentence can describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum FlawKind {
    /// The board cannot be read.
    Malformed,
    /// The board is of another size.
    Size,
    /// Two queens share a row.
    Row,
    /// Two queens share a column.
    Column,
    /// Two queens share a diagonal.
    Diagonal,
    /// The board has too few queens.
    TooFew,
    /// The board is a solution that came earlier in the list.
    Repeat,
}

impl FlawKind {
    const ALL: [Self; 7] =
        [Self::Malformed, Self::Size, Self::Row, Self::Column, Self::Diagonal, Self::TooFew, Self::Repeat];
}

/// Counts every flaw, and keeps the few that a report lists.
#[derive(Clone, Debug, Default)]
pub struct FlawList {
    /// The flaws to list, each with the number of its board.
    pub listed: Vec<(usize, Flaw)>,
    counts: [usize; FlawKind::ALL.len()],
}

impl FlawList {
    /// Adds the flaw of a board that comes after all those so far.
    pub fn push(&mut self, number: usize, flaw: Flaw) {
        let kind = flaw.kind();
        let has_room = match kind {
            FlawKind::Repeat => self.count(kind) < LISTED,
            _ => self.invalid() < LISTED || self.count(kind) < LISTED_OF_EACH_KIND,
        };
        if has_room {
            self.listed.push((number, flaw));
        }
        self.add_unlisted(kind, 1);
    }

    /// Counts flaws that come too late to be listed.
    pub fn add_unlisted(&mut self, kind: FlawKind, boards: usize) {
        self.counts[kind as usize] += boards;
    }

    /// Merges several lists, as if all their flaws had been pushed onto one list in the order of their boards.
    pub fn merge(lists: Vec<Self>) -> Self {
        let counts = FlawKind::ALL.map(|kind| lists.iter().map(|list| list.count(kind)).sum());
        // A flaw that came too late for its own list is also too late for a longer one.
        let mut candidates: Vec<(usize, Flaw)> = lists.into_iter().flat_map(|list| list.listed).collect();
        candidates.sort_by_key(|&(number, _)| number);
        let mut merged = Self::default();
        for (number, flaw) in candidates {
            merged.push(number, flaw);
        }
        Self { listed: merged.listed, counts }
    }

    pub fn count(&self, kind: FlawKind) -> usize {
        self.counts[kind as usize]
    }

    /// How many boards are not solutions.
    pub fn invalid(&self) -> usize {
        self.counts.iter().sum::<usize>() - self.count(FlawKind::Repeat)
    }

    /// The kinds that occur and their counts, commonest first.
    pub fn kinds(&self) -> Vec<(FlawKind, usize)> {
        let mut kinds: Vec<_> = FlawKind::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0).collect();
        kinds.sort_by_key(|&(_, count)| Reverse(count));
        kinds
    }
}
