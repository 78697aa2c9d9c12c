//! The controls that Watch adds to the header and the transport.

use leptos::prelude::*;
use nqueens_engine::{Estimate, Grain};

use super::{Inspector, SearchPlayback};
use crate::app::Router;
use crate::link::{Algo, Link, Place};
use crate::player::{Command, Jump};
use crate::widgets::{Checkbox, Counters, StrategySelect, Tally};

#[component]
pub fn StrategyMenu() -> impl IntoView {
    let router = Router::from_context();
    let choose = move |algo: Algo| router.open(router.link().with_algo(algo));
    view! { <StrategySelect label=label!(strategy) chosen=move || router.with(Link::algo) on_choose=choose /> }
}

#[component]
pub fn EveryTry(playback: SearchPlayback) -> impl IntoView {
    let set = move |on: bool| playback.update(|timeline| timeline.set_grain(if on { Grain::Try } else { Grain::Step }));
    view! { <Checkbox label=label!(every_try) checked=playback.select(|frame| frame.grain == Grain::Try) on_change=set /> }
}

#[component]
pub fn SearchCounters(playback: SearchPlayback, inspector: Inspector, estimate: Option<Estimate>) -> impl IntoView {
    let so_far = move || inspector.snapshot.read().counters();
    let totals = move || inspector.extent.get().totals();
    view! {
        <Counters
            steps=move || Tally {
                so_far: so_far().steps,
                total: totals().map(|totals| totals.steps),
            }
            solutions=move || Tally {
                so_far: so_far().solutions,
                total: totals().map(|totals| totals.solutions),
            }
            estimate
            on_enter=move |place: Place| playback.command(Command::Jump(Jump::Written(place)))
        />
    }
}
