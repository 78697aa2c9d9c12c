//! One board of a race.

use leptos::prelude::*;
use maud::html;
use nqueens_engine::Event;
use nqueens_player::{Goal, Pace, Race, Standing};

use super::lineup::StrategyChoice;
use crate::i18n::grouped;
use crate::i18n::names::{Names, algo_name};
use crate::model::{Algo, Choice};
use crate::playback::{Playback, scene};
use crate::route::link::{CompareLink, Link};
use crate::route::{Preferences, Router};
use crate::widgets::board::{Accent, Board, GridAttributes, Scene};
use crate::widgets::{Drawing, Keyed};

#[component]
pub fn Racer(
    playback: Playback<Race>,
    /// The board's place among the racers, from 0.
    number: usize,
    goal: Memo<Goal>,
) -> impl IntoView {
    let (router, preferences) = (Router::from_context(), Preferences::from_context());
    let size = router.select(|link: &Link| link.size);
    let algo = router.select(move |compare: &CompareLink| compare.racers().get(number).copied().unwrap_or(Algo::USUAL));
    let standing = Memo::new(move |_| playback.with_frame(|standings| standings.get(number).cloned()).flatten());
    let status = Memo::new(move |_| Some(status(algo.get(), goal.get(), standing.read().as_ref()?)));
    let place = Memo::new(move |_| playback.with_frame(|standings| place_of(number, standings, goal.get())).flatten());
    let place_name = move || match place.get()? {
        1 => Some(t!(first_place)),
        2 => Some(t!(second_place)),
        3 => Some(t!(third_place)),
        _ => Some(t!(fourth_place)),
    };
    let figures = move || {
        html! {
            dl.figures {
                @for (label, count) in standing.read().iter().flat_map(|standing| figures(algo.get(), standing)) {
                    div { dt { (label) } dd { (grouped(count)) } }
                }
            }
        }
    };
    let pace = Memo::new(move |_| playback.pace());
    let scene = Memo::new(move |_| match &*standing.read() {
        Some(standing) => scene_of(algo.get(), standing, pace.get()),
        None => Scene::new(size.get()),
    });
    let attributes = Signal::derive(move || {
        let counters = standing.read().as_ref().map(|standing| standing.snapshot.counters()).unwrap_or_default();
        GridAttributes { algo: algo.get().word(), step: counters.steps, solutions: counters.solutions }
    });
    let names = Signal::derive(move || Names::new(size.get(), preferences.labels()));
    let has_standing = move || standing.read().is_some();
    let board = move || view! { <Board label=Signal::derive(move || algo_name(algo.get())) names scene attributes /> };
    view! {
        <section class="racer">
            <StrategyChoice number />
            <div class="racer-board">
                <Keyed by=has_standing>{has_standing().then(board)}</Keyed>
            </div>
            <Drawing picture=figures />
            <p class="result">
                <b class="place" class:winner=move || place.get() == Some(1)>
                    {place_name}
                </b>
                <span class="status">{status}</span>
            </p>
        </section>
    }
}

fn figures(algo: Algo, Standing { recipe, snapshot, checks, .. }: &Standing) -> [(String, u64); 3] {
    if algo.is_local() {
        let board =
            nqueens_engine::Board::new(recipe.problem.size(), [recipe.problem.fixed(), &snapshot.queens].concat());
        [(t!(steps), snapshot.counters().steps), (t!(conflicts), board.attacking_pairs()), (t!(checks), *checks)]
    } else {
        [(t!(placements), snapshot.placements()), (t!(backtracks), snapshot.removals()), (t!(checks), *checks)]
    }
}

fn scene_of(algo: Algo, Standing { recipe, snapshot, finished, .. }: &Standing, pace: Pace) -> Scene {
    let mut scene = scene::of_queens(&recipe.problem, snapshot, pace);
    scene.solved |= snapshot.solved && *finished;
    // A race is mostly watched at speed, where only the newest queen can be made out.
    if let (Event::Placed(square), true) = (snapshot.event, algo.has_steps_of_one_square()) {
        scene.cell(square).accent = Accent::Here;
    }
    scene.turned(recipe.order)
}

/// A board's place among those that have reached the goal, from 1. Boards that needed equal work share a place.
fn place_of(number: usize, standings: &[Standing], goal: Goal) -> Option<usize> {
    let work_to_goal = |standing: &Standing| {
        // A local search may give up, and never finds all solutions.
        let is_at_goal = standing.recipe.strategy.is_complete() || (goal == Goal::First && standing.snapshot.solved);
        (standing.finished && is_at_goal).then_some(standing.checks)
    };
    let own = work_to_goal(standings.get(number)?)?;
    Some(1 + standings.iter().filter_map(work_to_goal).filter(|&other| other < own).count())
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
