//! Judging a number as the count of solutions, and deciding whether the program meant it as that count.

use nqueens_engine::BoardSize;
use nqueens_trace::ProgrammingLanguage;

use super::{Answer, CheckedRun, Judgement, SizeComparison, no_answer, solutions_wanted};
use crate::answer::numbers::{Figure, NumberMeaning, NumberSeries};
use crate::answer::{Given, printed};
use crate::{AnswerKind, Mismatch};

/// A count of unique solutions is accepted only if it is right at this size or above. Smaller sizes have 0, 1 or 2
/// unique solutions, which a wrong count can match by chance.
const SIZE_THAT_SHOWS_UNIQUE: usize = 7;
/// An output of at most this many lines is too short to hold boards that we failed to read.
const SHORT_OUTPUT: usize = 3;

pub fn judge(runs: &[Given], series: &NumberSeries, language: &ProgrammingLanguage) -> Judgement {
    let judge_by = |goal| {
        let checks = runs.iter().zip(&series.by_run).map(|(run, figure)| match figure {
            Some(figure) => CheckedRun {
                // Some online judges ask for -1 where there is no solution.
                check: if figure.value() == Some(-1) && !run.is_solvable() {
                    SizeComparison::Passed
                } else {
                    check(&figure.text, figure.value(), goal, run.size)
                },
                answer: figure.value().map(Answer::Count),
                text: figure.context.clone(),
            },
            None => {
                CheckedRun { check: check_missing(run, runs, language), answer: None, text: printed::text_of(run, &[]) }
            }
        });
        Judgement::of(runs, series.source.clone(), goal, checks.collect())
    };
    let of_unique = judge_by(AnswerKind::UniqueCount);
    let shows_unique = of_unique.verdict.passed.iter().any(|size| size.get() >= SIZE_THAT_SHOWS_UNIQUE);
    if of_unique.is_right() && shows_unique { of_unique } else { judge_by(AnswerKind::Count) }
}

pub(super) fn check(text: &str, value: Option<i64>, goal: AnswerKind, size: BoardSize) -> SizeComparison {
    let Some(expected) = solutions_wanted(goal, size) else { return SizeComparison::Unread };
    SizeComparison::unless(value == Some(expected as i64), Mismatch::Count { given: text.into(), expected })
}

/// Checks a run that lacks the number. That is right at N=2 and 3, where a program may say "no solution" in words.
fn check_missing(run: &Given, runs: &[Given], language: &ProgrammingLanguage) -> SizeComparison {
    if !run.is_whole {
        SizeComparison::Unread
    } else if !run.is_solvable() {
        SizeComparison::Passed
    } else if run.is_telling() && no_answer::gives_nothing(run, runs, language) {
        SizeComparison::Failed(Mismatch::NoSolution)
    } else {
        SizeComparison::Unread
    }
}

/// Whether the number is labelled as a count, or follows the true count too closely to be anything else. For example,
/// it is one too high, or twice as high, at two sizes in a row.
pub fn is_meant_as_count(series: &NumberSeries, runs: &[Given]) -> bool {
    let pair = |(run, figure): (&Given, &Option<Figure>)| {
        Some((figure.as_ref()?.value()?, solutions_wanted(AnswerKind::Count, run.size)? as i64))
    };
    let pairs: Vec<(i64, i64)> =
        runs.iter().zip(&series.by_run).filter(|(run, _)| run.is_telling()).filter_map(pair).collect();
    let follows_count = pairs.windows(2).any(|two| {
        let [(given, right), (next_given, next_right)] = [two[0], two[1]];
        let has_same_offset = given.checked_sub(right) == next_given.checked_sub(next_right);
        let has_same_ratio = given != 0 && given.checked_mul(next_right) == next_given.checked_mul(right);
        has_same_offset || has_same_ratio
    });
    series.label == NumberMeaning::Count || series.label != NumberMeaning::Measure && follows_count
}

/// Whether the series has a whole number, and no label that says it is something other than the count.
pub fn could_be_count(series: &NumberSeries) -> bool {
    series.label == NumberMeaning::Bare && series.by_run.iter().flatten().any(|figure| figure.value().is_some())
}

/// Whether the number is 1 where there is a solution and 0 where there is none, and is not labelled as a count. A count
/// that stops at its first solution gives the same, and so does a truth value that C or C++ prints.
pub fn could_be_yes_or_no(series: &NumberSeries, runs: &[Given]) -> bool {
    let says_whether = |(run, figure): (&Given, &Option<Figure>)| {
        figure.as_ref().and_then(Figure::value) == Some(run.is_solvable().into())
    };
    series.label != NumberMeaning::Count && runs.iter().zip(&series.by_run).all(says_whether)
}

/// Whether the number has N digits at every size, so that they may be the columns of a board, as in `2413`.
pub fn could_be_board(series: &NumberSeries, runs: &[Given]) -> bool {
    let telling = runs.iter().zip(&series.by_run).filter(|(run, _)| run.is_telling());
    let has_a_digit_for_each_row: Vec<bool> =
        telling.filter_map(|(run, figure)| Some(figure.as_ref()?.text.len() == run.size.get())).collect();
    !has_a_digit_for_each_row.is_empty() && !has_a_digit_for_each_row.contains(&false)
}

/// Whether the last line of every run is this number, with no words around it.
pub fn closes_the_output(series: &NumberSeries, runs: &[Given]) -> bool {
    let is_last_line = |(run, figure): (&Given, &Option<Figure>)| {
        figure.as_ref().zip(run.written_lines().last()).is_some_and(|(figure, last)| figure.text == last.text.trim())
    };
    could_be_count(series) && runs.iter().zip(&series.by_run).all(is_last_line)
}

/// For a program that shows no boards, the number that must be its answer because no other number could be.
pub fn sole_number<'a>(numbers: &'a [NumberSeries], runs: &[Given], is_pointed_at: bool) -> Option<&'a NumberSeries> {
    let is_short = runs.iter().all(|run| run.written_lines().count() <= SHORT_OUTPUT);
    let is_number_or_nan = |figure: &Figure| figure.value().is_some() || figure.text.eq_ignore_ascii_case("nan");
    let with_label = |label| {
        let is_plausible = move |series: &&NumberSeries| {
            // A bare `None` does not count, since `print(solve(n))` adds one to the output whenever `solve` returns
            // nothing.
            let is_bare_number = label == NumberMeaning::Bare && series.by_run.iter().flatten().all(is_number_or_nan);
            series.label == label && (is_short || is_bare_number || is_pointed_at) && !could_be_board(series, runs)
        };
        numbers.iter().filter(is_plausible).collect::<Vec<_>>()
    };
    match (&with_label(NumberMeaning::Bare)[..], &with_label(NumberMeaning::Unknown)[..]) {
        ([sole], _) | ([], [sole]) => Some(*sole),
        _ => numbers.iter().rfind(|series| is_pointed_at || closes_the_output(series, runs)),
    }
    .filter(|series| is_pointed_at || !is_unlike_any_count(series, runs))
}

/// Even a faulty count is right on some tiny board, or is at least small there. A time or a checksum is neither.
fn is_unlike_any_count(series: &NumberSeries, runs: &[Given]) -> bool {
    // The number of ways to put any queens at all on a board of this size.
    let most = |size: BoardSize| 1 << size.get().pow(2);
    let mut tiny = runs.iter().zip(&series.by_run).filter(|(run, _)| run.size.get() <= 2).peekable();
    tiny.peek().is_some() && tiny.all(|(run, figure)| figure.as_ref().and_then(Figure::value) > Some(most(run.size)))
}
