//! The text of a verdict: its headline, its evidence, and what would settle an undecided one.

use nqueens_debugger::{
    AnswerKind, AnswerSource, Doubt, FIRST_TELLING_SIZE, Mismatch, Outcome, Setup, Sizing, Verdict,
};
use nqueens_engine::BoardSize;
use nqueens_trace::{Ending, MOST_SOURCE_BYTES};

use super::wording::{end_of_run, rivals};
use crate::i18n::{excerpt, grouped, sentences};

pub fn headline(verdict: &Verdict) -> String {
    match (&verdict.outcome, verdict.assumed_size) {
        (Outcome::Right, Some(size)) => t!(verdict_right_if, n = size.get()),
        (Outcome::Right, None) => t!(verdict_right_at, sizes = sizes(&sizes_run(verdict))),
        (Outcome::Wrong(..), Some(size)) => t!(verdict_wrong_if, n = size.get()),
        (Outcome::Wrong(size, _), None) => t!(verdict_wrong, n = size.get()),
        (Outcome::Error(_, Ending::Syntax { .. }), _) => t!(verdict_cannot_run),
        (Outcome::Error(size, _), _) => t!(verdict_error, n = size.get()),
        (Outcome::OverLimit(size, _), _) => t!(verdict_limit, n = size.get()),
        (Outcome::Undecided(doubt), _) => match verdict.total_luck() {
            Some((runs, solved)) if *doubt == Doubt::GaveUp => t!(verdict_solves, solved = solved, runs = runs),
            _ => t!(verdict_undecided),
        },
    }
}

/// The sizes that passed, or at which a random program was tried.
fn sizes_run(verdict: &Verdict) -> Vec<BoardSize> {
    let mut sizes: Vec<BoardSize> =
        verdict.passed.iter().copied().chain(verdict.luck.iter().map(|luck| luck.size)).collect();
    sizes.sort();
    sizes
}

/// What was seen, and for an undecided verdict what would settle it.
pub fn evidence(verdict: &Verdict) -> Option<String> {
    match &verdict.outcome {
        Outcome::Wrong(size, mismatch) => {
            Some(of_mismatch(*size, mismatch, verdict.reading.as_ref().map(|(_, goal)| *goal)))
        }
        Outcome::Error(_, Ending::Syntax { dialect: Some(dialect), .. }) => {
            Some(t!(syntax_dialect, dialect = excerpt(dialect)))
        }
        Outcome::OverLimit(_, limit) => Some(end_of_run(&Ending::Limit(*limit))),
        Outcome::Undecided(Doubt::GaveUp) if verdict.luck.iter().all(|luck| luck.solved == 0) => {
            Some(t!(doubt_never_solved))
        }
        Outcome::Undecided(Doubt::NoAnswer) if !verdict.passed.is_empty() => Some(t!(doubt_partly_read)),
        Outcome::Undecided(doubt) => Some(of_doubt(doubt)),
        Outcome::Right | Outcome::Error(..) => None,
    }
}

fn of_mismatch(size: BoardSize, mismatch: &Mismatch, goal: Option<AnswerKind>) -> String {
    match *mismatch {
        Mismatch::Count { ref given, expected } => {
            t!(mismatch_count, given = given.parse().map_or_else(|_| excerpt(given), grouped), expected = expected)
        }
        Mismatch::Boards { others, expected: 0, .. } => t!(mismatch_unsolvable, n = size.get(), count = others),
        Mismatch::Boards { solutions: 0, others: 0, expected: 1, .. } => t!(mismatch_no_solution),
        Mismatch::Boards { solutions: 0, others: 1, expected: 1, .. } => t!(mismatch_not_a_solution),
        Mismatch::Boards { solutions, others, repeats, expected } => {
            let mut parts = vec![match solutions {
                0 if expected > 1 => t!(mismatch_none_of, expected = expected),
                _ => t!(mismatch_solutions, given = solutions, expected = expected),
            }];
            parts.extend((others > 0).then(|| t!(mismatch_others, count = others)));
            parts.extend((repeats > 0).then(|| t!(mismatch_repeats, count = repeats)));
            sentences(parts)
        }
        Mismatch::NotASolution => t!(mismatch_not_a_solution),
        Mismatch::NoSolution => t!(mismatch_no_solution),
        Mismatch::FalseSolution => t!(mismatch_false_solution),
        Mismatch::Type if goal == Some(AnswerKind::Count) => t!(mismatch_count_type),
        Mismatch::Type => t!(mismatch_board_type),
        Mismatch::Safety { ref call, ref answer } => t!(mismatch_safety, call = call, answer = excerpt(answer)),
        Mismatch::ScoredPerfect { ref function } => t!(mismatch_scored, function = excerpt(function)),
    }
}

fn of_doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::NoAnswer => t!(doubt_no_answer),
        Doubt::SizeNotTaken => t!(doubt_size),
        Doubt::Unfinished(size, ending) => {
            let remedy = match *ending {
                Ending::NoInput { .. } => t!(doubt_input),
                Ending::Unsupported { line, .. } if line > 0 => t!(doubt_unsupported, line = line),
                _ => t!(doubt_unfinished, n = size.get()),
            };
            sentences([end_of_run(ending), remedy])
        }
        Doubt::TooLong => t!(doubt_too_long, kilobytes = MOST_SOURCE_BYTES / 1000),
        Doubt::OnlyYesOrNo => t!(doubt_yes_or_no),
        Doubt::OneOrZero => t!(doubt_one_or_zero),
        Doubt::OnlyFirst(count) => t!(doubt_only_first, count = count),
        Doubt::TwoAnswers { other } => t!(doubt_two_answers, other = source(other)),
        Doubt::GaveUp => t!(doubt_gave_up),
        Doubt::NotForLeetCode => t!(doubt_not_leetcode),
        Doubt::NoFunction(stage) => {
            let [in_python, in_others] = stage.function_names();
            t!(doubt_no_function, name = in_python, other_name = in_others)
        }
        Doubt::BrokenOff => t!(doubt_broken_off),
        Doubt::OtherSize { size, count, solutions } => {
            t!(doubt_other_size, n = size.get(), count = count, solutions = solutions)
        }
    }
}

/// The error message that the program's own language gave.
pub fn error_message(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Error(_, Ending::Syntax { message, .. } | Ending::Raised { message, .. }) => Some(message.clone()),
        _ => None,
    }
}

/// A phrase that says where the answer was taken from, such as the return value or the lines that printed it.
pub fn source(source: &AnswerSource) -> String {
    match source {
        AnswerSource::Returned => t!(source_returned),
        AnswerSource::Printed(lines) if !lines.is_empty() => {
            t!(
                source_lines,
                lines = lines.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
                count = lines.len()
            )
        }
        AnswerSource::Printed(_) | AnswerSource::History => t!(source_printed),
    }
}

/// Says exactly what was checked, and what was not.
pub fn checked(verdict: &Verdict, setup: Option<&Setup>) -> String {
    let mut parts = Vec::new();
    // If a failing program passes only the tiny sizes below `FIRST_TELLING_SIZE`, that is not worth a sentence.
    let has_failed = verdict.outcome.failing_size().is_some();
    let has_passed = verdict.passed.iter().any(|size| !has_failed || size.get() >= FIRST_TELLING_SIZE);
    if let Some((source, goal)) = verdict.reading.as_ref().filter(|_| has_passed) {
        let (sizes, what) = (sizes(&verdict.passed), goal_name(*goal));
        parts.push(match source {
            AnswerSource::Returned => t!(checked_returned, sizes = sizes, what = what),
            AnswerSource::Printed(_) => t!(checked_printed, sizes = sizes, what = what),
            AnswerSource::History => t!(checked_history, sizes = sizes, what = what),
        });
    }
    if verdict.questions_passed > 0 && !has_failed {
        parts.push(t!(checked_squares, count = verdict.questions_passed));
    }
    if let Some((runs, solved)) = verdict.total_luck() {
        parts.push(t!(luck, sizes = sizes(&sizes_run(verdict)), runs = runs, solved = solved));
    }
    if !verdict.our_luck.is_empty() {
        parts.push(t!(
            our_luck,
            rivals = rivals(verdict.our_luck.iter().map(|(name, solved)| (name.as_str(), u64::from(*solved))))
        ));
    }
    if !verdict.unchecked.is_empty() && !has_failed {
        parts.push(t!(checked_not, sizes = sizes(&verdict.unchecked)));
    }
    if let Some(Sizing::Replaced { written, .. }) = setup.map(|setup| &setup.sizing)
        && verdict.outcome == Outcome::Right
        && sizes_run(verdict).iter().all(|size| size.get() as u64 != *written)
    {
        parts.push(t!(checked_not_own, written = written));
    }
    sentences(parts)
}

fn goal_name(goal: AnswerKind) -> String {
    match goal {
        AnswerKind::AllBoards => t!(goal_all_boards),
        AnswerKind::UniqueBoards => t!(goal_unique_boards),
        AnswerKind::OneBoard => t!(goal_one_board),
        AnswerKind::Count => t!(goal_count),
        AnswerKind::UniqueCount => t!(goal_unique_count),
    }
}

/// Writes sizes as ranges, such as `1, 4–8`.
pub fn sizes(sizes: &[BoardSize]) -> String {
    let runs = sizes.chunk_by(|one, next| one.get() + 1 == next.get()).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
