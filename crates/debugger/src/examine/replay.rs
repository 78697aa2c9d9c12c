//! Making a replay, and testing it before it is shown.
//!
//! A traced run must print, return and end as an untraced one does. A variable is taken as the board only if its replay
//! comes to the solutions that the program gave as its answer.

use nqueens_engine::BoardSize;
use nqueens_trace::{Detail, Ending, MOST_EVENTS, Sandbox, Trace};

use super::runs::{Runs, Stopped, size};
use super::trial::Trial;
use crate::judge::Answer;
use crate::search::{self, Queens, Reached, is_solution};
use crate::{Location, Outcome, Recording, Setup, Sizing, Wishes, locate};

/// This is the smallest size at which every search has to backtrack before its first solution, and has several.
const SAMPLE_SIZE: usize = 6;
/// This holds a whole search of eight queens, without its lines.
const EVENTS_TO_FIND_THE_BOARD: usize = 60_000;
/// Lines are slow to trace, so a program that does not recurse is followed only this far.
const EVENTS_WITH_LINES: usize = 300_000;
/// Only the likeliest locations are held against the answer.
const MOST_TESTED: usize = 12;

/// The size at which the board is looked for.
pub fn sample_size(trial: &Trial) -> BoardSize {
    match (&trial.setup.sizing, trial.judgement.verdict.luck.first()) {
        (Sizing::Fixed(own), _) => *own,
        (_, Some(luck)) => luck.size,
        _ => size(SAMPLE_SIZE),
    }
}

/// Finds the board, and the variables among which the user can choose another.
pub async fn locate(runs: &mut Runs<'_, impl Sandbox>, trial: &mut Trial, wishes: &Wishes) -> Result<(), Stopped> {
    let size = sample_size(trial);
    let setup = Setup { after_earlier_calls: false, ..trial.setup.clone() };
    let solutions = given_solutions(trial, size);
    // A loop that makes no calls meets no limit of events without its lines.
    let is_known_to_end =
        trial.judgement.answer_at(size).is_some() && !matches!(trial.outcome(), Outcome::OverLimit(..));
    let details = if is_known_to_end { &[Detail::Calls, Detail::Lines][..] } else { &[Detail::Lines] };
    for &detail in details {
        let trace = runs.traced(&setup, size, detail, EVENTS_TO_FIND_THE_BOARD).await;
        if runs.was_stopped {
            break;
        }
        trial.setup.variables = locate::variable_names(&trace);
        let mut locations = locate::in_calls(&trace, size, &wishes.board);
        locations.truncate(MOST_TESTED);
        // With no solution to hold it against, a variable that merely changes is not shown to be the board.
        if detail == Detail::Lines
            && (trial.judgement.has_full_board() || !solutions.is_empty() || wishes.board.variable.is_some())
        {
            locations.extend(locate::in_changes(&trace, size, &wishes.board).into_iter().take(MOST_TESTED));
        }
        let is_shown = |location: &Location| wishes.board.is_dictated() || comes_to(&solutions, &trace, location, size);
        trial.setup.location = locations.into_iter().find(is_shown);
        if trial.setup.location.is_some() {
            break;
        }
    }
    Ok(())
}

/// The solutions that the program's answer has, or has counted.
fn given_solutions(trial: &Trial, size: BoardSize) -> Vec<Queens> {
    match trial.judgement.answer_at(size) {
        Some(Answer::Boards(boards)) => boards.iter().filter(|queens| is_solution(queens, size)).cloned().collect(),
        Some(Answer::Count(_)) if trial.judgement.is_right() => search::solutions(&nqueens_engine::Problem::open(size)),
        _ => Vec::new(),
    }
}

/// Whether a replay comes to each of the solutions, if it is whole. A program may print its board turned over, or
/// search one half and mirror it, so any image of a solution will do.
fn comes_to(solutions: &[Queens], trace: &Trace, location: &Location, size: BoardSize) -> bool {
    let reached = Reached::by(&Recording::of_steps_alone(trace, location, size));
    let is_reached = |solution: &Queens| search::images(solution).iter().any(|image| reached.includes(image));
    is_cut_short(trace) || solutions.iter().all(is_reached)
}

pub async fn record(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, size: BoardSize, detail: Detail) -> Recording {
    let (detail, events) = match detail {
        Detail::Lines => (detail, MOST_EVENTS),
        _ if setup.recurses() => (detail, MOST_EVENTS),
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
) -> Recording {
    let runtime = runs.language.runtime;
    let traced = runs.traced(setup, size, detail, events).await;
    let has_nothing_to_compare = is_cut_short(&traced) && traced.printed.is_empty();
    if has_nothing_to_compare || runs.untraced(setup, size).await.ok().is_none_or(|untraced| agree(&traced, &untraced))
    {
        return Recording::new(runtime, traced, setup.location.as_ref(), size);
    }
    let mut recording = Recording::new(runtime, runs.traced(setup, size, Detail::Untraced, events).await, None, size);
    recording.is_untraceable = true;
    recording
}

fn is_cut_short(trace: &Trace) -> bool {
    matches!(trace.ending, Ending::Limit(_) | Ending::Stopped)
}

/// Whether two runs did the same, as far as both went.
fn agree(one: &Trace, other: &Trace) -> bool {
    let is_same_line =
        |index: usize| without_addresses(&one.printed[index].text) == without_addresses(&other.printed[index].text);
    let shared = one.printed.len().min(other.printed.len());
    // An overflowing stack has no one depth, so such a run prints more or less.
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

/// Where an object lies in memory differs from run to run, and is printed as in `<Board at 0x7f3a>`.
fn without_addresses(line: &str) -> Vec<&str> {
    let mut parts = line.split("0x");
    parts.next().into_iter().chain(parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_hexdigit()))).collect()
}
