//! The boards of a race, the table that sums it up, and its transport.

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::recipe::Recipe;
use nqueens_worker::Goal;

use super::race::{Race, RaceFrame, Standing};
use super::racer::Racer;
use super::running_race::{FarSeeks, RunningRace};
use crate::app::{self, Router};
use crate::lasting::Lasting;
use crate::link::{Algo, Link, Place, Unit};
use crate::names::algo_name;
use crate::playback::{PartlyKnown, Playable, Playback, PlaybackControls};
use crate::player::{Command, Jump, Speed, Timeline};
use crate::recorded::WhenRecorded;
use crate::text::{excerpt, grouped};
use crate::widgets::{Button, Current, Drawing, NumberField};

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
    let goal = Router::from_context().link().goal;
    let start = move |searches| RunningRace::start(searches, goal, speed);
    let view = move |race| view! { <RaceView race goal /> }.into_any();
    view! { <WhenRecorded recipes=linked_recipes start view /> }
}

fn linked_recipes() -> Vec<Recipe> {
    let recipe = app::linked_recipe();
    let link = Router::from_context().link();
    let recipe_of = |algo: Algo| Recipe { strategy: algo.strategy(link.seed()), ..recipe.clone() };
    link.racers().into_iter().map(recipe_of).collect()
}

/// The strategies and the goal stay the same from one race to the next.
#[component]
fn RaceView(race: Current<RunningRace>, goal: Goal) -> impl IntoView {
    let algos = Router::from_context().link().racers();
    let count = algos.len();
    let playback = Signal::derive(move || race.get().playback);
    let above_timeline = move || race.part(|race| view! { <PartlyKnown playback=race.playback /> }.into_any());
    let far_seeks = race.part(|race| view! { <FarSeeks race /> }.into_any());
    let shares_a_tree =
        algos.iter().any(|&algo| algos.iter().any(|&other| other != algo && other.tree() == algo.tree()));
    let racer = |(number, &algo)| view! { <Racer race number algo /> };
    let racers = algos.iter().enumerate().map(racer).collect_view();
    view! {
        <div class="pane race" style=("--racers", count.to_string())>
            <div class="racers">{racers}</div>
            <div class="summary">
                <Results algos goal playback />
                <div class="note">
                    <p>{label!(race_note)} " " {shares_a_tree.then(|| label!(same_tree))}</p>
                    <Button
                        small=true
                        label=label!(run_to_end)
                        on_press=move || playback.get_untracked().command(Command::Jump(Jump::Last))
                    />
                </div>
            </div>
        </div>
        <PlaybackControls playback above_timeline>
            <ChecksCounter playback />
        </PlaybackControls>
        {far_seeks}
    }
}

#[component]
fn ChecksCounter(playback: Signal<Playback<Race>>) -> impl IntoView {
    let length = Memo::new(move |_| playback.get().with_frame(|frame| frame.length));
    let of_total = move || length.get().map_or_else(|| t!(of_unknown), |length| t!(of_total, total = length));
    let go_to = move |written: String| {
        playback.get_untracked().command(Command::Jump(Jump::Written(Place { unit: Unit::Work, written })))
    };
    view! {
        <div class="counters counter">
            <span>{label!(checks)}</span>
            <NumberField
                label=label!(checks)
                value=move || grouped(playback.get().playhead().position)
                width=13_usize
                on_enter=go_to
            />
            <span>{of_total}</span>
        </div>
    }
}

/// How each run ends. A result appears when the race comes to it.
#[component]
fn Results(algos: Vec<Algo>, goal: Goal, playback: Signal<Playback<Race>>) -> impl IntoView {
    let finished = |frame: &RaceFrame| -> Vec<Option<Standing>> {
        frame.standings.iter().map(|standing| standing.finished.then(|| standing.clone())).collect()
    };
    let results = Memo::new(move |_| playback.get().with_frame(finished));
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
