//! Three strategies walk one tree. This line sets their work for the last step side by side.

use leptos::prelude::*;
use nqueens_engine::{Event, Grain, Position, Problem};

use crate::link::{Algo, Choice};
use crate::names::algo_name;
use crate::player::Pace;
use crate::watch::Inspector;
use crate::widgets::Show;

#[component]
pub fn SameTree(inspector: Inspector, current: Algo) -> impl IntoView {
    let snapshot = inspector.snapshot_up_to(Pace::Calm);
    let has_stepped = move || snapshot.read().counters().steps > 0;
    let work = move |&algo: &Algo| {
        let checks = checks_of_last_step(algo, &inspector.problem.read_value(), &snapshot.read().position);
        let is_current = algo == current;
        view! { <span class:current=is_current>{t!(checks_of, strategy = algo_name(algo), count = checks)}</span> }
    };
    let all_work = move || Algo::ALL.iter().filter(|algo| algo.tree() == current.tree()).map(work).collect_view();
    view! {
        <div class="same-tree note">
            <Show when=has_stepped>
                <span>{label!(same_tree)}</span>
                {all_work}
            </Show>
        </div>
    }
}

fn checks_of_last_step(algo: Algo, problem: &Problem, position: &Position) -> u64 {
    let mut search = algo.strategy(0).start(problem);
    search.restore(position);
    if matches!(search.event(), Event::Rejected(_)) {
        // The tries since the last step belong to the next one.
        search.backward(Grain::Step);
    }
    if search.backward(Grain::Step) { search.checks_ahead() } else { 0 }
}
