//! Recording the size that failed, line by line, and looking for the cause in it.

use nqueens_engine::BoardSize;
use nqueens_trace::{Detail, Limit, MOST_EVENTS, Sandbox};

use super::assessment::Assessment;
use super::replay;
use super::runs::{BRUTE_FORCE_SIZE, Runs, size};
use crate::answer::{FIRST_TELLING_SIZE, Given};
use crate::diagnose::{self, Case};
use crate::judge::{Answer, Judge};
use crate::source::Source;
use crate::{AnswerKind, FaultCause, Finding, Mismatch, Outcome, RecordedRun, Setup, Wishes};

/// A run that may never end is traced for this many events.
const EVENTS_OF_AN_ENDLESS_RUN: usize = 100_000;
/// Above this size a search is too long to be traced line by line.
const LARGEST_WITH_LINES: usize = 8;

/// Records the failing run, and adds any cause that it shows to the verdict. Returns `None` for a program that has not
/// failed.
pub async fn explain(
    runs: &mut Runs<'_, impl Sandbox>,
    assessment: &mut Assessment,
    wishes: &Wishes,
) -> Option<RecordedRun> {
    let size = assessment.outcome().failing_size()?;
    let recording = match assessment.outcome() {
        Outcome::OverLimit(..) => {
            replay::record_up_to(runs, &assessment.setup, size, Detail::Lines, EVENTS_OF_AN_ENDLESS_RUN).await
        }
        _ if size.get() > LARGEST_WITH_LINES => replay::record(runs, &assessment.setup, size, Detail::Board).await,
        _ => replay::record(runs, &assessment.setup, size, Detail::Lines).await,
    };
    let verdict = &assessment.judgement.verdict;
    let finding = match assessment.outcome() {
        _ if assessment.setup.after_earlier_calls => {
            let first_call = Setup { after_earlier_calls: false, ..assessment.setup.clone() };
            Some(diagnose::kept_state(&runs.traced(&first_call, size, Detail::Lines, MOST_EVENTS).await, &recording))
        }
        Outcome::Error(_, ending) => ending.line().map(|line| diagnose::exception(&recording, line)),
        // A random program's state includes its generator, so repeated variables do not show that it is endless.
        Outcome::OverLimit(_, limit) if !recording.trace.is_random && verdict.luck.is_empty() => {
            // The program must have finished at N=1. That rules out work that does not grow with the size, such as
            // filling a table.
            let is_beyond_brute_force = *limit == Limit::Work
                && size.get() <= BRUTE_FORCE_SIZE
                && size > BoardSize::MIN
                && !assessment.setup.fixes_size();
            diagnose::endless(&recording, is_beyond_brute_force)
        }
        Outcome::Wrong(..) if verdict.luck.is_empty() => {
            let finding = cause_of_wrong_answer(runs, assessment, &recording).await;
            let says_little = finding.as_ref().is_none_or(|finding| finding.cause == FaultCause::WrongResult);
            if says_little && let Some((finding, telling)) = cause_at_a_telling_size(runs, assessment, wishes).await {
                (assessment.judgement.verdict.finding, assessment.judgement.verdict.unreached) = (Some(finding), None);
                return Some(telling);
            }
            finding
        }
        _ => None,
    };
    assessment.judgement.verdict.finding = finding;
    Some(recording)
}

/// A search below N=4 may be too short to show what is wrong with it. If the answer is wrong at N=4 too, that run is
/// searched for a cause.
async fn cause_at_a_telling_size(
    runs: &mut Runs<'_, impl Sandbox>,
    assessment: &Assessment,
    wishes: &Wishes,
) -> Option<(Finding, RecordedRun)> {
    let (setup, telling) = (&assessment.setup, size(FIRST_TELLING_SIZE));
    assessment.outcome().failing_size().filter(|&failing| failing < telling && !setup.fixes_size())?;
    let wishes = Wishes {
        goal: assessment.judgement.goal().filter(|_| setup.start.leetcode_goal().is_none()),
        ..wishes.clone()
    };
    let trace = runs.untraced(setup, telling).await.ok().filter(|trace| trace.ending.is_natural())?;
    let judgement = Judge::new(&setup.start, &wishes, runs.language).judge(&[Given::new(telling, &trace)]);
    if !judgement.is_wrong() {
        return None;
    }
    let recording = replay::record(runs, setup, telling, Detail::Lines).await;
    let finding = cause_of_wrong_answer(runs, &mut Assessment::new(setup.clone(), judgement), &recording).await?;
    (finding.cause != FaultCause::WrongResult).then_some((finding, recording))
}

async fn cause_of_wrong_answer(
    runs: &mut Runs<'_, impl Sandbox>,
    assessment: &mut Assessment,
    recording: &RecordedRun,
) -> Option<Finding> {
    let text = runs.source.clone();
    let source = Source::read(&text, runs.language);
    let finding = cause_in_the_replay(runs, assessment, recording, &source).await;
    let Some(shared_rows) = diagnose::shared_rows(&source, recording, finding.as_ref().map(|finding| &finding.cause))
    else {
        return finding;
    };
    assessment.judgement.verdict.unreached = None;
    Some(shared_rows)
}

async fn cause_in_the_replay(
    runs: &mut Runs<'_, impl Sandbox>,
    assessment: &mut Assessment,
    recording: &RecordedRun,
    source: &Source<'_>,
) -> Option<Finding> {
    if recording.steps.is_empty() {
        return None;
    }
    let size = recording.problem.size();
    let goal = assessment.judgement.goal().unwrap_or(AnswerKind::AllBoards);
    let outline = runs.outline.clone();
    let answer = assessment.judgement.answer_at(size).cloned().or_else(|| {
        let gives_none = matches!(assessment.outcome(), Outcome::Wrong(_, Mismatch::NoSolution));
        gives_none.then(|| Answer::Boards(Vec::new()))
    });
    let case = Case {
        recording,
        location: assessment.setup.location.as_ref(),
        outline: &outline,
        goal,
        answer: answer.as_ref(),
    };
    // A loop's board passes through half-updated states that break the rules harmlessly, so only a recursive search is
    // diagnosed.
    if !assessment.setup.recurses() {
        return None;
    }
    // A recording that was cut short can show an attack, but not that a solution is missed.
    let is_shown =
        |finding: &Finding| recording.trace.ending.is_natural() || matches!(finding.cause, FaultCause::Attacked { .. });
    if let Some(finding) = diagnose::in_search(&case).filter(is_shown) {
        let inspection = case.location.and_then(|location| diagnose::inspect(source, recording, location, &finding));
        return Some(Finding { inspection, ..finding });
    }
    // Even a wrong search can look right on the smallest boards, so it must also be right at the sample size before the
    // result is blamed.
    let telling = replay::record(runs, &assessment.setup, replay::sample_size(assessment), Detail::Board);
    if diagnose::is_search_right(recording, goal) && diagnose::is_search_right(&telling.await, goal) {
        return Some(diagnose::wrong_result(&case));
    }
    let unreached =
        diagnose::missed_solutions(&case).into_iter().next().filter(|_| recording.trace.ending.is_natural());
    assessment.judgement.verdict.unreached = unreached;
    None
}
