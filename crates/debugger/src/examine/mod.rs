//! Carrying out an instruction: start the program, judge it, record it, and look for its fault.

mod assessment;
mod brief_runs;
mod chance;
mod experiments;
mod explain;
mod launch;
mod measuring;
mod repeated_calls;
mod replay;
mod runs;
mod safety_test;
mod sizing;
mod sweep;

use assessment::Assessment;
use experiments::Patient;
use measuring::MeasuredProgram;
use nqueens_engine::BoardSize;
use nqueens_trace::{Detail, Ending, MOST_SOURCE_BYTES, Sandbox, Trace};
use runs::{Runs, Stopped};

use crate::recording::MOST_STEPS_WITH_VARIABLES;
use crate::start::call_with_size;
use crate::{Doubt, Instruction, Outcome, RecordedRun, Reply, Setup, Stage, Verdict, Wishes, diagnose, history};

/// If the user presses Stop, the page keeps the replies that it has had, and gets no more.
pub async fn carry_out(instruction: &Instruction, sandbox: &mut impl Sandbox, report: &mut dyn FnMut(Reply)) {
    let program = instruction.program();
    let Some(language) = program.runtime.language() else { return examine_history(&program.source, report) };
    if program.source.len() > MOST_SOURCE_BYTES {
        return report(Reply::Judged(Box::new(Doubt::TooLong.into())));
    }
    match instruction {
        Instruction::Examine { size, keeps_size, wishes, .. } => {
            _ = examine(&mut Runs::new(sandbox, language, &program.source, report), *size, *keeps_size, wishes).await;
        }
        Instruction::Judge { size, .. } => {
            let runs = &mut Runs::new(sandbox, language, &program.source, report);
            if let Ok(Some((assessment, failed))) = judge(runs, *size, &Wishes::default()).await {
                failed.into_iter().for_each(|failed| report(Reply::Failed(Box::new(failed))));
                report(Reply::Judged(Box::new(assessment.judgement.verdict)));
            }
        }
        Instruction::Record { size, setup, with_lines, .. } => {
            let runs = &mut Runs::new(sandbox, language, &program.source, report);
            runs.prepare().await;
            if show(runs, setup, *size, if *with_lines { Detail::Lines } else { Detail::Board }).await {
                add_variables(runs, setup, *size).await;
            }
        }
        Instruction::Mend { setup, verdict, wishes, .. } => {
            let patient = Patient { program, language, setup: setup.as_ref(), verdict, wishes };
            if let Ok(mend) = experiments::find_mend(&patient, sandbox, report).await {
                report(Reply::Mended(mend));
            }
        }
        Instruction::Measure { setup, goal, listings, .. } => {
            let subject = MeasuredProgram { source: &program.source, language, setup, goal: *goal, listings };
            _ = measuring::measure(&subject, sandbox, report).await;
        }
    }
}

/// Judges a program, and records the run in which it fails. If there is nothing to start, this reports the verdict
/// itself, and gives `None`.
async fn judge(
    runs: &mut Runs<'_, impl Sandbox>,
    size: BoardSize,
    wishes: &Wishes,
) -> Result<Option<(Assessment, Option<RecordedRun>)>, Stopped> {
    match runs.prepare().await {
        Ending::Finished => (runs.report)(Reply::Prepared),
        Ending::Stopped => return Err(Stopped),
        failure => {
            report_unprepared(runs, failure, size);
            return Ok(None);
        }
    }
    let outline = runs.outline.clone();
    if let Some(stage) = wishes.stage {
        let function = stage.function(&outline);
        if let Some(function) = function.filter(|_| stage == Stage::Test) {
            return safety_test::examine(runs, function).await.map(|()| None);
        } else if function.and_then(|function| call_with_size(&outline, function)).is_none() {
            (runs.report)(Reply::Judged(Box::new(Doubt::NoFunction(stage).into())));
            return Ok(None);
        }
    }
    let wishes = &wishes.with_those_of_its_stage(&outline);
    let mut assessment = launch::best_assessment(runs, size, wishes).await?;
    replay::locate(runs, &mut assessment, wishes).await?;
    let failed = explain::explain(runs, &mut assessment, wishes).await;
    Ok(Some((assessment, failed)))
}

async fn examine(
    runs: &mut Runs<'_, impl Sandbox>,
    size: BoardSize,
    keeps_size: bool,
    wishes: &Wishes,
) -> Result<(), Stopped> {
    let Some((Assessment { setup, judgement }, failed)) = judge(runs, size, wishes).await? else { return Ok(()) };
    (runs.report)(Reply::Started(setup.clone()));

    let size = if keeps_size && !setup.fixes_size() { size } else { size_to_show(&setup, &judgement.verdict, size) };
    let verdict = Reply::Judged(Box::new(judgement.verdict));
    let can_gain_variables = match failed {
        Some(failed) => {
            let can_gain_variables = failed.problem.size() != size && show(runs, &setup, size, Detail::Board).await;
            (runs.report)(Reply::Failed(Box::new(failed)));
            (runs.report)(verdict);
            can_gain_variables
        }
        None => {
            // A long search takes a while to record, and the verdict need not wait for it.
            (runs.report)(verdict);
            show(runs, &setup, size, Detail::Board).await
        }
    };
    if can_gain_variables {
        add_variables(runs, &setup, size).await;
    }
    Ok(())
}

/// Reports a program that the runtime could not prepare. A syntax error comes with an empty recording, so that the page
/// can mark its line. It is an error at every size, so it is reported at the smallest.
fn report_unprepared(runs: &mut Runs<'_, impl Sandbox>, ending: Ending, size: BoardSize) {
    let Ending::Syntax { line, .. } = ending else {
        return (runs.report)(Reply::Judged(Box::new(Doubt::Unfinished(size, ending).into())));
    };
    let mut trace = Trace::default();
    trace.ending = ending.clone();
    let recording = RecordedRun::new(runs.language.runtime, trace, None, BoardSize::MIN);
    let verdict = Verdict {
        finding: Some(diagnose::exception(&recording, line)),
        ..Outcome::Error(BoardSize::MIN, ending).into()
    };
    (runs.report)(Reply::Failed(Box::new(recording)));
    (runs.report)(Reply::Judged(Box::new(verdict)));
}

/// The size to record for the page: the smallest that fails, or else the program's own size if that was checked, or
/// else the size on screen.
fn size_to_show(setup: &Setup, verdict: &Verdict, on_screen: BoardSize) -> BoardSize {
    let was_run =
        |size: &BoardSize| verdict.passed.contains(size) || verdict.luck.iter().any(|luck| luck.size == *size);
    let own = setup.own_size().filter(|size| setup.fixes_size() || was_run(size));
    verdict.outcome.failing_size().or(own).unwrap_or(on_screen)
}

/// Records the program and sends the recording. A long search is first recorded with its board alone, so that it can be
/// played at once. Returns whether a second recording, with all variables, should follow.
async fn show(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, size: BoardSize, detail: Detail) -> bool {
    let recording = replay::record(runs, setup, size, detail).await;
    let RecordedRun { trace, steps, .. } = &recording;
    let can_gain_variables =
        !trace.has_all_variables && trace.ending.is_natural() && steps.len() <= MOST_STEPS_WITH_VARIABLES;
    (runs.report)(Reply::Recorded(Box::new(recording)));
    can_gain_variables
}

async fn add_variables(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, size: BoardSize) {
    let recording = replay::record(runs, setup, size, Detail::Calls).await;
    if recording.trace.ending.is_natural() && !recording.is_untraceable {
        (runs.report)(Reply::Recorded(Box::new(recording)));
    }
}

fn examine_history(text: &str, report: &mut dyn FnMut(Reply)) {
    match history::read(text) {
        Ok(history) => {
            let verdict = Box::new(history::judge(&history));
            let recording = Box::new(history.recording);
            report(if verdict.finding.is_some() { Reply::Failed(recording) } else { Reply::Recorded(recording) });
            report(Reply::Judged(verdict));
        }
        Err(fault) => report(Reply::NoHistory(fault)),
    }
}
