//! The boards of a race, the table that sums it up, and its transport.

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_player::{Command, Goal, Jump, Race, RaceTarget, Speed, Standing, Timeline, Unit};

use super::racer::Racer;
use crate::i18n::names::algo_name;
use crate::i18n::{grouped, number};
use crate::model::Algo;
use crate::platform::browser::{now, sleep};
use crate::platform::lasting::Lasting;
use crate::platform::task::Task;
use crate::playback::{FarSeekCard, PartlyKnown, Playback, PlaybackControls, Recorder, RecordingProgress, WhileEmpty};
use crate::route::link::CompareLink;
use crate::route::{Router, Subject};
use crate::widgets::{Button, Drawing, NumberField};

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
    let shares_a_tree = move || {
        let algos = algos.read();
        algos.iter().any(|&algo| algos.iter().any(|&other| other != algo && other.tree() == algo.tree()))
    };
    let racer = move |number| view! { <Racer playback number goal /> };
    view! {
        <div class="pane race" style=("--racers", move || algos.read().len().to_string())>
            <div class="racers">
                <For each=move || 0..algos.read().len() key=|&number| number children=racer />
            </div>
            <div class="summary">
                <Results algos goal playback />
                <div class="note">
                    <p>{label!(race_note)} " " {move || shares_a_tree().then(|| t!(same_tree))}</p>
                    <Button
                        small=true
                        label=label!(run_to_end)
                        on_press=move || playback.command(Command::Jump(Jump::Last))
                    />
                </div>
            </div>
        </div>
        <PlaybackControls playback above_timeline=move || view! { <PartlyKnown playback /> }>
            <ChecksCounter playback />
        </PlaybackControls>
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

#[component]
fn ChecksCounter(playback: Playback<Race>) -> impl IntoView {
    let length = Memo::new(move |_| playback.playhead().extent.totals().map(|totals| totals.steps));
    let of_total = move || length.get().map_or_else(|| t!(of_unknown), |length| t!(of_total, total = length));
    let go_to = move |written: String| playback.command(Command::Jump(Jump::To(number::place(Unit::Work, &written))));
    view! {
        <div class="counters counter">
            <span>{label!(checks)}</span>
            <NumberField
                label=label!(checks)
                value=move || grouped(playback.playhead().position)
                width=13_usize
                on_enter=go_to
            />
            <span>{of_total}</span>
        </div>
    }
}

/// The table of results. A board's result appears when the race reaches the end of its run.
#[component]
fn Results(algos: Memo<Vec<Algo>>, goal: Memo<Goal>, playback: Playback<Race>) -> impl IntoView {
    let finished = |standings: &Vec<Standing>| -> Vec<Option<Standing>> {
        standings.iter().map(|standing| standing.finished.then(|| standing.clone())).collect()
    };
    let results = Memo::new(move |_| playback.with_frame(finished).unwrap_or_default());
    let picture = move || {
        let goal = goal.get();
        let goal_title = if goal == Goal::First { t!(goal_first) } else { t!(goal_all) };
        html! {
            table {
                tr {
                    @for title in [goal_title, t!(solutions), t!(placements), t!(backtracks), t!(checks)] {
                        th scope="col" { (title) }
                    }
                }
                @for (&algo, result) in algos.read().iter().zip(results.read().iter()) {
                    tr { th scope="row" { (algo_name(algo)) } (result_cells(algo, goal, result.as_ref())) }
                }
            }
        }
    };
    view! { <Drawing class="table" picture /> }
}

fn result_cells(algo: Algo, goal: Goal, result: Option<&Standing>) -> Markup {
    html! {
        @match result {
            _ if algo.is_local() && goal == Goal::All => td colspan="4" { (t!(lists_only_one)) },
            None => td.note colspan="4" { (t!(not_finished)) },
            Some(Standing { snapshot, checks, .. }) => {
                td { (grouped(snapshot.counters().solutions)) }
                @if algo.is_local() {
                    td { "—" } td { "—" }
                } @else {
                    td { (grouped(snapshot.placements())) } td { (grouped(snapshot.removals())) }
                }
                td { (grouped(*checks)) }
            }
        }
    }
}
