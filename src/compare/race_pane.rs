//! The boards of a race, the table that sums it up, and its transport.

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::plumbing::Recipe;
use nqueens_worker::Goal;

use super::ahead::{Scout, SeekInWorkers};
use super::race::{Race, RaceFrame, Standing};
use super::racer::Racer;
use crate::app::{self, Router};
use crate::browser::now;
use crate::lasting::Lasting;
use crate::link::{Algo, Link, Place, Unit};
use crate::names::algo_name;
use crate::playback::{PartlyKnown, Playable, Playback, PlaybackControls};
use crate::player::{Command, Jump, Speed, Timeline};
use crate::recorded::{ReadySearch, WhenRecorded};
use crate::text::{excerpt, grouped};
use crate::widgets::{Button, Drawing, Keyed, NumberField};

impl Playable for Race {
    fn write_place(&self, link: &mut Link) {
        let work = self.playhead().position;
        link.place = (work > 0).then(|| Place::new(Unit::Work, work));
    }

    fn explain_refusal(jump: &Jump, frame: &RaceFrame) -> String {
        match (jump, frame.length) {
            (Jump::Written(place), Some(length)) => t!(bad_work, value = excerpt(&place.written), last = length),
            (Jump::Written(place), None) => t!(bad_place, value = excerpt(&place.written), example = 1000_u32),
            (Jump::PreviousSolution, _) => t!(no_earlier_solution),
            _ => t!(no_later_solution),
        }
    }
}

#[component]
pub fn RacePane(speed: Lasting<Speed>) -> impl IntoView {
    let recipe = app::linked_recipe();
    let link = Router::from_context().link();
    let recipe_of = |algo: Algo| Recipe { strategy: algo.strategy(link.seed()), ..recipe.clone() };
    let recipes = link.racers().into_iter().map(recipe_of).collect();
    view! { <WhenRecorded recipes view=move |searches| view! { <RunningRace searches speed /> }.into_any() /> }
}

#[component]
fn RunningRace(searches: Vec<ReadySearch>, speed: Lasting<Speed>) -> impl IntoView {
    let recipe = StoredValue::new(searches[0].recipe.clone());
    let link = Router::from_context().link();
    let algos = link.racers();
    let goal = link.goal;
    let playback = Playback::start(Race::new(searches.iter().map(ReadySearch::start).collect(), goal, now), speed);
    let recipes = StoredValue::new(searches.iter().map(|search| search.recipe.clone()).collect());
    let scout = Scout { playback, recipes, goal };
    scout.look_ahead();

    let shares_a_tree =
        algos.iter().any(|&algo| algos.iter().any(|&other| other != algo && other.tree() == algo.tree()));
    let racer = |(number, &algo)| view! { <Racer playback recipe number algo goal /> };
    let racers = algos.iter().enumerate().map(racer).collect_view();
    view! {
        <div class="pane race" style=("--racers", searches.len().to_string())>
            <div class="racers">{racers}</div>
            <div class="summary">
                <Results algos goal playback />
                <div class="note">
                    <p>{label!(race_note)} " " {shares_a_tree.then(|| label!(same_tree))}</p>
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
        <Keyed by=move || {
            playback.far_seek().map(|seek| seek.id)
        }>{playback.far_seek().map(|seek| view! { <SeekInWorkers seek scout /> })}</Keyed>
    }
}

#[component]
fn ChecksCounter(playback: Playback<Race>) -> impl IntoView {
    let length = playback.select(|frame| frame.length);
    let of_total = move || length.get().map_or_else(|| t!(of_unknown), |length| t!(of_total, total = length));
    let go_to =
        move |written: String| playback.command(Command::Jump(Jump::Written(Place { unit: Unit::Work, written })));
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

/// How each run ends. A result appears when the race comes to it.
#[component]
fn Results(algos: Vec<Algo>, goal: Goal, playback: Playback<Race>) -> impl IntoView {
    let results = playback.select(|frame| {
        frame.standings.iter().map(|standing| standing.finished.then(|| standing.clone())).collect::<Vec<_>>()
    });
    let picture = move || {
        let goal_title = if goal == Goal::First { t!(goal_first) } else { t!(goal_all) };
        html! {
            table {
                tr {
                    @for title in [goal_title, t!(solutions), t!(placements), t!(backtracks), t!(checks)] {
                        th scope="col" { (title) }
                    }
                }
                @for (&algo, result) in algos.iter().zip(results.read().iter()) {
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
