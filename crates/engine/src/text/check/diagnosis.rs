//! Works out, from a wrong list of boards, the mistake in the program that printed it.

use std::collections::HashSet;

use super::answer::AnswerForSize;
use super::count::{quick_total, unique};
use super::rule::{Gap, WeakRule};
use crate::{BoardSize, Line, count};

/// Fewer boards than this can fit a pattern by chance.
const ENOUGH_BOARDS: usize = 3;

/// A common mistake in a program, known by what the program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Diagnosis {
    /// Every permutation is there, so no diagonal is tested.
    AllPermutations,
    /// The diagonals of this direction, `Rising` or `Falling`, are not tested. The others are.
    DiagonalUntested(Line),
    /// Columns are not tested. In a program that goes by columns, it is rows.
    ColumnUntested,
    /// Every attack involves a queen of the first row, as from a loop that stops one short.
    FirstRowIgnored,
    /// Every attack involves a queen of the first column.
    FirstColumnIgnored,
    /// No board has a queen, as when the working board is stored and not copied.
    AllEmpty,
    /// All boards are the same, as when the working list is stored and not copied.
    AllAlike,
    /// There is one solution for each place of the first queen, as from an early return.
    OnePerFirstColumn,
    /// There is just one solution, and the size has more.
    OnlyFirst,
    /// There is one of each solution's rotations and reflections.
    OnlyUnique,
    /// The solutions of this size are left in from an earlier run.
    EarlierSize(BoardSize),
}

/// The mistake that explains a list whose boards are all readable and of one size.
pub fn diagnose(answer: &AnswerForSize) -> Option<Diagnosis> {
    if answer.boards == 0 {
        None
    } else if answer.solutions.len() == answer.boards {
        too_few_solutions(answer)
    } else if answer.are_all_alike {
        aliased_board(answer)
    } else {
        gap_in_the_test(answer)
    }
}

/// Diagnoses a list of different solutions. If the list is the right answer, there is no diagnosis.
fn too_few_solutions(answer: &AnswerForSize) -> Option<Diagnosis> {
    if answer.size == BoardSize::MIN {
        None
    } else if answer.boards == 1 {
        // Above N=1 every solution has a different mirror image, so one board is never the whole answer.
        Some(Diagnosis::OnlyFirst)
    } else if has_one_per_first_queen(answer) {
        Some(Diagnosis::OnePerFirstColumn)
    } else if has_one_per_class(answer) {
        Some(Diagnosis::OnlyUnique)
    } else {
        None
    }
}

/// Whether there is one solution for each place of the first queen, as an early return gives. That takes N boards,
/// since the first queen has solutions in all N places. N=4 and N=6 are exceptions, but they have fewer than N
/// solutions, and an early return loses none of them.
fn has_one_per_first_queen(answer: &AnswerForSize) -> bool {
    let n = answer.size.get();
    if answer.boards != n {
        return false;
    }
    let in_first_row: HashSet<_> = answer.solutions.keys().map(|columns| columns[0]).collect();
    let in_first_column: HashSet<_> =
        answer.solutions.keys().map(|columns| columns.iter().position(|&col| col == 0)).collect();
    in_first_row.len() == n || in_first_column.len() == n
}

fn has_one_per_class(answer: &AnswerForSize) -> bool {
    let Some(total) = quick_total(answer.size) else { return false };
    if unique(answer.size, total) != answer.boards as u64 {
        return false;
    }
    // Images come sorted, so the first one names the class.
    let classes: HashSet<_> = answer.solutions.keys().map(|columns| count::images(columns).swap_remove(0)).collect();
    classes.len() == answer.boards
}

/// Diagnoses a list that repeats one board. A program that stores its working board without a copy prints that
/// board's last state once for each solution.
fn aliased_board(answer: &AnswerForSize) -> Option<Diagnosis> {
    if answer.boards < ENOUGH_BOARDS && quick_total(answer.size) != Some(answer.boards as u64) {
        None
    } else if answer.first_queens.is_empty() {
        Some(Diagnosis::AllEmpty)
    } else {
        Some(Diagnosis::AllAlike)
    }
}

/// Diagnoses a list whose boards have attacks. The attacks suggest a weaker rule, which every board in the list
/// obeys. If that rule allows no more boards than the list has, the list is exactly what a program with that rule
/// prints.
fn gap_in_the_test(answer: &AnswerForSize) -> Option<Diagnosis> {
    let attacks = &answer.attacks;
    let lines = attacks.lines.as_slice();
    let boards = answer.different_boards();
    if lines.is_empty() || !answer.are_all_full || boards < ENOUGH_BOARDS {
        return None;
    }
    let fits = |gap| WeakRule { lines, gap }.allows_exactly(answer.size, boards);

    let missing_test = match lines {
        [Line::Rising, Line::Falling] | [Line::Falling, Line::Rising] => Some(Diagnosis::AllPermutations),
        [line @ (Line::Rising | Line::Falling)] => Some(Diagnosis::DiagonalUntested(*line)),
        [Line::Column | Line::Row] => Some(Diagnosis::ColumnUntested),
        _ => None,
    };
    if missing_test.is_some() && fits(Gap::Everywhere) {
        missing_test
    } else if !attacks.any_off_first_row && fits(Gap::FirstRow) {
        Some(Diagnosis::FirstRowIgnored)
    } else if !attacks.any_off_first_column && fits(Gap::FirstColumn) {
        Some(Diagnosis::FirstColumnIgnored)
    } else {
        None
    }
}
