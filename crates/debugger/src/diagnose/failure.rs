//! Findings for a program that stops with an error, or does not stop.

use nqueens_trace::{MomentKind, Trace};

use crate::{FaultCause, Finding, RecordedRun};

/// The loop that a program is stuck in is looked for in this many of its last moments.
const LAST_MOMENTS: usize = 2000;

pub fn exception(recording: &RecordedRun, line: u32) -> Finding {
    let moments = &recording.trace.moments;
    let unwinding = moments.iter().rev().take_while(|moment| moment.kind == MomentKind::Unwind).count();
    let place = recording.place_of_moment((moments.len() - unwinding).saturating_sub(1));
    Finding::new(FaultCause::Exception, place, line)
}

/// A run over its limit may be merely slow. It is called endless only if its variables return to the same values, or if
/// `is_beyond_brute_force` says that trying every board would have taken less work.
pub fn endless(recording: &RecordedRun, is_beyond_brute_force: bool) -> Option<Finding> {
    let trace = &recording.trace;
    let start = trace.moments.len().saturating_sub(LAST_MOMENTS).max(trace.moments.len() / 2);
    let head = loop_head(trace, start)?;
    let same_place = |&moment: &usize| trace.moments[moment] == trace.moments[head];
    let last_turn = (head + 1..trace.moments.len()).rfind(same_place)?;
    let repeats_state =
        last_turn - head > LAST_MOMENTS / 2 && trace.variables_at(head).eq(trace.variables_at(last_turn));
    (repeats_state || is_beyond_brute_force).then(|| {
        Finding::new(FaultCause::Endless { repeats_state }, recording.place_of_moment(head), trace.moments[head].line)
    })
}

/// The moment at which the program is at the head of its loop. That is the topmost line that the outermost running call
/// executes from `start` on.
fn loop_head(trace: &Trace, start: usize) -> Option<usize> {
    let lines = (start..trace.moments.len()).filter(|&moment| trace.moments[moment].kind == MomentKind::Line);
    lines.min_by_key(|&moment| (trace.call_at(moment).map(|call| call.depth), trace.moments[moment].line))
}
