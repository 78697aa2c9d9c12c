//! The card that shows the count, and starts, pauses and cancels it.

use leptos::prelude::*;
use nqueens_engine::count::{self, MAX_COUNTED};

use super::counter::{CountStage, Counter, Progress};
use crate::i18n::{about, duration, grouped};
use crate::widgets::{Button, Card, Fault, Figure, Keyed, ProgressBar};

#[component]
pub fn CountCard(counter: Signal<Counter>) -> impl IntoView {
    let totals = Signal::derive(move || counter.get().totals.get());
    let figure = |count: Option<u64>| count.map_or("–".into(), grouped);
    let status = move || match counter.get().stage() {
        CountStage::Offered => view! { <Offer counter /> }.into_any(),
        CountStage::Running => view! { <Counting counter is_running=true /> }.into_any(),
        CountStage::Paused => view! { <Counting counter is_running=false /> }.into_any(),
        CountStage::TooLarge => view! { <p class="note">{label!(count_too_large, max = MAX_COUNTED)}</p> }.into_any(),
        CountStage::Done => {
            let is_none = move || totals.get().is_some_and(|totals| totals.all == 0);
            let note = move || if is_none() { t!(no_solution_exists) } else { t!(count_unique_note) };
            view! { <p class="note">{note}</p> }.into_any()
        }
    };
    view! {
        <Card title=label!(count_title, n = counter.get().size.get())>
            <dl class="figures large">
                <Figure label=label!(solutions) value=move || figure(totals.get().map(|totals| totals.all)) />
                <Figure label=label!(unique) value=move || figure(totals.get().map(|totals| totals.unique)) />
            </dl>
            <Keyed by=move || counter.get().stage()>{status()}</Keyed>
        </Card>
    }
}

#[component]
fn Offer(counter: Signal<Counter>) -> impl IntoView {
    let workers = move || counter.get().task.workers();
    let seconds = move || count::seconds(counter.get().size) / workers() as f64;
    view! {
        <p>{label!(count_offer, time = duration(seconds()), workers = workers())}</p>
        <div class="actions">
            <Button primary=true label=label!(count) on_press=move || counter.get().run() />
        </div>
    }
}

#[component]
fn Counting(counter: Signal<Counter>, is_running: bool) -> impl IntoView {
    let words = move || {
        let Progress { solutions, rate, .. } = counter.get().progress.get()?;
        Some(match rate.filter(|_| is_running) {
            Some(rate) => t!(
                count_rate,
                count = solutions,
                rate = about(rate.solutions_per_second),
                time = duration(rate.seconds_left)
            ),
            None => t!(count_so_far, count = solutions),
        })
    };
    let pause_or_resume = if is_running {
        view! { <Button label=label!(pause) on_press=move || counter.get().pause() /> }.into_any()
    } else {
        view! { <Button primary=true label=label!(resume) on_press=move || counter.get().run() /> }.into_any()
    };
    view! {
        <div class="counting">
            <ProgressBar
                label=label!(counting)
                done=move || counter.get().progress.get().map(|progress| progress.done)
            />
            <p class="note">{words}</p>
            <div class="actions">
                {pause_or_resume} <Button label=label!(cancel) on_press=move || counter.get().cancel() />
            </div>
            <Fault text=move || (!counter.get().can_resume.get()).then(|| t!(cannot_resume)) />
        </div>
    }
}
