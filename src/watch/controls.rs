//! The controls that Watch adds to the header and the transport.

use leptos::prelude::*;
use nqueens_engine::Grain;

use super::{SearchPlayback, Watched};
use crate::app::Router;
use crate::link::{Algo, Link, Place};
use crate::player::{Command, Jump};
use crate::widgets::{Checkbox, Counters, Current, StrategySelect, Tally};

#[component]
pub fn StrategyMenu() -> impl IntoView {
    let router = Router::from_context();
    let choose = move |algo: Algo| router.open(router.link().with_algo(algo));
    view! { <StrategySelect label=label!(strategy) chosen=move || router.with(Link::algo) on_choose=choose /> }
}

#[component]
pub fn EveryTry(playback: Signal<SearchPlayback>) -> impl IntoView {
    let checked = Memo::new(move |_| playback.get().with_frame(|frame| frame.grain == Grain::Try));
    let set = move |on: bool| {
        let grain = if on { Grain::Try } else { Grain::Step };
        playback.get_untracked().update(|timeline| timeline.set_grain(grain));
    };
    view! { <Checkbox label=label!(every_try) checked on_change=set /> }
}

#[component]
pub fn SearchCounters(watched: Current<Watched>) -> impl IntoView {
    let so_far = move || watched.get().inspector.snapshot.read().counters();
    let totals = move || watched.get().inspector.extent.get().totals();
    let steps = move || Tally { so_far: so_far().steps, total: totals().map(|totals| totals.steps) };
    let solutions = move || Tally { so_far: so_far().solutions, total: totals().map(|totals| totals.solutions) };
    let estimate = Signal::derive(move || watched.get().indexing.estimate);
    let go_to = move |place: Place| watched.get_untracked().playback.command(Command::Jump(Jump::Written(place)));
    view! { <Counters steps solutions estimate on_enter=go_to /> }
}
