//! Words for what was found. What the program itself said is shown apart from them, as it is.

use nqueens_debugger::{
    Basis, Cause, Ending, Finding, Goal, HistoryFault, Limit, MEMORY_MEGABYTES, MOST_CODES, MOST_EVENTS, MOST_OUTPUT,
    Mismatch, Miss, Outcome, Recording, Trace, Verdict,
};
use nqueens_engine::{BoardSize, Line};

use super::examination::Trouble;
use crate::browser::debug_tools::Breakdown;
use crate::link::{Algo, Choice};
use crate::names::{Names, algo_name};
use crate::text::{excerpt, grouped, list, sentences};

pub fn headline(verdict: &Verdict) -> String {
    match &verdict.outcome {
        Outcome::Right if verdict.basis == Basis::Searched => t!(verdict_search_right),
        Outcome::Right => t!(verdict_right),
        Outcome::Wrong(size, _) => t!(verdict_wrong, n = size.get()),
        Outcome::Failed(_, Ending::Syntax { .. } | Ending::NoModule { .. }, _) => t!(verdict_cannot_run),
        Outcome::Failed(size, Ending::Limit(_), _) => t!(verdict_limit, n = size.get()),
        Outcome::Failed(size, ..) => t!(verdict_error, n = size.get()),
        Outcome::NothingToCheck => t!(verdict_nothing),
    }
}

/// What was seen.
pub fn evidence(outcome: &Outcome) -> Option<String> {
    Some(match *outcome {
        Outcome::Right => return None,
        Outcome::Wrong(_, Mismatch::Count { given, expected }) => {
            let given = u64::try_from(given).map_or_else(|_| given.to_string(), grouped);
            t!(mismatch_count, given = given, expected = expected)
        }
        Outcome::Wrong(_, Mismatch::Boards { solutions, others, repeats, expected }) => {
            let mut parts = vec![t!(mismatch_solutions, given = solutions, expected = expected)];
            parts.extend((others > 0).then(|| t!(mismatch_others, count = others)));
            parts.extend((repeats > 0).then(|| t!(mismatch_repeats, count = repeats)));
            sentences(parts)
        }
        Outcome::Wrong(_, Mismatch::NotASolution) => t!(mismatch_not_a_solution),
        Outcome::Wrong(_, Mismatch::NoSolution) => t!(mismatch_no_solution),
        Outcome::Wrong(_, Mismatch::FalseSolution) => t!(mismatch_false_solution),
        Outcome::Failed(_, Ending::Limit(Limit::Time), seconds) => t!(limit_seconds, count = seconds),
        Outcome::Failed(_, Ending::Syntax { .. } | Ending::Raised { .. }, _) => return None,
        Outcome::Failed(_, ref ending, _) => end_of_run(ending),
        Outcome::NothingToCheck => t!(nothing_to_check),
    })
}

/// The error in the program's own words.
pub fn error_message(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::Failed(_, Ending::Syntax { message, .. } | Ending::Raised { message, .. }, _) => Some(message.clone()),
        _ => None,
    }
}

pub fn end_of_run(ending: &Ending) -> String {
    match ending {
        Ending::Finished | Ending::Exited => t!(ended_finished),
        Ending::Syntax { .. } | Ending::Raised { .. } => t!(ended_error),
        Ending::NoModule { name, .. } => t!(ended_no_module, name = excerpt(name)),
        Ending::NoInput { .. } => t!(ended_no_input),
        Ending::Limit(Limit::Time) => t!(limit_time),
        Ending::Limit(Limit::Events) => t!(limit_events),
        Ending::Limit(Limit::Output) => t!(limit_output, max = MOST_OUTPUT),
        Ending::Limit(Limit::Memory) => t!(limit_memory, megabytes = MEMORY_MEGABYTES),
        Ending::Stopped => t!(ended_stopped),
        Ending::Crashed => t!(ended_crashed),
    }
}

/// Why a recording ends before its program does, if it does.
pub fn cut_short(recording: &Recording) -> Option<String> {
    let Trace { ending, moments, .. } = &recording.trace;
    // A shorter one was only meant to show the beginning.
    let is_full = *ending == Ending::Limit(Limit::Events) && moments.len() > MOST_EVENTS / 10;
    let limit = is_full.then(|| t!(limit_most_events, max = MOST_EVENTS));
    (!ending.is_natural()).then(|| sentences([end_of_run(ending)].into_iter().chain(limit)))
}

pub fn finding(&Finding { ref cause, line, .. }: &Finding, names: Names) -> String {
    match *cause {
        Cause::Attacked { square, attack, always } => {
            let (square, queen) = (names.square(square), names.square(attack.by));
            let what = match line {
                0 => t!(fault_attacked, square = square, queen = queen),
                _ => t!(fault_attacked_line, line = line, square = square, queen = queen),
            };
            let pattern = always.map(|line| match line {
                Line::Row => t!(always_row),
                Line::Column => t!(always_column),
                Line::Rising => t!(always_rising),
                Line::Falling => t!(always_falling),
            });
            sentences([what].into_iter().chain(pattern))
        }
        Cause::NotUndone { square, .. } if line == 0 => t!(fault_left_behind, square = names.square(square)),
        Cause::NotUndone { square, ref variable, leftover } => {
            let (square, variable) = (names.square(square), excerpt(variable));
            match leftover {
                Some(number) => {
                    t!(fault_leftover, square = square, variable = variable, number = number.to_string(), line = line)
                }
                None => t!(fault_not_undone, square = square, variable = variable, line = line),
            }
        }
        Cause::Skipped { square, miss } => {
            let square = names.square(square);
            match miss {
                Miss::Rejected => t!(fault_rejected, square = square, line = line),
                Miss::ReturnedEarly => t!(fault_returned, square = square, line = line),
                Miss::Unexplained => t!(fault_skipped, square = square),
            }
        }
        Cause::StoredBoardChanged { ref variable } => t!(fault_aliased, variable = excerpt(variable), line = line),
        Cause::WrongResult { solutions } => t!(fault_result, count = solutions),
        Cause::KeptState { variable: Some(ref variable) } => t!(fault_kept_variable, variable = excerpt(variable)),
        Cause::KeptState { variable: None } => t!(fault_kept),
        Cause::Exception if line == 0 => t!(fault_in_call),
        Cause::Exception => t!(fault_exception, line = line),
        Cause::Endless { changes_nothing: true } => t!(fault_stuck, line = line),
        Cause::Endless { changes_nothing: false } => t!(fault_endless, line = line),
    }
}

/// Exactly what was checked.
pub fn checked(verdict: &Verdict) -> String {
    let what = match verdict.goal {
        Goal::AllBoards => t!(goal_all_boards),
        Goal::UniqueBoards => t!(goal_unique_boards),
        Goal::OneBoard => t!(goal_one_board),
        Goal::Count => t!(goal_count),
        Goal::UniqueCount => t!(goal_unique_count),
        Goal::Existence => t!(goal_existence),
        Goal::SafeSoFar => t!(goal_safe_so_far),
    };
    let mut parts = Vec::new();
    if !verdict.passed.is_empty() {
        let sizes = sizes(&verdict.passed);
        parts.push(match verdict.basis {
            Basis::Returned => t!(checked_returned, sizes = sizes, what = what),
            Basis::Printed => t!(checked_printed, sizes = sizes, what = what),
            Basis::Searched => t!(checked_searched, sizes = sizes, what = what),
        });
    }
    if !verdict.unchecked.is_empty() {
        parts.push(t!(checked_not, sizes = sizes(&verdict.unchecked)));
    }
    sentences(parts)
}

/// `1, 4–8`.
fn sizes(sizes: &[BoardSize]) -> String {
    let runs = sizes.chunk_by(|one, next| one.get() + 1 == next.get()).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

pub fn comparison(recording: &Recording) -> Option<String> {
    if recording.rivals.is_empty() || recording.steps.is_empty() {
        return None;
    }
    let rivals = recording.rivals.iter().filter_map(|(strategy, placements)| {
        Some(t!(rival, name = algo_name(Algo::from_word(strategy.name())?), count = placements))
    });
    Some(t!(compared, n = recording.problem.size().get(), count = recording.placements(), rivals = list(rivals)))
}

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Empty => t!(program_empty),
        Trouble::Stopped => t!(stopped_unjudged),
        Trouble::Breakdown(Breakdown::NoSandbox) => t!(no_sandbox),
        Trouble::Breakdown(Breakdown::NoDownload) => t!(no_download),
        Trouble::Breakdown(Breakdown::ReleaseGone) => t!(release_gone),
        Trouble::Breakdown(Breakdown::Crash) => t!(examiner_crashed),
        Trouble::History(HistoryFault::NoCodes) => t!(history_no_codes),
        Trouble::History(HistoryFault::TooLong) => t!(history_too_long, max = MOST_CODES),
        Trouble::History(HistoryFault::Word { line, word }) => t!(history_bad_code, line = line, value = excerpt(word)),
    }
}
