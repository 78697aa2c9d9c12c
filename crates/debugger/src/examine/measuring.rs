//! Measuring a right program beside our own listings: first the lines that it runs, and then its time.

use std::collections::BTreeMap;

use nqueens_engine::{BoardSize, Problem, Strategy, Target};
use nqueens_trace::{Detail, Ending, MOST_EVENTS, MomentKind, ProgrammingLanguage, Sandbox, Trace};

use super::replay;
use super::runs::{Runs, Stopped, size};
use crate::answer::FIRST_TELLING_SIZE;
use crate::profile::{Cost, PROFILED_SIZE, Profile, Rival, Timing};
use crate::start::leetcode_calls;
use crate::{AnswerKind, RecordedRun, Reply, Setup, Sizing};

/// Timing goes up in size until a run takes this long. The next would take about five times as long.
const LONG_ENOUGH_SECONDS: f64 = 0.4;
const LARGEST_TIMED: usize = 30;
/// Up to this size, the plain search finds its first solution within the limit on a recording.
const LARGEST_AGAINST_MRV: usize = 16;

pub struct MeasuredProgram<'a> {
    pub source: &'a str,
    pub language: &'static ProgrammingLanguage,
    pub setup: &'a Setup,
    pub goal: AnswerKind,
    /// Each of our listings in the same language, with its strategy's word.
    pub listings: &'a [(String, String)],
}

/// Reports the profile each time that it has grown.
pub async fn measure(
    subject: &MeasuredProgram<'_>,
    sandbox: &mut impl Sandbox,
    report: &mut dyn FnMut(Reply),
) -> Result<(), Stopped> {
    let mut profile = Profile { stops_at_first: subject.goal == AnswerKind::OneBoard, ..Profile::default() };
    let mut runs = Runs::new(sandbox, subject.language, subject.source, report);
    runs.prepare().await;
    count_own_lines(&mut runs, subject.setup, &mut profile).await?;
    (runs.report)(Reply::Profiled(profile.clone()));
    if !subject.setup.fixes_size() {
        time_own_runs(&mut runs, subject.setup, &mut profile).await?;
        (runs.report)(Reply::Profiled(profile.clone()));
    }
    for (strategy, listing) in subject.listings {
        let mut runs = Runs::new(sandbox, subject.language, listing, report);
        profile.rivals.extend(measure_rival(&mut runs, strategy, subject.goal, &profile).await?);
        (runs.report)(Reply::Profiled(profile.clone()));
    }
    report(Reply::Profiled(Profile { is_complete: true, ..profile }));
    Ok(())
}

/// How many queens one of our strategies places, in its whole search or up to its first solution.
fn placements_of(strategy: Strategy, size: BoardSize, stops_at_first: bool) -> u64 {
    let mut search = strategy.start(&Problem::open(size));
    search.run_to(&if stops_at_first { Target::Solution(1) } else { Target::End }, u64::MAX);
    (search.position().counters.steps + search.queens().len() as u64) / 2
}

/// A whole run with its lines, or `None` if it has too many to record.
async fn lines_of(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, size: BoardSize) -> Result<Option<Trace>, Stopped> {
    let trace = runs.traced(setup, size, Detail::Lines, MOST_EVENTS).await;
    match trace.ending {
        Ending::Stopped => Err(Stopped),
        Ending::Finished | Ending::Exited | Ending::NoInput { .. } => Ok(Some(trace)),
        _ => Ok(None),
    }
}

fn lines_run(trace: &Trace) -> impl Iterator<Item = u32> {
    trace.moments.iter().filter(|moment| moment.kind == MomentKind::Line).map(|moment| moment.line)
}

async fn count_own_lines(
    runs: &mut Runs<'_, impl Sandbox>,
    setup: &Setup,
    profile: &mut Profile,
) -> Result<(), Stopped> {
    let sizes = match setup.sizing {
        Sizing::Fixed(own) => vec![own],
        _ => (FIRST_TELLING_SIZE..=PROFILED_SIZE).map(size).collect(),
    };
    for size in sizes {
        let Some(trace) = lines_of(runs, setup, size).await? else { break };
        let mut line_runs: BTreeMap<u32, u64> = BTreeMap::new();
        for line in lines_run(&trace) {
            *line_runs.entry(line).or_default() += 1;
        }
        let placements =
            setup.location.as_ref().map_or(0, |at| RecordedRun::of_steps_alone(&trace, at, size).placements());
        if placements > 0 {
            profile.costs.push(Cost { size, placements, lines: line_runs.values().sum() });
            profile.plain_placements.push((size, placements_of(Strategy::Arrays, size, profile.stops_at_first)));
        }
        profile.line_runs = Some((size, line_runs.into_iter().collect()));
    }
    Ok(())
}

async fn time_own_runs(runs: &mut Runs<'_, impl Sandbox>, setup: &Setup, profile: &mut Profile) -> Result<(), Stopped> {
    for size in (FIRST_TELLING_SIZE..=LARGEST_TIMED).map(size) {
        let Some((seconds, work)) = runs.timed(setup, size).await? else { break };
        profile.timings.push(Timing { size, seconds, work });
        if seconds >= LONG_ENOUGH_SECONDS {
            break;
        }
    }
    if let Some(last) = profile.timings.last().filter(|_| profile.stops_at_first && setup.recurses()) {
        let size = last.size.min(size(LARGEST_AGAINST_MRV));
        let recording = replay::record(runs, setup, size, Detail::Board).await;
        let is_whole = recording.trace.ending.is_natural() && recording.placements() > 0;
        profile.against_mrv =
            is_whole.then(|| (size, recording.placements(), placements_of(Strategy::Mrv, size, true)));
    }
    Ok(())
}

async fn measure_rival(
    runs: &mut Runs<'_, impl Sandbox>,
    strategy: &str,
    goal: AnswerKind,
    own: &Profile,
) -> Result<Option<Rival>, Stopped> {
    runs.prepare().await;
    let mut starts = leetcode_calls(&runs.outline, runs.language);
    starts.sort_by_key(|start| start.leetcode_goal() != Some(goal));
    let Some(start) = starts.into_iter().next() else { return if runs.was_stopped { Err(Stopped) } else { Ok(None) } };
    let setup = Setup::new(start, Sizing::Passed);

    let mut rival = Rival { strategy: strategy.to_owned(), costs: Vec::new(), seconds: None };
    for &Cost { size, .. } in &own.costs {
        let Some(trace) = lines_of(runs, &setup, size).await? else { break };
        // All these listings walk the tree of the plain search.
        let placements = placements_of(Strategy::Arrays, size, false);
        rival.costs.push(Cost { size, placements, lines: lines_run(&trace).count() as u64 });
    }
    // Scanning is the slowest way, so it is never the advice, and its time could be long.
    if let Some(last) = own.timings.last().filter(|_| !own.stops_at_first && strategy != Strategy::Scan.name()) {
        rival.seconds = runs.timed(&setup, last.size).await?.map(|(seconds, _)| seconds);
    }
    Ok(Some(rival))
}
