//! "Step k of K" and "Solutions s of S". Both numbers can be typed over.

use leptos::prelude::*;
use nqueens_engine::Counters;

use super::Session;
use crate::link::Unit;
use crate::text::{about, grouped};
use crate::widgets::field;

pub fn view(session: Session) -> impl IntoView {
    let estimate = session.indexing.estimate;
    let steps = estimate.and_then(|estimate| estimate.nodes).map(|nodes| 2.0 * (nodes - 1.0));
    let solutions = estimate.and_then(|estimate| estimate.solutions);
    view! {
        <div class="counters">
            {counter(session, Unit::Step, t!(step), t!(step), |counters| counters.steps, steps)}
            {counter(session, Unit::Solution, t!(solutions), t!(solution_number), |counters| counters.solutions, solutions)}
        </div>
    }
}

fn counter(
    session: Session,
    unit: Unit,
    caption: String,
    label: String,
    read: fn(Counters) -> u64,
    estimate: Option<f64>,
) -> AnyView {
    /// Room kept for a count whose total is out of reach.
    const ROOM: u64 = 999_999_999;
    let value = Memo::new(move |_| read(session.snapshot.read().position.counters));
    let total = Memo::new(move |_| {
        Some(session.extent.get()).filter(|extent| extent.exact).map(|extent| read(extent.counters))
    });
    let room = move || {
        total.get().or(estimate.map(|figure| (figure as u64).min(ROOM))).unwrap_or(if unit == Unit::Step {
            ROOM
        } else {
            999
        })
    };
    let digits = Memo::new(move |_| grouped(room().max(value.get())).len().max(2));
    let of = move || match (total.get(), estimate) {
        (Some(total), _) => t!(of_total, total = total),
        (None, Some(figure)) => t!(of_estimate, figure = about(figure)),
        (None, None) => t!(of_unknown),
    };
    let go = move |text| session.act(|session| session.seek_text(unit, text));
    view! {
        <div class="counter">
            <span>{caption}</span>
            {field(label, Signal::derive(move || grouped(value.get())), digits.into(), go)}
            <span>{of}</span>
        </div>
    }
    .into_any()
}
