//! Seeks to a place too far to reach in one frame. Workers run the player's errands while a card shows progress.

use leptos::prelude::*;
use nqueens_player::{Coverage, Distance, FarProgress, Player};

use super::{Playable, Playback};
use crate::i18n::duration;
use crate::platform::browser::{frames, now};
use crate::platform::pool::{Failure, Pool};
use crate::widgets::{Button, ProgressBar};

#[derive(Clone, Copy, PartialEq)]
pub struct FarSeekStatus {
    progress: FarProgress,
    distance: Distance,
    seconds_left: Option<f64>,
}

impl<T: Playable> Playback<T> {
    pub fn is_seeking(self) -> bool {
        self.far_seek.with(Option::is_some)
    }

    pub fn is_awaiting_lines(self) -> bool {
        self.far_seek.get().is_some_and(|seek| seek.distance == Distance::AwaitingLines)
    }

    /// Cancels the work on any earlier far seek, and starts on the player's current one, if there is one.
    pub(super) fn follow_far_seek(self) {
        let seek = self.with_player(|player| {
            Some(FarSeekStatus {
                progress: player.far_progress()?,
                distance: player.far_distance(),
                seconds_left: None,
            })
        });
        match seek.flatten() {
            Some(seek) => self.far_seek_task.start(async move |pool| self.run_errands(&pool, seek).await),
            None if self.far_seek.with_untracked(Option::is_some) => self.far_seek_task.cancel(),
            None => {}
        }
        self.far_seek.set_if_changed(seek.flatten());
    }

    async fn run_errands(self, pool: &Pool, first: FarSeekStatus) -> Result<(), Failure> {
        let began = now();
        loop {
            let errands = self.with_player(|player| player.errands()).unwrap_or_default();
            if errands.is_empty() {
                // There is no work for the workers, so the timeline seeks on the page, a slice in each frame.
                frames::next().await;
            }
            let results = pool.run_all(errands).collect().await?;
            let progress = self.with_player(|player: &mut Player<T>| {
                player.seek_on(results);
                player.far_progress()
            });
            let Some(progress) = progress.flatten() else { break };

            let end = if let Distance::About(end) = first.distance { Some(end) } else { None };
            let reached = progress.reached as f64;
            if self.far_seek_task.report(end.map(|end| reached / end)) {
                let per_second = (reached - first.progress.reached as f64) / (now() - began);
                let seconds_left = end.map(|end| (end - reached) / per_second);
                self.far_seek.set(Some(FarSeekStatus { progress, seconds_left, ..first }));
                self.publish();
            }
        }
        self.far_seek.set(None);
        self.publish();
        Ok(())
    }
}

/// The card that shows the progress of a far seek.
#[component]
pub fn FarSeekCard<T: Playable>(
    playback: Playback<T>,
    /// Whether the timeline is measured in checks, and not in steps.
    #[prop(optional)]
    counts_checks: bool,
    /// Advice on a quicker way to get there, such as building the index, if the view has any.
    #[prop(optional, into)]
    advice: Signal<Option<String>>,
) -> impl IntoView {
    let task = playback.far_seek_task;
    let headline = move || {
        let FarProgress { reached, is_for_a_move } = playback.far_seek.get()?.progress;
        let has_breakpoints = playback.ask(|timeline| timeline.has_breakpoints())?;
        Some(match (is_for_a_move && has_breakpoints, counts_checks) {
            _ if playback.is_awaiting_lines() => t!(awaiting_lines),
            (true, _) => t!(seeking_breakpoint, step = reached),
            (false, true) => t!(racing_ahead, count = reached),
            (false, false) => t!(running_ahead, step = reached),
        })
    };
    let outlook = move || {
        let FarSeekStatus { progress, distance, seconds_left } = playback.far_seek.get()?;
        let is_recorded = playback.ask(|timeline| timeline.coverage())? == Coverage::Recording;
        let advice = advice.get().filter(|_| !progress.is_for_a_move);
        advice.or(match (seconds_left, distance) {
            _ if is_recorded => None,
            (Some(seconds), _) => Some(t!(far_time_left, time = duration(seconds))),
            (None, Distance::OutOfReach) => Some(t!(far_endless)),
            (None, _) => Some(t!(far_unknown)),
        })
    };
    view! {
        <Show when=move || task.is_running()>
            <div class="toast running-ahead">
                <div>
                    <p>{headline}</p>
                    <p class="note">{outlook}</p>
                    <ProgressBar label=label!(running_ahead_label) done=move || task.progress() />
                </div>
                <Button label=label!(cancel) on_press=move || playback.pause() />
            </div>
        </Show>
    }
}
