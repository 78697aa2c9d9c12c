//! One board of a race.

use leptos::prelude::*;
use maud::html;
use nqueens_engine::Event;
use nqueens_engine::recipe::Recipe;
use nqueens_worker::Goal;

use super::lineup::{RemoveStrategy, StrategyChoice};
use super::race::Standing;
use super::running_race::RunningRace;
use crate::app::Preferences;
use crate::link::{Algo, Choice};
use crate::names::algo_name;
use crate::player::Pace;
use crate::text::grouped;
use crate::widgets::board::{Accent, Board, GridAttributes, Scene};
use crate::widgets::{Current, Drawing};

#[component]
pub fn Racer(
    race: Current<RunningRace>,
    /// Its place among the racers, from 0.
    number: usize,
    algo: Algo,
) -> impl IntoView {
    let standing = Memo::new(move |_| race.get().playback.with_frame(|frame| frame.standings[number].clone()));
    let status = Memo::new(move |_| status(algo, race.get().goal, &standing.read()));
    let figures = move || {
        html! {
            dl.figures {
                @for (label, count) in figures(&race.get().recipes.read_value()[number], algo, &standing.read()) {
                    div { dt { (label) } dd { (grouped(count)) } }
                }
            }
        }
    };
    let board = race.part(move |race| view! { <RacerBoard race number algo /> }.into_any());
    view! {
        <section class="racer" class:has-status=move || !status.read().is_empty()>
            <header>
                <StrategyChoice number />
                <b>{status}</b>
                <RemoveStrategy number />
            </header>
            <div class="racer-board">{board}</div>
            <Drawing picture=figures />
        </section>
    }
}

#[component]
fn RacerBoard(race: RunningRace, number: usize, algo: Algo) -> impl IntoView {
    let RunningRace { playback, recipes, .. } = race;
    let names = Preferences::from_context().names(recipes.read_value()[number].problem.size());
    let standing = playback.select(move |frame| frame.standings[number].clone());
    let is_calm = Memo::new(move |_| playback.pace() == Pace::Calm);
    let scene = Memo::new(move |_| scene(&recipes.read_value()[number], algo, &standing.read(), is_calm.get()));
    let attributes = Signal::derive(move || {
        let counters = standing.read().snapshot.counters();
        GridAttributes { algo: algo.word(), step: counters.steps, solutions: counters.solutions }
    });
    view! { <Board label=Signal::derive(move || algo_name(algo)) names scene attributes /> }
}

fn figures(recipe: &Recipe, algo: Algo, Standing { snapshot, checks, .. }: &Standing) -> [(String, u64); 3] {
    if algo.is_local() {
        let board =
            nqueens_engine::Board::new(recipe.problem.size(), [recipe.problem.fixed(), &snapshot.queens].concat());
        [(t!(steps), snapshot.counters().steps), (t!(conflicts), board.attacking_pairs()), (t!(checks), *checks)]
    } else {
        [(t!(placements), snapshot.placements()), (t!(backtracks), snapshot.removals()), (t!(checks), *checks)]
    }
}

fn scene(recipe: &Recipe, algo: Algo, Standing { snapshot, finished, .. }: &Standing, is_calm: bool) -> Scene {
    let mut scene = Scene::of_search(&recipe.problem, &snapshot.queens);
    scene.calm = is_calm;
    // A solution that is passed at speed would only flash.
    scene.solved = snapshot.solved && (*finished || is_calm);
    if let (Event::Placed(square), true) = (snapshot.event, algo.has_steps_of_one_square()) {
        scene.cell(square).accent = Accent::Here;
    }
    scene.turned(recipe.order)
}

fn status(algo: Algo, goal: Goal, standing: &Standing) -> String {
    match (standing.finished, standing.snapshot.counters().solutions) {
        (true, 0) if algo.is_local() => t!(gave_up),
        (true, _) if algo.is_local() && goal == Goal::All => t!(stops_at_one),
        (true, count) => t!(finished_with, count = count),
        (false, 0) => String::new(),
        (false, count) => t!(found_so_far, count = count),
    }
}
