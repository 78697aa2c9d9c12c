//! Finding a queen that the search placed under attack and kept.

use std::collections::HashSet;

use nqueens_engine::Attack;

use super::Case;
use crate::search::{SortedQueens, for_each_placement, full_boards, is_safe};
use crate::{FaultCause, Finding};

/// Many right programs recurse first and test afterwards, so an attack is a fault only if it got into the answer.
pub fn find(case: &Case) -> Option<Finding> {
    let recording = case.recording;
    let fixed = recording.problem.fixed();
    let mut attacked: Vec<(usize, Vec<Attack>)> = Vec::new();
    for_each_placement(recording, |index, board| {
        let attacks = recording.steps[index].square.attackers(&[fixed, board].concat());
        if !attacks.is_empty() {
            attacked.push((index, attacks));
        }
    });
    let has_children = |index: usize| recording.children(Some(index)).next().is_some();

    let full = full_boards(recording);
    let is_wrong = |queens: &SortedQueens| !is_safe(&[fixed, queens].concat());
    let given: Option<HashSet<&SortedQueens>> = case.boards().map(|boards| boards.iter().collect());
    let accepts_all = match &given {
        Some(given) if full.is_empty() => given.iter().any(|queens| is_wrong(queens)),
        Some(given) => full.iter().all(|(_, queens)| given.contains(queens)),
        None => !full.is_empty() && case.count() == Some(full.len() as i64),
    };
    let blamed: Vec<&(usize, Vec<Attack>)> = if accepts_all && recording.has_tree {
        // Every full board got into the answer, so the program tests before it recurses, and its test let each attacked
        // queen through.
        let got_further =
            full.iter().any(|(_, queens)| is_wrong(queens)) || attacked.iter().any(|(index, _)| has_children(*index));
        attacked.iter().filter(|_| got_further).collect()
    } else if let Some(given) = &given {
        let (filled, _) = full.iter().find(|(_, queens)| is_wrong(queens) && given.contains(queens))?;
        let path = recording.placements_at(filled + 1);
        attacked.iter().filter(|(index, _)| path.contains(index)).take(1).collect()
    } else {
        // If most attacked queens have no children, the program tests at the start of each call, and only the attacked
        // queens with children got past that test.
        let passed: Vec<_> = attacked.iter().filter(|(index, _)| has_children(*index)).collect();
        let is_too_high = case.count() > Some(recording.solutions_at(recording.steps.len()).into());
        if is_too_high && recording.has_tree && 2 * passed.len() < attacked.len() { passed } else { Vec::new() }
    };

    let (index, attacks) = blamed.first()?;
    let attack = attacks[0];
    let is_on_that_line = |(_, attacks): &&(usize, Vec<Attack>)| attacks.iter().all(|other| other.line == attack.line);
    let always = (blamed.len() > 1 && blamed.iter().all(is_on_that_line)).then_some(attack.line);
    let cause = FaultCause::Attacked { square: recording.steps[*index].square, attack, always };
    let place = recording.place_of_step(index + 1);
    Some(Finding::new(cause, place, accepting_test(case, *index).unwrap_or(0)))
}

/// The line of the last `if` that the caller ran between the previous step and this placement.
fn accepting_test(case: &Case, placement: usize) -> Option<u32> {
    let (recording, trace) = (case.recording, &case.recording.trace);
    let called = recording.steps[placement].moment as usize;
    let caller = trace.call_at(called)?.caller?;
    let is_test = |&moment: &usize| trace.moments[moment].call == caller && case.is_test(moment);
    Some(trace.moments[(recording.place_of_step(placement).moment..called).rfind(is_test)?].line)
}
