use leptos::prelude::*;
use nqueens_engine::Estimate;
use nqueens_player::{Place, Playhead, Unit};

use super::NumberField;
use crate::i18n::{about, grouped, number};

/// A count so far, and its total if that is known.
#[derive(Clone, Copy, PartialEq)]
struct CountSoFar {
    so_far: u64,
    total: Option<u64>,
}

/// "Step k of K" and "Solutions s of S". Both numbers can be typed over.
#[component]
pub fn Counters(
    #[prop(into)] playhead: Signal<Playhead>,
    #[prop(optional, into)] estimate: Signal<Option<Estimate>>,
    #[prop(into)] on_enter: Callback<Place>,
) -> impl IntoView {
    let totals = move || playhead.get().extent.totals();
    let steps =
        Signal::derive(move || CountSoFar { so_far: playhead.get().position, total: totals().map(|all| all.steps) });
    let solutions = Signal::derive(move || CountSoFar {
        so_far: playhead.get().solutions,
        total: totals().map(|all| all.solutions),
    });
    let estimated_steps = Signal::derive(move || Some(2.0 * (estimate.get()?.nodes? - 1.0)));
    let estimated_solutions = Signal::derive(move || estimate.get()?.solutions);
    view! {
        <div class="counters">
            <Counter
                caption=label!(step)
                label=label!(step)
                count=steps
                estimate=estimated_steps
                usual_room=MOST_ROOM
                on_enter=move |written: String| on_enter.run(number::place(Unit::Step, &written))
            />
            <Counter
                caption=label!(solutions)
                label=label!(solution_number)
                count=solutions
                estimate=estimated_solutions
                usual_room=999
                on_enter=move |written: String| on_enter.run(number::place(Unit::Solution, &written))
            />
        </div>
    }
}

/// When the total is only estimated, the field is made wide enough for at most this count.
const MOST_ROOM: u64 = 999_999_999;

#[component]
fn Counter(
    caption: Signal<String>,
    label: Signal<String>,
    count: Signal<CountSoFar>,
    estimate: Signal<Option<f64>>,
    /// The count to keep room for when there is neither a total nor an estimate.
    usual_room: u64,
    #[prop(into)] on_enter: Callback<String>,
) -> impl IntoView {
    let value = Memo::new(move |_| count.get().so_far);
    let total = Memo::new(move |_| count.get().total);
    let guessed_room = move || estimate.get().map_or(usual_room, |figure| MOST_ROOM.min(figure as u64));
    let largest = Memo::new(move |_| total.get().unwrap_or_else(guessed_room).max(value.get()));
    let width = Memo::new(move |_| grouped(largest.get()).len().max(2));
    let of_total = move || match (total.get(), estimate.get()) {
        (Some(total), _) => t!(of_total, total = total),
        (None, Some(figure)) => t!(of_estimate, figure = about(figure)),
        (None, None) => t!(of_unknown),
    };
    view! {
        <div class="counter">
            <span>{caption}</span>
            <NumberField label value=move || grouped(value.get()) width on_enter />
            <span>{of_total}</span>
        </div>
    }
}
