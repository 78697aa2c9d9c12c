//! Choosing the answer of a program that gives boards, numbers or both.

use nqueens_engine::BoardSize;
use nqueens_trace::ProgrammingLanguage;

use super::{Answer, Judgement, count, no_answer};
use crate::answer::numbers::{NumberMeaning, NumberSeries};
use crate::answer::{Given, printed};
use crate::{AnswerKind, AnswerSource, Doubt, Outcome};

/// The first of a program's numbers in each of three groups.
struct Counts<'a> {
    /// A number that is the right count at every size.
    right: Option<Judgement>,
    /// A number that is meant as the count, and is wrong.
    wrong: Option<Judgement>,
    /// A number with no label that is not the right count, and may or may not be meant as it.
    stray: Option<&'a NumberSeries>,
}

impl<'a> Counts<'a> {
    fn among(
        numbers: &'a [NumberSeries],
        runs: &[Given],
        has_boards: bool,
        is_pointed_at: bool,
        language: &ProgrammingLanguage,
    ) -> Self {
        let judged = numbers.iter().map(|series| (series, count::judge(runs, series, language)));
        let (right, others): (Vec<_>, Vec<_>) = judged.partition(|(_, judgement)| judgement.is_right());
        let sole = count::sole_number(numbers, runs, is_pointed_at).filter(|_| !has_boards && right.is_empty());
        let is_meant = |series: &NumberSeries| {
            count::is_meant_as_count(series, runs) || sole.is_some_and(|sole| std::ptr::eq(sole, series))
        };
        let (meant, stray): (Vec<_>, Vec<_>) = others.into_iter().partition(|(series, _)| is_meant(series));
        Self {
            right: right.into_iter().next().map(|(_, judgement)| judgement),
            wrong: meant.into_iter().map(|(_, judgement)| judgement).find(Judgement::is_wrong),
            stray: stray.into_iter().map(|(series, _)| series).find(|series| count::could_be_count(series)),
        }
    }
}

/// Decides whether the boards or a number is the answer. `is_pointed_at` says that the user has chosen a number as the
/// answer.
pub fn weigh(
    runs: &[Given],
    by_boards: Option<Judgement>,
    numbers: &[NumberSeries],
    is_pointed_at: bool,
    language: &ProgrammingLanguage,
) -> Judgement {
    let Counts { right, wrong, stray } = Counts::among(numbers, runs, by_boards.is_some(), is_pointed_at, language);
    let says_yes_or_no = |count: &Judgement| {
        numbers.iter().any(|series| series.source == count.source() && count::could_be_yes_or_no(series, runs))
    };
    match (by_boards, right, wrong) {
        (_, Some(right), Some(wrong)) if !is_pointed_at => right.doubted(Doubt::TwoAnswers { other: wrong.source() }),
        (Some(boards), Some(count), _) => boards_beside_right_count(boards, count),
        (None, Some(count), _) => match printed::printer_of_broken_boards(runs).filter(|_| !is_pointed_at) {
            Some(printer) => count.doubted(Doubt::TwoAnswers { other: AnswerSource::Printed(vec![printer]) }),
            None => count,
        },
        (Some(boards), None, Some(count)) => boards_beside_wrong_count(boards, count),
        (None, None, Some(count)) if !is_pointed_at && says_yes_or_no(&count) => count.doubted(Doubt::OneOrZero),
        (None, None, Some(count)) => count,
        (Some(boards), None, None) => match stray {
            Some(series) if boards.is_right() && boards.goal() != Some(AnswerKind::OneBoard) => {
                boards.doubted(Doubt::TwoAnswers { other: series.source.clone() })
            }
            _ => boards,
        },
        // One of the program's numbers may be its count, so it cannot be blamed for giving no answer.
        (None, None, None) if numbers.iter().any(|series| series.label != NumberMeaning::Measure) => {
            Doubt::NoAnswer.into()
        }
        (None, None, None) => no_answer::judge(runs, language),
    }
}

/// A right count may come with a few of the solutions, or with every board that was tried. But if there are exactly as
/// many boards as solutions, they are meant as the solutions, and the count does not excuse wrong ones.
fn boards_beside_right_count(boards: Judgement, count: Judgement) -> Judgement {
    match &boards.verdict.outcome {
        Outcome::Right if boards.goal() != Some(AnswerKind::OneBoard) => boards,
        Outcome::Wrong(..) if boards.has_as_many_as_solutions() => boards,
        Outcome::Wrong(..) if !boards.has_more_than_solutions() => {
            count.doubted(Doubt::TwoAnswers { other: boards.source() })
        }
        _ => count,
    }
}

fn boards_beside_wrong_count(boards: Judgement, count: Judgement) -> Judgement {
    let failing_size = |judgement: &Judgement| judgement.verdict.outcome.failing_size().unwrap_or(BoardSize::MAX);
    // A search for one solution may well say that it has found 1.
    let counts_its_own_boards = count.answers.iter().all(|(size, answer)| match (answer, boards.answer_at(*size)) {
        (Answer::Count(count), Some(Answer::Boards(boards))) => usize::try_from(*count) == Ok(boards.len()),
        _ => true,
    });
    match boards.verdict.outcome {
        Outcome::Wrong(..) if failing_size(&boards) <= failing_size(&count) => boards,
        Outcome::Undecided(Doubt::OnlyFirst(_)) if counts_its_own_boards => boards,
        Outcome::Right
            if counts_its_own_boards && boards.goal() == Some(AnswerKind::OneBoard) && !count.answers.is_empty() =>
        {
            boards.doubted(Doubt::OnlyFirst(1))
        }
        _ => count,
    }
}
