//! Finding a call that ends without placing a queen on a square that leads to a solution.

use nqueens_engine::Square;
use nqueens_trace::Value;

use super::Case;
use crate::locate::{self, BoardWish, Location, Shape};
use crate::search::{self, SortedQueens};
use crate::{FaultCause, Finding, Miss, PlaceInRun, RecordedRun};

/// Only this many missed solutions are followed, which is enough to find the first skipped square.
const MOST_FOLLOWED: usize = 100;

/// For each missed solution, the place at which the search left the path to it.
pub fn find_all(case: &Case, missed: &[SortedQueens]) -> Vec<Finding> {
    let recording = case.recording;
    if !recording.has_tree || missed.is_empty() || recording.steps.is_empty() {
        return Vec::new();
    }
    let wish = BoardWish { shape: Some(Shape::Stack), ..BoardWish::default() };
    let loop_variable = locate::in_calls(&recording.trace, recording.problem.size(), &wish)
        .into_iter()
        .find(|location| location.encoding.is_of_caller());
    let explain = |solution: &SortedQueens| {
        let (node, square) = parting(recording, solution)?;
        let end = end_of(recording, node)?;
        let (miss, place, line) = match (case.function(), &loop_variable) {
            (Some(function), Some(variable)) => how_missed(case, function, variable, node, square),
            _ => None,
        }
        .unwrap_or((Miss::Unexplained, end, 0));
        Some(Finding::new(FaultCause::Skipped { square, miss }, place, line))
    };
    missed.iter().take(MOST_FOLLOWED).filter_map(explain).collect()
}

/// The last placement that the search made on the path to a solution, and the square that should have come next.
fn parting(recording: &RecordedRun, solution: &SortedQueens) -> Option<(Option<usize>, Square)> {
    let (node, left) = search::follow(recording, solution);
    let by_columns = recording.goes_by_columns();
    let line_of = |square: &Square| if by_columns { square.col } else { square.row };
    // The call was filling the row (or column) of the other queens that it placed. If it placed none, the nearest
    // unfilled row is taken.
    let filled = recording.children(node).next().or(node).map_or(0, |index| line_of(&recording.steps[index].square));
    let square = left.into_iter().min_by_key(|square| line_of(square).abs_diff(filled))?;
    Some((node, square))
}

/// The place just before this placement's queen is removed, or `None` if the recording broke off earlier.
fn end_of(recording: &RecordedRun, node: Option<usize>) -> Option<PlaceInRun> {
    let removal = node.map(|index| recording.steps[index].partner as usize);
    match removal.and_then(|removal| Some((removal, recording.steps.get(removal)?))) {
        Some((removal, step)) => Some(PlaceInRun { step: removal, moment: (step.moment as usize).saturating_sub(1) }),
        None if recording.queens_at(recording.steps.len()).is_empty() => Some(recording.end()),
        // A program's trace shows that it ended by itself. A pasted history may simply have been cut off.
        None if !recording.trace.moments.is_empty() && recording.trace.ending.is_natural() => Some(recording.end()),
        None => None,
    }
}

/// Follows the loop of the call that should have placed a queen on `square`, to see whether a test rejected the square
/// or the loop ended early.
fn how_missed(
    case: &Case,
    function: &str,
    loop_variable: &Location,
    node: Option<usize>,
    square: Square,
) -> Option<(Miss, PlaceInRun, u32)> {
    let (recording, trace) = (case.recording, &case.recording.trace);
    let entered = match node {
        Some(index) => recording.steps[index].moment as usize,
        None => locate::moments_of(trace, function).next()?.0,
    };
    if node.is_none() && recording.steps.first().is_some_and(|first| first.moment as usize == entered) {
        // The first queen is chosen outside the function that recurses.
        return None;
    }
    let lines: Vec<usize> =
        case.lines_of_call(trace.moments[entered].call, entered..end_of(recording, node)?.moment + 1).collect();

    let choice = if recording.goes_by_columns() { square.row } else { square.col };
    let (_, wanted) = loop_variable.encoding.numbers_of(Square { row: 0, col: choice });
    let variable = trace.variable(&loop_variable.variable)?;
    let is_at_square = |moment: usize| {
        let value = trace.value_at(variable, moment).map(Value::parse);
        value.and_then(|value| loop_variable.encoding.column(&value)) == Some(wanted)
    };
    let (miss, moment) = match lines.iter().rfind(|&&moment| is_at_square(moment) && case.is_test(moment)) {
        Some(&test) => (Miss::Rejected, test),
        None if lines.iter().any(|&moment| is_at_square(moment)) => return None,
        None => (Miss::LeftEarly, early_exit(case, &lines, &|moment| trace.value_at(variable, moment).is_some())?),
    };
    Some((miss, recording.place_of_moment(moment), trace.moments[moment].line))
}

/// The `return` or `break` by which a call left its loop in the middle of a turn. A `return` that merely follows the
/// loop is not one.
fn early_exit(case: &Case, lines: &[usize], has_loop_variable: &dyn Fn(usize) -> bool) -> Option<usize> {
    let line_at = |place: usize| case.recording.trace.moments[lines[place]].line;
    // The loop's head is the topmost line that the call jumps back to.
    let head = (1..lines.len()).filter(|&place| line_at(place) < line_at(place - 1)).map(line_at).min();
    let turns: Vec<usize> = (0..lines.len().checked_sub(1)?).filter(|&place| Some(line_at(place)) == head).collect();
    let is_inside_loop = match turns[..] {
        [.., before, last] => line_at(last + 1) == line_at(before + 1),
        _ => true,
    };
    let mut last_turn = lines[turns.last().copied().unwrap_or(0)..].iter().copied();
    let is_exit = |&moment: &usize| case.outline.exits.contains(&case.recording.trace.moments[moment].line);
    // A line such as `if attacked: break` counts as the exit only if the iteration ends there.
    let exit = last_turn
        .clone()
        .find(|moment| is_exit(moment) && !case.is_test(*moment))
        .or_else(|| last_turn.rfind(is_exit))?;
    (is_inside_loop && has_loop_variable(exit)).then_some(exit)
}
