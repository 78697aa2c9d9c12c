//! Putting first the edits that the failing run points to. Where several edits work, the first is the one that is shown.

use std::collections::{HashMap, HashSet};

use super::{Edit, Evidence, Slip};
use crate::source::{Source, Statement, StatementKind};
use crate::{FaultCause, Miss};

/// How much likelier an edit is on each kind of line, where a line that merely ran has 1.
const ON_DECIDING_LINE: f64 = 8.0;
const IN_THE_TEST: f64 = 5.0;
const IN_THE_SEARCH: f64 = 3.0;
const NEVER_RUN: f64 = 0.4;
/// How much likelier an edit is if it undoes a slip that often has the cause that was seen.
const FITS_THE_CAUSE: f64 = 5.0;

pub fn sorted(mut edits: Vec<Edit>, source: &Source, evidence: &Evidence) -> Vec<Edit> {
    let suspicion = suspicion_of_lines(source, evidence);
    let score = |edit: &Edit| {
        let fit = if evidence.cause().is_some_and(|cause| fits(edit.slip, cause)) { FITS_THE_CAUSE } else { 1.0 };
        edit.weight * fit * suspicion.get(&edit.line).unwrap_or(&1.0)
    };
    // Of two lines that look alike, the second is more often a copy that was not fully changed.
    edits.sort_by(|one, other| score(other).total_cmp(&score(one)).then(other.line.cmp(&one.line)));
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert((edit.bytes.clone(), edit.text.clone())));
    edits
}

fn fits(slip: Slip, cause: &FaultCause) -> bool {
    use Slip::*;
    let slips: &[Slip] = match cause {
        FaultCause::Attacked { .. } | FaultCause::Misjudged { .. } => &[OffByOne, Operator, Sign, Misplaced],
        FaultCause::Skipped { miss: Miss::LeftEarly, .. } => &[Jump, Superfluous, Misplaced, DroppedResult],
        FaultCause::Skipped { .. } => &[OffByOne, Operator, DiagonalIndex, SharedObject, SharedCounter, NoReturn],
        FaultCause::NotUndone { .. } | FaultCause::LeftBehind { .. } => &[NoUndo, WrongUndo, Misplaced],
        FaultCause::StoredBoardChanged { .. } => &[NoCopy],
        FaultCause::SharedRows { .. } => &[SharedObject],
        FaultCause::WrongResult => &[NoCopy, DroppedResult, TextForNumber],
        FaultCause::KeptState { .. } => &[NoReset],
        FaultCause::Exception => &[TooShort, NoFirstValue, NoReturn, TextForNumber, DiagonalIndex],
        FaultCause::Endless { .. } => &[Operator, Variable, NoReturn],
    };
    slips.contains(&slip)
}

fn suspicion_of_lines(source: &Source, evidence: &Evidence) -> HashMap<u32, f64> {
    let finding = evidence.verdict.finding.as_ref();
    let inspection = finding.and_then(|finding| finding.inspection.as_ref());
    let mut deciding: Vec<u32> = finding.map(|finding| finding.line).into_iter().collect();
    deciding.extend(inspection.iter().flat_map(|inspection| &inspection.checks).map(|check| check.line));
    let on_deciding_lines = deciding.iter().flat_map(|&line| source.statements_on(line));
    let deciding_names: HashSet<&str> = on_deciding_lines.flat_map(|statement| source.names(&statement.head)).collect();
    let searching = functions_of_the_search(source);
    let is_search_right = matches!(evidence.cause(), Some(FaultCause::WrongResult));

    let suspicion = |statement: &Statement| {
        let line = source.first_line(statement);
        let function = source.function_around(statement);
        let is_in_search = function.is_some_and(|function| searching.contains(&function));
        // A statement such as `g = abs(r - c)` or `bool held[20]` prepares what the deciding line reads.
        let target = source.assignment(statement).map_or(statement.head.clone(), |(target, _)| target);
        let prepares =
            statement.kind == StatementKind::Simple && source.names(&target).any(|name| deciding_names.contains(name));
        if deciding.contains(&line) {
            ON_DECIDING_LINE
        } else if prepares || inspection.is_some_and(|inspection| inspection.lines.contains(&line)) {
            IN_THE_TEST
        } else if is_in_search && !is_search_right {
            IN_THE_SEARCH
        } else if evidence.has_run(line) || function.is_none() || statement.kind == StatementKind::Function {
            1.0
        } else {
            NEVER_RUN
        }
    };
    // An inner statement comes later, and so has the last word on its lines.
    let lines_of = |statement: &Statement| source.first_line(statement)..=source.last_line(statement);
    let on_each_line = |statement| {
        let suspicion = suspicion(statement);
        lines_of(statement).map(move |line| (line, suspicion))
    };
    source.statements.iter().flat_map(on_each_line).collect()
}

/// The functions that call themselves, and those that such a function calls in a condition.
fn functions_of_the_search<'a>(source: &'a Source) -> Vec<&'a Statement> {
    let calls = source.statements.iter().filter(|statement| source.is_recursive_call(statement));
    let recursive: Vec<&Statement> = calls.filter_map(|call| source.function_around(call)).collect();
    let is_in_recursive =
        |statement: &&Statement| source.function_around(statement).is_some_and(|f| recursive.contains(&f));
    let conditions: Vec<&Statement> = source
        .statements
        .iter()
        .filter(|statement| statement.kind == StatementKind::Condition)
        .filter(is_in_recursive)
        .collect();
    let is_test = |function: &&Statement| {
        let name = source.name_of(function).filter(|_| function.kind == StatementKind::Function);
        name.is_some_and(|name| conditions.iter().any(|condition| source.calls(condition, name)))
    };
    source.statements.iter().filter(is_test).chain(recursive.iter().copied()).collect()
}
