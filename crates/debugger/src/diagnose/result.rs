//! Findings for a program whose search is right but whose answer is wrong.

use nqueens_trace::{OF_CALLER, Trace, Value, Variable};

use super::Case;
use crate::locate::is_returned;
use crate::search::{self, SortedQueens};
use crate::{AnswerKind, FaultCause, Finding, RecordedRun};

/// Whether the full boards of a search are the solutions that the goal needs, and no others.
pub fn is_search_right(recording: &RecordedRun, goal: AnswerKind) -> bool {
    let mut full: Vec<SortedQueens> = search::full_boards(recording).into_iter().map(|(_, queens)| queens).collect();
    let mut solutions = search::solutions(&recording.problem);
    full.sort();
    solutions.sort();
    let has_one =
        goal == AnswerKind::OneBoard && !full.is_empty() && full.iter().all(|queens| solutions.contains(queens));
    recording.trace.ending.is_natural() && (full == solutions || has_one)
}

pub fn wrong_result(case: &Case) -> Finding {
    let recording = case.recording;
    let board_variable = case.location.map(|location| &location.variable);
    let is_other = |variable: &&Variable| Some(&variable.name) != board_variable && !is_returned(&variable.name);
    let others = recording.trace.variables.iter().filter(is_other);
    let changes = others.filter_map(|variable| Some((change_after_storing(recording, variable)?, variable)));
    match changes.min_by_key(|&(moments, _)| moments).filter(|_| case.boards().is_some()) {
        Some(((stored, changed), variable)) => Finding::new(
            FaultCause::StoredBoardChanged { variable: variable.name.clone() },
            recording.place_of_moment(changed),
            recording.trace.moments[stored.saturating_sub(1)].line,
        ),
        None => Finding::new(FaultCause::WrongResult, recording.end(), 0),
    }
}

/// Detects a board that was stored without being copied. Returns the moment at which a list of results gained its first
/// board, while the search's board was full, and the later moment at which that item changed.
fn change_after_storing(recording: &RecordedRun, variable: &Variable) -> Option<(usize, usize)> {
    let is_solved_at =
        |moment| recording.queens_at(recording.place_of_moment(moment).step).len() == recording.problem.size().get();
    let mut values = recording.trace.values_of(variable).map(|(moment, text)| (moment, Value::parse(text)));
    if values.next()?.1 != Value::List(Vec::new()) {
        return None;
    }
    let (stored, first) = values.find(|(_, value)| value.items().is_none_or(|items| !items.is_empty()))?;
    let board = first.items()?.first().filter(|item| item.items().is_some() && is_solved_at(stored))?;
    let (changed, _) =
        values.find(|(_, value)| value.items().is_some_and(|items| items.first().is_some_and(|item| item != board)))?;
    Some((stored, changed))
}

/// Compares a program's first call with a later one, to find the variable that starts with a different value.
pub fn kept_state(first: &Trace, later: &RecordedRun) -> Finding {
    let first_value = |trace: &Trace, variable: &Variable| {
        trace.values_of(variable).next().map(|(moment, text)| (moment, text.to_owned()))
    };
    let own_variables = later.trace.variables.iter().filter(|variable| !variable.name.starts_with(OF_CALLER));
    let differences = own_variables.filter_map(|variable| {
        let (moment, value) = first_value(&later.trace, variable)?;
        let (_, fresh) = first_value(first, first.variable(&variable.name)?)?;
        (value != fresh).then_some((moment, variable))
    });
    let kept = differences.min_by_key(|&(moment, _)| moment);
    let place = later.place_of_moment(kept.map_or(0, |(moment, _)| moment));
    let variable = kept.map(|(_, variable)| variable.name.clone()).filter(|name| !is_returned(name));
    Finding::new(FaultCause::KeptState { variable }, place, 0)
}
