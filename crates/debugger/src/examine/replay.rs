//! Making a replay, and testing it before it is shown.
//!
//! A traced run must print, return and end as an untraced one does. A variable is taken as the board only if its replay
//! reaches the solutions that the program gave as its answer.

use nqueens_engine::BoardSize;
use nqueens_trace::{Detail, Ending, MOST_EVENTS, Sandbox, Trace};

use super::assessment::Assessment;
use super::runs::{Runs, Stopped, size};
use crate::judge::Answer;
use crate::search::{self, Reached, SortedQueens, is_solution};
use crate::{Location, Outcome, RecordedRun, Setup, Shape, Sizing, Wishes, locate};

/// The board is looked for at N=6, the smallest size at which a search has to backtrack before its first solution and
/// has more than two solutions.
const SAMPLE_SIZE: usize = 6;
/// This many events hold a whole search at N=8, if its lines are not traced.
const EVENTS_TO_FIND_THE_BOARD: usize = 60_000;
/// Lines are slow to trace, so a program that does not recurse is followed for only this many events.
const EVENTS_WITH_LINES: usize = 300_000;
/// Only this many of the likeliest locations are tested against the answer.
const MOST_TESTED: usize = 12;

/// The size at which the board is looked for.
pub fn sample_size(assessment: &Assessment) -> BoardSize {
    match (&assessment.setup.sizing, assessment.judgement.verdict.luck.first()) {
        (Sizing::Fixed(own), _) => *own,
        (_, Some(luck)) => luck.size,
        _ => size(SAMPLE_SIZE),
    }
}

/// Finds the board, and the variables among which the user can choose another.
pub async fn locate(
    runs: &mut Runs<'_, impl Sandbox>,
    assessment: &mut Assessment,
    wishes: &Wishes,
) -> Result<(), Stopped> {
    let size = sample_size(assessment);
    let setup = Setup { after_earlier_calls: false, ..assessment.setup.clone() };
    let solutions = given_solutions(assessment, size);
    // Without its lines, a loop that makes no calls writes no events and so never meets their limit. Lines are left out
    // only for a program that is known to end.
    let is_known_to_end =
        assessment.judgement.answer_at(size).is_some() && !matches!(assessment.outcome(), Outcome::OverLimit(..));
    let details = if is_known_to_end { &[Detail::Calls, Detail::Lines][..] } else { &[Detail::Lines] };
    for &detail in details {
        let trace = runs.traced(&setup, size, detail, EVENTS_TO_FIND_THE_BOARD).await;
        if runs.was_stopped {
            break;
        }
        assessment.setup.variables = locate::variable_names(&trace);
        let mut locations = locate::in_calls(&trace, size, &wishes.board);
        locations.truncate(MOST_TESTED);
        // A variable that merely changes is too weak a sign of the board. So changes are considered only if there are
        // boards to test them against, or the user has named the variable.
        if detail == Detail::Lines
            && (assessment.judgement.has_full_board() || !solutions.is_empty() || wishes.board.variable.is_some())
        {
            locations.extend(locate::in_changes(&trace, size, &wishes.board).into_iter().take(MOST_TESTED));
        }
        let is_shown = |location: &Location| wishes.board.is_dictated() || comes_to(&solutions, &trace, location, size);
        assessment.setup.location = locations.into_iter().find(is_shown);
        if assessment.setup.location.is_some() {
            break;
        }
    }
    Ok(())
}

/// The solutions in the program's answer. A right count stands for all of them.
fn given_solutions(assessment: &Assessment, size: BoardSize) -> Vec<SortedQueens> {
    match assessment.judgement.answer_at(size) {
        Some(Answer::Boards(boards)) => boards.iter().filter(|queens| is_solution(queens, size)).cloned().collect(),
        Some(Answer::Count(_)) if assessment.judgement.is_right() => {
            search::solutions(&nqueens_engine::Problem::open(size))
        }
        _ => Vec::new(),
    }
}

/// Whether a replay reaches each of the solutions. A replay that was cut short passes. A program may print its board
/// transposed, or search one half and mirror it, so any rotation or reflection of a solution will do.
fn comes_to(solutions: &[SortedQueens], trace: &Trace, location: &Location, size: BoardSize) -> bool {
    let reached = Reached::by(&RecordedRun::of_steps_alone(trace, location, size));
    let is_reached = |solution: &SortedQueens| search::images(solution).iter().any(|image| reached.includes(image));
    is_cut_short(trace) || solutions.iter().all(is_reached)
}

pub async fn record(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, size: BoardSize, detail: Detail) -> RecordedRun {
    let (detail, events) = match detail {
        Detail::Lines => (detail, MOST_EVENTS),
        _ if setup.recurses() => (detail, MOST_EVENTS),
        // A search that is known to backtrack gets room for all of N=8, even if it makes a call for every square.
        _ if setup.location.as_ref().is_some_and(|at| at.shape() == Shape::Taken) => {
            (Detail::Lines, 2 * EVENTS_WITH_LINES)
        }
        _ => (Detail::Lines, EVENTS_WITH_LINES),
    };
    record_up_to(runs, setup, size, detail, events).await
}

pub async fn record_up_to(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: &Setup,
    size: BoardSize,
    detail: Detail,
    events: usize,
) -> RecordedRun {
    let runtime = runs.language.runtime;
    let traced = runs.traced(setup, size, detail, events).await;
    let has_nothing_to_compare = is_cut_short(&traced) && traced.printed.is_empty();
    if has_nothing_to_compare || runs.untraced(setup, size).await.ok().is_none_or(|untraced| agree(&traced, &untraced))
    {
        return RecordedRun::new(runtime, traced, setup.location.as_ref(), size);
    }
    let mut recording = RecordedRun::new(runtime, runs.traced(setup, size, Detail::Untraced, events).await, None, size);
    recording.is_untraceable = true;
    recording
}

fn is_cut_short(trace: &Trace) -> bool {
    matches!(trace.ending, Ending::Limit(_) | Ending::Stopped)
}

/// Whether two runs printed, returned and ended alike, as far as both went.
fn agree(one: &Trace, other: &Trace) -> bool {
    let is_same_line =
        |index: usize| without_addresses(&one.printed[index].text) == without_addresses(&other.printed[index].text);
    let shared = one.printed.len().min(other.printed.len());
    // The depth at which a stack overflows varies, so two runs that end in the same error may print different amounts.
    let is_same_error = matches!((&one.ending, &other.ending), (Ending::Raised { message: a, .. }, Ending::Raised { message: b, .. }) if a == b);
    if is_cut_short(one) || is_cut_short(other) || is_same_error {
        // The last line may be unfinished.
        return (0..shared.saturating_sub(1)).all(is_same_line);
    }
    one.ending == other.ending
        && one.answers == other.answers
        && one.printed.len() == other.printed.len()
        && (0..shared).all(is_same_line)
}

/// Removes memory addresses from a line such as `<Board at 0x7f3a>`, since they differ from run to run.
fn without_addresses(line: &str) -> Vec<&str> {
    let mut parts = line.split("0x");
    parts.next().into_iter().chain(parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_hexdigit()))).collect()
}
