//! Recording the size that failed, line by line, and looking for the cause in it.

use nqueens_engine::BoardSize;
use nqueens_trace::{Detail, Limit, MOST_EVENTS, Sandbox};

use super::replay;
use super::runs::{BRUTE_FORCE_SIZE, Runs};
use super::trial::Trial;
use crate::diagnose::{self, Case};
use crate::judge::Answer;
use crate::{Cause, Finding, Goal, Mismatch, Outcome, Recording, Setup};

/// A run that may never end is followed this far.
const EVENTS_OF_AN_ENDLESS_RUN: usize = 100_000;
/// Above this size a search is too long to have its lines.
const LARGEST_WITH_LINES: usize = 8;

/// Adds what it finds to the verdict. A program that has not failed has no such recording.
pub async fn explain(runs: &mut Runs<'_, impl Sandbox>, trial: &mut Trial) -> Option<Recording> {
    let size = trial.outcome().failing_size()?;
    let recording = match trial.outcome() {
        Outcome::OverLimit(..) => {
            replay::record_up_to(runs, &trial.setup, size, Detail::Lines, EVENTS_OF_AN_ENDLESS_RUN).await
        }
        _ if size.get() > LARGEST_WITH_LINES => replay::record(runs, &trial.setup, size, Detail::Board).await,
        _ => replay::record(runs, &trial.setup, size, Detail::Lines).await,
    };
    let verdict = &trial.judgement.verdict;
    let finding = match trial.outcome() {
        _ if trial.setup.after_earlier_calls => {
            let first_call = Setup { after_earlier_calls: false, ..trial.setup.clone() };
            Some(diagnose::kept_state(&runs.traced(&first_call, size, Detail::Lines, MOST_EVENTS).await, &recording))
        }
        Outcome::Error(_, ending) => ending.line().map(|line| diagnose::exception(&recording, line)),
        // The state of a random program is more than its variables show.
        Outcome::OverLimit(_, limit) if !recording.trace.is_random && verdict.luck.is_empty() => {
            // Work that does not grow with the size, such as filling a table, would have stopped the smallest size too.
            let is_beyond_brute_force = *limit == Limit::Work
                && size.get() <= BRUTE_FORCE_SIZE
                && size > BoardSize::MIN
                && !trial.setup.fixes_size();
            diagnose::endless(&recording, is_beyond_brute_force)
        }
        Outcome::Wrong(..) if verdict.luck.is_empty() && !recording.steps.is_empty() => {
            cause_of_wrong_answer(runs, trial, &recording).await
        }
        _ => None,
    };
    trial.judgement.verdict.finding = finding;
    Some(recording)
}

async fn cause_of_wrong_answer(
    runs: &mut Runs<'_, impl Sandbox>,
    trial: &mut Trial,
    recording: &Recording,
) -> Option<Finding> {
    let size = recording.problem.size();
    let goal = trial.judgement.goal().unwrap_or(Goal::AllBoards);
    let outline = runs.outline.clone();
    let answer = trial.judgement.answer_at(size).cloned().or_else(|| {
        let gives_none = matches!(trial.outcome(), Outcome::Wrong(_, Mismatch::NoSolution));
        gives_none.then(|| Answer::Boards(Vec::new()))
    });
    let case =
        Case { recording, location: trial.setup.location.as_ref(), outline: &outline, goal, answer: answer.as_ref() };
    // A loop's board passes through states that the program never means, so only a recursion is held to the rules.
    if !trial.setup.recurses() {
        return None;
    }
    // A recording that was cut short can show an attack, but not that a solution is missed.
    let is_shown =
        |finding: &Finding| recording.trace.ending.is_natural() || matches!(finding.cause, Cause::Attacked { .. });
    if let Some(finding) = diagnose::in_search(&case).filter(is_shown) {
        return Some(finding);
    }
    // Any search is right on the smallest boards, so it has to be right on a telling one too.
    let telling = replay::record(runs, &trial.setup, replay::sample_size(trial), Detail::Board);
    if diagnose::is_search_right(recording, goal) && diagnose::is_search_right(&telling.await, goal) {
        return Some(diagnose::wrong_result(&case));
    }
    let unreached =
        diagnose::missed_solutions(&case).into_iter().next().filter(|_| recording.trace.ending.is_natural());
    trial.judgement.verdict.unreached = unreached;
    None
}
