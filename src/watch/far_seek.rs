//! The way to a position that no index covers: a worker runs ahead, and the player waits.

use leptos::prelude::*;
use nqueens_engine::{Run, Target};
use nqueens_worker::RunAhead;

use super::indexing::{Indexing, Stage};
use super::{Recipe, SearchPlayback};
use crate::browser::now;
use crate::playback::FarSeekOf;
use crate::player::SearchTimeline;
use crate::task::Task;
use crate::text::duration;
use crate::widgets::{Keyed, RunningAhead};

/// Steps between the positions that a worker reports. Any of them is near the next.
const STRIDE: u64 = 25_000;

/// Carries out each far seek of the playback.
#[component]
pub(super) fn FarSeeks(playback: SearchPlayback, recipe: StoredValue<Recipe>, indexing: Indexing) -> impl IntoView {
    view! {
        <Keyed by=move || {
            playback.far_seek().map(|seek| seek.id)
        }>{playback.far_seek().map(|seek| view! { <SeekInWorker seek playback recipe indexing /> })}</Keyed>
    }
}

#[component]
fn SeekInWorker(
    seek: FarSeekOf<SearchTimeline>,
    playback: SearchPlayback,
    recipe: StoredValue<Recipe>,
    indexing: Indexing,
) -> impl IntoView {
    let first_step = seek.from.counters.steps;
    let last_step = expected_last_step(&seek.target, indexing);
    let is_to_the_end = seek.target == Target::End;
    let reached = RwSignal::new(first_step);
    let seconds_left = RwSignal::new(None);

    let task = Task::new();
    task.start(async move |pool| {
        let began = now();
        let mut from = seek.from.clone();
        loop {
            let Recipe { problem, strategy, .. } = recipe.get_value();
            let job = RunAhead { problem, strategy, from, target: seek.target.clone(), stride: STRIDE };
            let progress = pool.run(&job).await?;
            playback.ask(|timeline| timeline.learn(&progress.waypoints));
            if progress.run != Run::Unfinished {
                playback.finish(&seek, |timeline| timeline.conclude(progress.run, progress.reached));
                return Ok(());
            }
            from = progress.reached;
            let step = from.counters.steps;
            if task.report(last_step.map(|last| step as f64 / last)) {
                let steps_per_second = (step - first_step) as f64 / (now() - began);
                reached.set(step);
                seconds_left.set(last_step.map(|last| (last - step as f64) / steps_per_second));
                playback.publish();
            }
        }
    });

    let outlook = Signal::derive(move || match (indexing.stage(), seconds_left.get()) {
        (Stage::Building, _) => t!(far_until_index),
        (Stage::Offered, _) => t!(far_or_index),
        (_, Some(seconds)) => t!(far_time_left, time = duration(seconds)),
        _ if is_to_the_end => t!(far_endless),
        _ => t!(far_unknown),
    });
    view! {
        <RunningAhead
            task
            reached=label!(running_ahead, step = reached.get())
            outlook
            on_cancel=move || playback.pause()
        />
    }
}

/// The step at which the seek will end, if that can be told.
fn expected_last_step(target: &Target, indexing: Indexing) -> Option<f64> {
    match target {
        Target::Step(step) => Some(*step as f64),
        Target::End => indexing.estimate?.nodes.map(|nodes| 2.0 * nodes),
        _ => None,
    }
}
