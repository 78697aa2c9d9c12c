//! Checking a bare count of solutions.

use crate::BoardSize;
use crate::count::{self, Symmetric};

/// The largest size whose solutions a browser counts in about a tenth of a second.
const MAX_QUICK: usize = 16;

/// The verdict on a number as an answer to "how many solutions are there?".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CountCheck {
    /// The right count, up to N=16.
    pub expected: Option<u64>,
    /// What the program may have counted by mistake, likeliest first. It is empty if the count is right.
    pub resembles: Vec<Resemblance>,
}

/// Something else that a program may have counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Resemblance {
    /// The solutions of this size.
    OtherSize(BoardSize),
    /// The solutions that differ by more than a rotation or a reflection.
    Unique,
    /// All N! permutations.
    Factorial,
    /// Half of the solutions.
    Half,
    /// Every solution twice.
    Double,
}

impl CountCheck {
    /// Checks the count that a program gave for a size.
    ///
    /// ```
    /// # use nqueens_engine::{BoardSize, text::{CountCheck, Resemblance}};
    /// let check = CountCheck::new(12, BoardSize::CHESS);
    /// assert_eq!((check.expected, check.resembles), (Some(92), vec![Resemblance::Unique]));
    /// ```
    pub fn new(claimed: u64, size: BoardSize) -> Self {
        let expected = quick_total(size);
        let mut resembles = Vec::new();
        if expected == Some(claimed) {
            return Self { expected, resembles };
        }

        let (neighbours, distant): (Vec<_>, Vec<_>) =
            other_sizes_with(claimed, size).into_iter().partition(|other| other.get().abs_diff(size.get()) == 1);
        resembles.extend(neighbours.into_iter().map(Resemblance::OtherSize));
        if expected.is_some_and(|total| unique(size, total) == claimed) {
            resembles.push(Resemblance::Unique);
        }
        if factorial(size) == Some(claimed) {
            resembles.push(Resemblance::Factorial);
        }
        if expected.is_some_and(|total| claimed.checked_mul(2) == Some(total)) {
            resembles.push(Resemblance::Half);
        }
        if expected.is_some_and(|total| claimed == 2 * total) {
            resembles.push(Resemblance::Double);
        }
        // Many mistakes give 0 or 1, so it is no clue that a distant size has that many solutions.
        if claimed > 1 {
            resembles.extend(distant.into_iter().map(Resemblance::OtherSize));
        }
        Self { expected, resembles }
    }
}

/// The number of solutions, if it takes only a moment to count them.
pub fn quick_total(size: BoardSize) -> Option<u64> {
    if size.get() <= MAX_QUICK { count::total(size).ok() } else { None }
}

/// How many of a size's `total` solutions differ by more than a rotation or a reflection.
pub fn unique(size: BoardSize, total: u64) -> u64 {
    Symmetric::count(size).unique(total)
}

/// The sizes other than `size` that have `claimed` solutions.
fn other_sizes_with(claimed: u64, size: BoardSize) -> Vec<BoardSize> {
    /// From this size on, each size has more solutions than the one before.
    const RISING_FROM: usize = 6;

    let mut sizes = Vec::new();
    for other in (1..).map_while(|n| BoardSize::new(n).ok()).filter(|&other| other != size) {
        let Some(total) = quick_total(other) else { break };
        if total == claimed {
            sizes.push(other);
        }
        if total >= claimed && other.get() >= RISING_FROM {
            break;
        }
    }
    sizes
}

/// N!, if it fits.
fn factorial(size: BoardSize) -> Option<u64> {
    (1..=size.get() as u64).try_fold(1, u64::checked_mul)
}
