use std::cmp::Ordering;

/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Counters {
    /// How many placements and removals there have been.
    pub steps: u64,
    /// How many solutions have been found.
    pub solutions: u64,
    /// How many squares have been tested.
    pub tries: u64,
}

/// A place in a search tree: the call stack of the recursive search. Cursors compare in the order
/// in which the search visits them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cursor {
    /// The [choice](crate::Tree) on each level, which for most strategies is the column.
    pub columns: Vec<u8>,
    /// How many columns of the next level the search has already tried.
    pub tried: u8,
}

impl Cursor {
    /// A number for each level, which grows as the search goes on. Having tried `c` columns is `2 * c`.
    /// Being below the queen in column `c` comes between that and having tried `c + 1`, so it is `2 * c + 1`.
    fn key(&self) -> impl Iterator<Item = u8> {
        self.columns.iter().map(|col| 2 * col + 1).chain([2 * self.tried])
    }
}

impl Ord for Cursor {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(other.key())
    }
}

impl PartialOrd for Cursor {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Everything needed to [restore](crate::Search::restore) a search. The default is the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    /// The work done up to here.
    pub counters: Counters,
    /// The place in the tree.
    pub cursor: Cursor,
}

/// A place for a search to go to. Each target means the *first* position that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Target {
    /// The board after this many steps.
    Step(u64),
    /// This test of a square, numbered from 1.
    Try(u64),
    /// The step that completes this solution, numbered from 1.
    Solution(u64),
    /// This place in the tree.
    Cursor(Cursor),
    /// The last step.
    End,
}

impl Target {
    /// Whether `position` is at the target or past it. This is always false for [`End`](Self::End), since only the
    /// search knows where it ends.
    pub fn is_reached(&self, position: &Position) -> bool {
        match self {
            Self::Step(step) => position.counters.steps >= *step,
            Self::Try(number) => position.counters.tries >= *number,
            Self::Solution(number) => position.counters.solutions >= *number,
            Self::Cursor(cursor) => position.cursor >= *cursor,
            Self::End => false,
        }
    }
}
