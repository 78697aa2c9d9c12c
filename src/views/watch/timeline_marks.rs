//! What lies along the timeline: the solutions, and the state of the index.

use leptos::prelude::*;
use nqueens_player::{SearchTimeline, Spread};

use super::indexing::{IndexStage, Indexing};
use super::{SearchPlayback, Watched};
use crate::i18n::duration;
use crate::platform::reactive::depend_on;
use crate::playback::PartlyKnown;
use crate::route::Subject;
use crate::widgets::{Button, ProgressBar, SolutionTicks};

/// What is known of the search. The solutions' marks are redrawn when this changes.
#[derive(Clone, Copy, PartialEq)]
struct Known {
    steps: u64,
    ticks: u64,
    has_index: bool,
}

impl Known {
    /// Whether the marks would look the same. They shift as the known part grows, but visibly only from half a percent.
    fn looks_like(self, earlier: Self) -> bool {
        self.ticks == earlier.ticks
            && self.has_index == earlier.has_index
            && self.steps - earlier.steps <= earlier.steps / 200
    }
}

#[component]
pub fn SolutionMarks(watched: Watched) -> impl IntoView {
    let Watched { playback, inspector, indexing, .. } = watched;
    let known = Memo::new(move |drawn: Option<&Known>| {
        let counters = inspector.extent.get().counters;
        let ticks = counters.solutions.min(Spread::MAX_TICKS);
        let known = Known { steps: counters.steps, ticks, has_index: indexing.index().is_some() };
        drawn.copied().filter(|&drawn| known.looks_like(drawn)).unwrap_or(known)
    });
    let spread = move || {
        depend_on(known);
        playback.ask(SearchTimeline::spread).unwrap_or(Spread::Ticks(Vec::new()))
    };
    view! { <SolutionTicks spread /> }
}

#[component]
pub fn IndexStatus(playback: SearchPlayback, watched: Subject<Watched>) -> impl IntoView {
    let indexing = move || watched.get().map(|watched| watched.indexing);
    let stage = Memo::new(move |_| indexing().map(Indexing::stage));
    let build = move || watched.act(|watched| watched.indexing.build());
    let cancel = move || watched.act(|watched| watched.indexing.task.cancel());
    view! {
        <Show when=move || stage.get() == Some(IndexStage::Impossible)>
            <PartlyKnown playback />
        </Show>
        <Show when=move || stage.get() == Some(IndexStage::Offered)>
            <span class="indexing">
                {label!(index_offer, time = duration(indexing().map_or(0.0, Indexing::seconds)))}
                <Button small=true label=label!(build_index) on_press=build />
            </span>
        </Show>
        <Show when=move || stage.get() == Some(IndexStage::Building)>
            <span class="indexing busy">
                {label!(indexing)} <ProgressBar label=label!(indexing) done=move || indexing()?.task.progress() />
                // A far seek has a Cancel button of its own, and two would be confusing.
                <Show when=move || !playback.is_seeking()>
                    <Button small=true label=label!(cancel) on_press=cancel />
                </Show>
            </span>
        </Show>
    }
}
