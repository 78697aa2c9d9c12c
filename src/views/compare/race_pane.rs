//! The boards of a race, and its transport.

use leptos::prelude::*;
use nqueens_player::{Race, RaceTarget, Speed, Timeline, Unit};

use super::lineup::Lineup;
use super::racer::Racer;
use crate::i18n::names::algo_name;
use crate::platform::browser::{now, sleep};
use crate::platform::lasting::Lasting;
use crate::platform::task::Task;
use crate::playback::{FarSeekCard, PartlyKnown, Playback, PlaybackControls, Recorder, RecordingProgress, WhileEmpty};
use crate::route::link::CompareLink;
use crate::route::{Router, Subject};

/// To find a race's length, the workers run ahead by at most this many legs. A leg is one job for each board.
const LEGS_UNASKED: usize = 20;

#[component]
pub fn RacePane(speed: Lasting<Speed>) -> impl IntoView {
    let router = Router::from_context();
    let playback = Playback::new(speed, WhileEmpty::Wait);
    let recorder = Recorder::new();
    Subject::follow(
        |link| {
            let compare: CompareLink = link.part();
            let recipes = compare.racers().into_iter().map(|algo| compare.search.recipe(link.size, algo));
            (recipes.collect::<Vec<_>>(), compare.goal)
        },
        move |(recipes, goal)| {
            playback.serve_subject();
            recorder.prepare(recipes, move |searches| {
                playback.load(Race::new(searches, goal, now));
                look_ahead(playback);
                playback.catch_up();
            });
        },
    );

    let algos = router.select(CompareLink::racers);
    let goal = router.select(|compare: &CompareLink| compare.goal);
    let same_tree_note = move || {
        let algos = algos.read();
        let mut pairs = algos.iter().flat_map(|&first| algos.iter().map(move |&second| (first, second)));
        let (first, second) = pairs.find(|(first, second)| first != second && first.tree() == second.tree())?;
        Some(t!(same_tree, first = algo_name(first), second = algo_name(second)))
    };
    let racer = move |number| view! { <Racer playback number goal /> };
    view! {
        <div class="racers">
            <For each=move || 0..algos.read().len() key=|&number| number children=racer />
        </div>
        <div class="race-notes">
            <p class="note">{label!(race_note)} " " {same_tree_note}</p>
            <Lineup is_race=true />
        </div>
        <PlaybackControls playback unit=Unit::Work above_timeline=move || view! { <PartlyKnown playback /> } />
        <FarSeekCard playback counts_checks=true />
        <RecordingProgress recorder />
    }
}

/// Runs ahead to find out how long the race is, and gives up if that takes too long.
fn look_ahead(playback: Playback<Race>) {
    let task = Task::new();
    task.start(async move |pool| {
        // A small race needs no worker.
        playback.update(Race::look_ahead);
        for _ in 0..LEGS_UNASKED {
            let Some(from) = playback.ask(|race| (!race.playhead().extent.exact).then(|| race.furthest())).flatten()
            else {
                break;
            };
            let errands = playback.ask(|race| race.errands(&from, &RaceTarget::End)).unwrap_or_default();
            let results = pool.run_all(errands).collect().await?;
            // `learn` runs the local searches' legs on the page, so yield to the browser first.
            sleep(0.0).await;
            playback.ask(|race| race.learn(&from, results));
            if task.report(None) {
                playback.publish();
            }
        }
        playback.publish();
        Ok(())
    });
}
