//! An order from start to end: start the program, judge it, record it, and look for its fault.

mod chance;
mod explain;
mod launch;
mod replay;
mod runs;
mod sizing;
mod trial;

use nqueens_engine::BoardSize;
use nqueens_trace::{Detail, Ending, MOST_SOURCE_BYTES, Sandbox, Trace};
use runs::{Runs, Stopped};
use trial::Trial;

use crate::recording::MOST_STEPS_WITH_VARIABLES;
use crate::{Doubt, Order, Outcome, Recording, Report, Setup, Verdict, Wishes, diagnose, history};

pub async fn carry_out(order: &Order, sandbox: &mut impl Sandbox, report: &mut dyn FnMut(Report)) {
    let (Order::Examine { program, .. } | Order::Record { program, .. }) = order;
    let Some(language) = program.runtime.language() else { return examine_history(&program.source, report) };
    if program.source.len() > MOST_SOURCE_BYTES {
        return report(Report::Judged(Box::new(Doubt::TooLong.into())));
    }
    let mut runs = Runs::new(sandbox, language, &program.source, report);
    let prepared = runs.prepare().await;
    match order {
        // After Stop there is nothing to add to what has been reported.
        Order::Examine { size, keeps_size, wishes, .. } => {
            _ = examine(&mut runs, prepared, *size, *keeps_size, wishes).await
        }
        Order::Record { size, setup, with_lines: true, .. } => _ = show(&mut runs, setup, *size, Detail::Lines).await,
        Order::Record { size, setup, .. } => {
            if show(&mut runs, setup, *size, Detail::Board).await {
                add_variables(&mut runs, setup, *size).await;
            }
        }
    }
}

async fn examine(
    runs: &mut Runs<'_, impl Sandbox>,
    prepared: Ending,
    size: BoardSize,
    keeps_size: bool,
    wishes: &Wishes,
) -> Result<(), Stopped> {
    match prepared {
        Ending::Finished => {}
        Ending::Stopped => return Err(Stopped),
        _ => {
            report_unprepared(runs, prepared, size);
            return Ok(());
        }
    }
    let mut trial = launch::best_trial(runs, size, wishes).await?;
    replay::locate(runs, &mut trial, wishes).await?;
    let failed = explain::explain(runs, &mut trial).await;
    let Trial { setup, judgement } = trial;
    (runs.report)(Report::Started(setup.clone()));

    let size = if keeps_size && !setup.fixes_size() { size } else { size_to_show(&setup, &judgement.verdict, size) };
    let verdict = Report::Judged(Box::new(judgement.verdict));
    let can_gain_variables = match failed {
        Some(failed) => {
            let can_gain_variables = failed.problem.size() != size && show(runs, &setup, size, Detail::Board).await;
            (runs.report)(Report::Failed(Box::new(failed)));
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

/// A program that cannot be prepared has a recording with nothing in it, in which its error is marked.
fn report_unprepared(runs: &mut Runs<'_, impl Sandbox>, ending: Ending, size: BoardSize) {
    let Ending::Syntax { line, .. } = ending else {
        return (runs.report)(Report::Judged(Box::new(Doubt::Unfinished(size, ending).into())));
    };
    let mut trace = Trace::default();
    trace.ending = ending.clone();
    let recording = Recording::new(runs.language.runtime, trace, None, BoardSize::MIN);
    let verdict = Verdict {
        finding: Some(diagnose::exception(&recording, line)),
        ..Outcome::Error(BoardSize::MIN, ending).into()
    };
    (runs.report)(Report::Failed(Box::new(recording)));
    (runs.report)(Report::Judged(Box::new(verdict)));
}

/// The smallest size that fails, or else the program's own if that was checked, or else the one on screen.
fn size_to_show(setup: &Setup, verdict: &Verdict, on_screen: BoardSize) -> BoardSize {
    let was_run =
        |size: &BoardSize| verdict.passed.contains(size) || verdict.luck.iter().any(|luck| luck.size == *size);
    let own = setup.own_size().filter(|size| setup.fixes_size() || was_run(size));
    verdict.outcome.failing_size().or(own).unwrap_or(on_screen)
}

/// A long search is first recorded with its board alone, so that it can be played at once. The result says whether
/// its other variables can follow.
async fn show(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, size: BoardSize, detail: Detail) -> bool {
    let recording = replay::record(runs, setup, size, detail).await;
    let Recording { trace, steps, .. } = &recording;
    let can_gain_variables =
        !trace.has_all_variables && trace.ending.is_natural() && steps.len() <= MOST_STEPS_WITH_VARIABLES;
    (runs.report)(Report::Recorded(Box::new(recording)));
    can_gain_variables
}

async fn add_variables(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, size: BoardSize) {
    let recording = replay::record(runs, setup, size, Detail::Calls).await;
    if recording.trace.ending.is_natural() && !recording.is_untraceable {
        (runs.report)(Report::Recorded(Box::new(recording)));
    }
}

fn examine_history(text: &str, report: &mut dyn FnMut(Report)) {
    match history::read(text) {
        Ok(history) => {
            let verdict = Box::new(history::judge(&history));
            let recording = Box::new(history.recording);
            report(if verdict.finding.is_some() { Report::Failed(recording) } else { Report::Recorded(recording) });
            report(Report::Judged(verdict));
        }
        Err(fault) => report(Report::NoHistory(fault)),
    }
}
