//! The messages that say what is wrong with a program's answer.

use nqueens_engine::text::{Diagnosis, Flaw, FlawKind, Resemblance};
use nqueens_engine::{BoardSize, Line};

use super::{reading, sentence};
use crate::i18n::names::Names;

pub fn diagnosis(diagnosis: Diagnosis) -> String {
    match diagnosis {
        Diagnosis::AllPermutations => t!(diagnosis_permutations),
        Diagnosis::DiagonalUntested(Line::Rising) => t!(diagnosis_rising),
        Diagnosis::DiagonalUntested(_) => t!(diagnosis_falling),
        Diagnosis::ColumnUntested => t!(diagnosis_column),
        Diagnosis::FirstRowIgnored => t!(diagnosis_first_row),
        Diagnosis::FirstColumnIgnored => t!(diagnosis_first_column),
        Diagnosis::AllEmpty => t!(diagnosis_all_empty),
        Diagnosis::AllAlike => t!(diagnosis_all_alike),
        Diagnosis::OnePerFirstColumn => t!(diagnosis_early_return),
        Diagnosis::OnlyFirst => t!(diagnosis_only_first),
        Diagnosis::OnlyUnique => t!(diagnosis_only_unique),
        Diagnosis::EarlierSize(size) => t!(diagnosis_earlier_size, n = size.get()),
        _ => String::new(),
    }
}

pub fn resemblance(resemblance: Resemblance, size: BoardSize) -> String {
    match resemblance {
        Resemblance::OtherSize(other) => t!(resembles_other_size, n = other.get()),
        Resemblance::Unique => t!(resembles_unique),
        Resemblance::Factorial => t!(resembles_factorial, n = size.get()),
        Resemblance::Half => t!(resembles_half),
        Resemblance::Double => t!(resembles_double),
    }
}

/// The heading of `count` boards with one kind of flaw.
pub fn kind(kind: FlawKind, count: usize) -> String {
    match kind {
        FlawKind::Malformed => t!(kind_malformed, count = count),
        FlawKind::Size => t!(kind_size, count = count),
        FlawKind::Row => t!(kind_row, count = count),
        FlawKind::Column => t!(kind_column, count = count),
        FlawKind::Diagonal => t!(kind_diagonal, count = count),
        FlawKind::TooFew => t!(kind_too_few, count = count),
        FlawKind::Repeat => t!(kind_repeat, count = count),
    }
}

pub fn flaw(flaw: &Flaw, names: Names) -> String {
    let n = names.size.get();
    match flaw {
        Flaw::Malformed(fault) => reading::malformed(fault),
        Flaw::Size(board) => t!(flaw_size, found = board.size.get(), n = n),
        Flaw::Attack(_, a, b) => sentence::attack(*a, *b, names),
        Flaw::TooFew(board) => t!(flaw_too_few, found = board.queens.len(), n = n),
        Flaw::Repeat(_, first) => t!(flaw_repeat, first = first),
    }
}
