//! Judging a number as the count of solutions, and telling whether it is meant as one.

use nqueens_engine::BoardSize;
use nqueens_trace::Language;

use super::{Answer, Check, Checked, Judgement, boards, solutions_wanted};
use crate::answer::numbers::{Figure, Label, Series};
use crate::answer::{Given, printed};
use crate::{Goal, Mismatch};

/// Below this size, the number of unique solutions is too small to be told from a wrong count.
const SIZE_THAT_SHOWS_UNIQUE: usize = 7;
/// An output of up to so many lines has no room for boards that we failed to read.
const SHORT_OUTPUT: usize = 3;

pub fn judge(runs: &[Given], series: &Series, language: &Language) -> Judgement {
    let judge_by = |goal| {
        let checks = runs.iter().zip(&series.by_run).map(|(run, figure)| match figure {
            Some(figure) => Checked {
                // Some judges ask for -1 where there is no solution.
                check: if figure.value() == Some(-1) && !run.is_solvable() {
                    Check::Passed
                } else {
                    check(&figure.text, figure.value(), goal, run.size)
                },
                answer: figure.value().map(Answer::Count),
                text: figure.context.clone(),
            },
            None => {
                Checked { check: check_missing(run, runs, language), answer: None, text: printed::text_of(run, &[]) }
            }
        });
        Judgement::of(runs, series.source.clone(), goal, checks.collect())
    };
    let of_unique = judge_by(Goal::UniqueCount);
    let shows_unique = of_unique.verdict.passed.iter().any(|size| size.get() >= SIZE_THAT_SHOWS_UNIQUE);
    if of_unique.is_right() && shows_unique { of_unique } else { judge_by(Goal::Count) }
}

pub(super) fn check(text: &str, value: Option<i64>, goal: Goal, size: BoardSize) -> Check {
    let Some(expected) = solutions_wanted(goal, size) else { return Check::Unread };
    Check::unless(value == Some(expected as i64), Mismatch::Count { given: text.into(), expected })
}

/// Where there is no solution, a program may say so in words and give no number.
fn check_missing(run: &Given, runs: &[Given], language: &Language) -> Check {
    if !run.is_whole {
        Check::Unread
    } else if !run.is_solvable() {
        Check::Passed
    } else if run.is_telling() && boards::gives_nothing(run, runs, language) {
        Check::Failed(Mismatch::NoSolution)
    } else {
        Check::Unread
    }
}

/// Whether its words call the number a count, or it follows the true count too closely to be anything else.
pub fn is_meant_as_count(series: &Series, runs: &[Given]) -> bool {
    let pair = |(run, figure): (&Given, &Option<Figure>)| {
        Some((figure.as_ref()?.value()?, solutions_wanted(Goal::Count, run.size)? as i64))
    };
    let pairs: Vec<(i64, i64)> =
        runs.iter().zip(&series.by_run).filter(|(run, _)| run.is_telling()).filter_map(pair).collect();
    let follows_count = pairs.windows(2).any(|two| {
        let [(given, right), (next_given, next_right)] = [two[0], two[1]];
        let has_same_offset = given.checked_sub(right) == next_given.checked_sub(next_right);
        let has_same_ratio = given != 0 && given.checked_mul(next_right) == next_given.checked_mul(right);
        has_same_offset || has_same_ratio
    });
    series.label == Label::Count || series.label != Label::Measure && follows_count
}

/// Whether the number has no words to say that it is something else.
pub fn could_be_count(series: &Series) -> bool {
    series.label == Label::Bare && series.by_run.iter().flatten().any(|figure| figure.value().is_some())
}

/// Whether its digits may be the columns of a board, as in `2413`.
pub fn could_be_board(series: &Series, runs: &[Given]) -> bool {
    let telling = runs.iter().zip(&series.by_run).filter(|(run, _)| run.is_telling());
    let has_a_digit_for_each_row: Vec<bool> =
        telling.filter_map(|(run, figure)| Some(figure.as_ref()?.text.len() == run.size.get())).collect();
    !has_a_digit_for_each_row.is_empty() && !has_a_digit_for_each_row.contains(&false)
}

/// Whether each run ends on this number, with no words around it.
pub fn closes_the_output(series: &Series, runs: &[Given]) -> bool {
    let is_last_line = |(run, figure): (&Given, &Option<Figure>)| {
        figure.as_ref().zip(run.written_lines().last()).is_some_and(|(figure, last)| figure.text == last.text.trim())
    };
    could_be_count(series) && runs.iter().zip(&series.by_run).all(is_last_line)
}

/// The number that has to be the answer of a program that shows no boards, because there is no other.
pub fn sole_number<'a>(numbers: &'a [Series], runs: &[Given], is_pointed_at: bool) -> Option<&'a Series> {
    let is_short = runs.iter().all(|run| run.written_lines().count() <= SHORT_OUTPUT);
    let is_number_or_nan = |figure: &Figure| figure.value().is_some() || figure.text.eq_ignore_ascii_case("nan");
    let with_label = |label| {
        let is_plausible = move |series: &&Series| {
            // Printing the result of a function that returns nothing gives `None` after any other output.
            let is_bare_number = label == Label::Bare && series.by_run.iter().flatten().all(is_number_or_nan);
            series.label == label && (is_short || is_bare_number || is_pointed_at) && !could_be_board(series, runs)
        };
        numbers.iter().filter(is_plausible).collect::<Vec<_>>()
    };
    match (&with_label(Label::Bare)[..], &with_label(Label::Unknown)[..]) {
        ([sole], _) | ([], [sole]) => Some(sole),
        _ => numbers.iter().rfind(|series| is_pointed_at || closes_the_output(series, runs)),
    }
}
